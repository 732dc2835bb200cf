//! Fires the rules of relics, covenants and the cave event.

use crate::content::{Condition, Rule, Trigger};
use crate::run::Act;
use crate::{CaveEvent, Covenant, Event, Relic};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Relic(Relic),
    Covenant(Covenant),
    Event(CaveEvent),
}

/// One rule of one source.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct RuleId(Source, usize);

impl RuleId {
    fn name(self) -> String {
        match self.0 {
            Source::Relic(relic) => format!("relic.{relic}.{}", self.1),
            Source::Covenant(covenant) => format!("covenant.{covenant}.{}", self.1),
            Source::Event(event) => format!("event.{event}.{}", self.1),
        }
    }
}

impl Act<'_> {
    pub fn trigger(&mut self, trigger: Trigger) {
        let Some(deep) = &self.run.deep else { return };
        let (data, event) = (&self.content.deep, deep.happening.active());
        let relics =
            deep.relics.iter().map(|relic| (Source::Relic(*relic), &data.relics[relic].rules));
        let covenants = deep
            .covenants
            .iter()
            .map(|covenant| (Source::Covenant(*covenant), &data.covenants[covenant].rules));
        let sources = relics
            .chain(covenants)
            .chain(event.map(|event| (Source::Event(event), &data.events[&event].rules)));
        let mut due: Vec<(RuleId, &Rule)> = sources
            .flat_map(|(source, rules)| {
                rules.iter().enumerate().map(move |(index, rule)| (RuleId(source, index), rule))
            })
            .filter(|(_, rule)| rule.on == trigger)
            .collect();
        // Rules with a condition go last, so that it does not matter which relic was taken first.
        due.sort_by_key(|(_, rule)| rule.condition.is_some());
        for (id, rule) in due {
            self.fire(id, rule);
        }
        if event
            .and_then(|event| data.events[&event].goal.as_ref())
            .is_some_and(|goal| goal.on == trigger)
        {
            self.end_event(true);
        }
    }

    fn fire(&mut self, id: RuleId, rule: &Rule) {
        if self.fired.contains(&id) || !rule.condition.is_none_or(|condition| self.holds(condition))
        {
            return;
        }
        self.fired.push(id);
        if let Some(every) = rule.every {
            let count = self.deep().counters.entry(id.name()).or_default();
            *count = count.saturating_add(1) % every.max(1);
            if *count != 0 {
                return;
            }
        }
        let first = self.events.len();
        if let (true, Source::Relic(relic)) = (self.cause_all(&rule.effects), id.0) {
            self.events.insert(first, Event::RelicFired(relic));
        }
    }

    fn holds(&self, condition: Condition) -> bool {
        let run = &*self.run;
        match condition {
            Condition::Marked => run.foe().is_some_and(|foe| foe.marked),
            Condition::Ambushed => run.battle.as_ref().is_some_and(|battle| battle.ambushed),
            Condition::ByRiposte => run.battle.as_ref().is_some_and(|battle| battle.riposted),
            Condition::Warded => run.deep.as_ref().is_some_and(|deep| deep.ward > 0),
            Condition::Wounded => run.hp * 2 <= run.max_hp(self.content),
        }
    }
}
