//! When cave events come: announced ahead, counted in steps, one at a time.

use super::state::{Deep, Happening};
use crate::cave::Cave;
use crate::content::{Content, Effect, Unlockable};
use crate::event::Event;
use crate::ids::CaveEvent;

/// What a step has brought due. The caller causes its effects.
pub(super) enum Due {
    Start(CaveEvent),
    End,
}

pub(super) fn count_step(
    rules: &Content,
    unlocked: usize,
    deep: &mut Deep,
    cave: &Cave,
    events: &mut Vec<Event>,
) -> Option<Due> {
    let (Happening::Calm { steps }
    | Happening::Foretold { steps, .. }
    | Happening::Active { steps, .. }) = &mut deep.happening;
    *steps = steps.saturating_sub(1);
    match deep.happening {
        Happening::Calm { steps: 0 } => {
            let event = draw_event(rules, unlocked, deep, cave)?;
            deep.happening = Happening::Foretold { event, steps: rules.deep.schedule.warning };
            events.push(Event::Foretold(event));
            None
        }
        Happening::Foretold { event, steps: 0 } => {
            deep.happening = Happening::Active { event, steps: rules.deep.events[&event].steps };
            events.push(Event::Began(event));
            Some(Due::Start(event))
        }
        Happening::Active { steps: 0, .. } => Some(Due::End),
        _ => None,
    }
}

/// Starts the wait for the next event, and returns the one that was under way.
pub(super) fn calm_down(rules: &Content, deep: &mut Deep) -> Option<CaveEvent> {
    let was = deep.happening;
    if !matches!(was, Happening::Calm { .. }) {
        deep.happening = Happening::Calm { steps: deep.event_rng.between(rules.deep.schedule.gap) };
    }
    was.active()
}

/// An event whose promise can come true here. None repeats until all such have come.
fn draw_event(rules: &Content, unlocked: usize, deep: &mut Deep, cave: &Cave) -> Option<CaveEvent> {
    let has_prey = cave.known_monsters().any(|monster| !rules.monster(monster.kind).boss);
    let terms = deep.terms(rules);
    let is_void = |effect: &Effect| match effect {
        Effect::Relic => deep.relics.len() >= rules.deep.max_relics,
        Effect::Lull(_) => terms.all_hunt,
        Effect::Gold(_) | Effect::Scatter(_) => terms.no_gold,
        _ => false,
    };
    let fitting = rules.deep.events.iter().filter(|(event, data)| {
        deep.is_open(rules, Unlockable::Event(**event), unlocked)
            && (cave.chamber.is_some() || !data.needs_chamber)
            && (has_prey || !data.needs_monsters)
            && !data.promises().any(is_void)
    });
    let mut events: Vec<CaveEvent> = fitting.map(|(event, _)| *event).collect();
    if events.iter().all(|event| deep.seen.contains(event)) {
        deep.seen.clear();
    }
    events.retain(|event| !deep.seen.contains(event));
    let event = deep.event_rng.pick(&events)?;
    deep.seen.push(event);
    Some(event)
}
