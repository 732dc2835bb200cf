//! Cave events: announced ahead, counted in steps, one at a time.

use serde::{Deserialize, Serialize};

use crate::content::{Effect, Unlockable};
use crate::run::Act;
use crate::{CaveEvent, Event, Item};

/// What the cave is doing, and for how many more steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Calm { steps: u32 },
    Foretold { event: CaveEvent, steps: u32 },
    Active { event: CaveEvent, steps: u32 },
}

impl Happening {
    pub fn active(self) -> Option<CaveEvent> {
        match self {
            Happening::Active { event, .. } => Some(event),
            _ => None,
        }
    }
}

impl Act<'_> {
    pub(super) fn count_step(&mut self) {
        let (Happening::Calm { steps }
        | Happening::Foretold { steps, .. }
        | Happening::Active { steps, .. }) = &mut self.deep().happening;
        *steps = steps.saturating_sub(1);
        match self.deep().happening {
            Happening::Calm { steps: 0 } => self.foretell(),
            Happening::Foretold { event, steps: 0 } => {
                let data = &self.content.deep.events[&event];
                self.deep().happening = Happening::Active { event, steps: data.steps };
                self.emit(Event::Began(event));
                self.cause_all(&data.start);
                self.rouse_hunt();
            }
            Happening::Active { steps: 0, .. } => self.end_event(false),
            _ => {}
        }
    }

    fn foretell(&mut self) {
        let (content, run) = (self.content, &*self.run);
        let has_prey = run.cave.monsters.iter().any(|monster| !content.monster(monster.kind).boss);
        let is_full =
            run.deep.as_ref().is_some_and(|deep| deep.relics.len() >= content.deep.max_relics);
        let terms = run.terms(content);
        // An event is announced only where what it promises can come true.
        let is_void = |effect: &Effect| match effect {
            Effect::Relic => is_full,
            Effect::Lull(_) => terms.all_hunt,
            Effect::Gold(_) | Effect::Scatter(_) => terms.no_gold,
            _ => false,
        };
        let fitting = content.deep.events.iter().filter(|(event, data)| {
            content.deep.is_open(Unlockable::Event(**event), run.origin.unlocked)
                && (has_prey || !data.needs_monsters)
                && !data.promises(is_void)
        });
        let mut events: Vec<CaveEvent> = fitting.map(|(event, _)| *event).collect();
        let deep = self.deep();
        if events.iter().all(|event| deep.seen.contains(event)) {
            deep.seen.clear();
        }
        events.retain(|event| !deep.seen.contains(event));
        let Some(event) = deep.event_rng.pick(&events) else { return };
        deep.seen.push(event);
        deep.happening = Happening::Foretold { event, steps: content.deep.schedule.warning };
        self.emit(Event::Foretold(event));
    }

    /// Ends the event that is under way, or calls off one that is only foretold.
    pub fn end_event(&mut self, goal_met: bool) {
        let content = self.content;
        let deep = self.deep();
        let happening = deep.happening;
        if matches!(happening, Happening::Calm { .. }) {
            return;
        }
        deep.happening =
            Happening::Calm { steps: deep.event_rng.between(content.deep.schedule.gap) };
        let Some(event) = happening.active() else { return };
        self.emit(Event::Passed { event, goal_met });
        self.run.cave.loot.retain(|loot| !matches!(loot.item, Item::Hoard(_)));
        let data = &content.deep.events[&event];
        self.cause_all(
            data.goal.as_ref().filter(|_| goal_met).map_or(&data.fail, |goal| &goal.effects),
        );
    }
}
