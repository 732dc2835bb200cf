//! Fires the rules of relics, covenants and the cave event, and causes their effects.
//!
//! This is the one recursion of the crate: a trigger fires rules, whose effects set off further
//! triggers. It ends because a rule fires at most once a command, and an event ends only once.

use super::reach::{Reach, RuleId, Source};
use super::{effects, scheduler};
use crate::content::{Condition, Effect, Rule, Trigger};
use crate::event::{Event, Feat};
use crate::item::Item;

pub(crate) fn set_off(reach: &mut Reach, trigger: Trigger) {
    let (data, deep) = (&reach.rules.deep, &*reach.deep);
    let event = deep.happening.active().map(|event| (event, &data.events[&event]));
    let mut due: Vec<(RuleId, &Rule)> = Vec::new();
    let mut gather = |source, rules| {
        let on_it = <[Rule]>::iter(rules).enumerate().filter(|(_, rule)| rule.on == trigger);
        due.extend(on_it.map(|(index, rule)| (RuleId { source, index }, rule)));
    };
    for relic in &deep.relics {
        gather(Source::Relic(*relic), &data.relics[relic].rules);
    }
    for covenant in &deep.covenants {
        gather(Source::Covenant(*covenant), &data.covenants[covenant].rules);
    }
    if let Some((event, data)) = event {
        gather(Source::Event(event), &data.rules);
    }
    // Rules with a condition go last, so that it does not matter which relic was taken first.
    due.sort_by_key(|(_, rule)| rule.condition.is_some());
    for (id, rule) in due {
        fire(reach, id, rule);
    }
    if event.and_then(|(_, data)| data.goal.as_ref()).is_some_and(|goal| goal.on == trigger) {
        end_event(reach, true);
    }
}

/// Ends the event that is under way, or calls off one that is only foretold.
pub(crate) fn end_event(reach: &mut Reach, goal_met: bool) {
    let Some(event) = scheduler::calm_down(reach.rules, reach.deep) else { return };
    reach.log.events.push(Event::Passed { event, goal_met });
    reach.cave.loot.retain(|loot| !matches!(loot.item, Item::Hoard(_)));
    let data = &reach.rules.deep.events[&event];
    let goal = data.goal.as_ref().filter(|_| goal_met);
    cause_all(reach, goal.map_or(&data.fail, |goal| &goal.effects));
}

fn fire(reach: &mut Reach, id: RuleId, rule: &Rule) {
    if reach.log.fired.contains(&id) || !rule.condition.is_none_or(|it| holds(reach, it)) {
        return;
    }
    reach.log.fired.push(id);
    if let Some(every) = rule.every {
        let count = reach.deep.counters.entry(id.stored_key()).or_default();
        *count = count.saturating_add(1) % every.max(1);
        if *count != 0 {
            return;
        }
    }
    let first = reach.log.events.len();
    if let (true, Source::Relic(relic)) = (cause_all(reach, &rule.effects), id.source) {
        reach.log.events.insert(first, Event::RelicFired(relic));
    }
}

fn holds(reach: &Reach, condition: Condition) -> bool {
    let fight = reach.fight.as_deref();
    match condition {
        Condition::Marked => fight.is_some_and(|fight| fight.foe(reach.cave).marked),
        Condition::Ambushed => fight.is_some_and(|fight| fight.battle.ambushed),
        Condition::ByRiposte => fight.is_some_and(|fight| fight.battle.riposted),
        Condition::Warded => reach.deep.ward > 0,
        Condition::Wounded => {
            reach.hero.is_down_to(reach.rules.deep.wounded_percent, &reach.terms())
        }
    }
}

/// Returns whether any of them changed something. One that changes nothing makes no sound.
pub(crate) fn cause_all(reach: &mut Reach, effects: &[Effect]) -> bool {
    let mut changed = false;
    for effect in effects {
        if !effects::apply(reach, *effect) {
            continue;
        }
        changed = true;
        let (feat, trigger) = consequences(*effect);
        reach.log.events.extend(feat.map(Event::Did));
        if let Some(trigger) = trigger {
            set_off(reach, trigger);
        }
    }
    changed
}

/// How an effect that changed something is told, and what it sets off.
fn consequences(effect: Effect) -> (Option<Feat>, Option<Trigger>) {
    match effect {
        Effect::Mark | Effect::MarkNear(_) => (Some(Feat::Mark), Some(Trigger::Mark)),
        Effect::Riposte(_) => (Some(Feat::Riposte), Some(Trigger::Riposte)),
        Effect::Stun => (Some(Feat::Stun), Some(Trigger::Stun)),
        Effect::Lull(_) => (Some(Feat::Lull), Some(Trigger::Lull)),
        Effect::Shock(_) => (Some(Feat::Shock), None),
        Effect::Ward(_) => (Some(Feat::Ward), None),
        Effect::Edge(_) => (Some(Feat::Edge), None),
        Effect::Heal(_) | Effect::Vigor(_) => (Some(Feat::Heal), None),
        Effect::Bleed(_) => (Some(Feat::Bleed), None),
        // These have events of their own, or are heard in the echoes.
        Effect::Wake(_)
        | Effect::Gold(_)
        | Effect::Muffle
        | Effect::Noise
        | Effect::Relic
        | Effect::Collapse(_)
        | Effect::Flood(_)
        | Effect::Scatter(_)
        | Effect::Ink(_)
        | Effect::Steady(_) => (None, None),
    }
}
