//! Whether a relic would really work with those that the player holds.
//!
//! [`DeepContent::work_together`] says what two relics could do in some build, and
//! offers are drawn by it. What the player is told must hold of this build.

use super::state::Deep;
use crate::content::{Condition, DeepContent, Effect, Rule, Trigger};
use crate::ids::Relic;

/// Whether, with `relic` taken, it would set off a held relic or be set off by one.
pub(crate) fn would_fit(data: &DeepContent, deep: &Deep, relic: Relic) -> bool {
    let build = Build::with(data, deep, relic);
    let live_rules = |relic: Relic| {
        data.relics[&relic].rules.iter().filter(|rule| build.can_fire(rule)).collect::<Vec<_>>()
    };
    let feeds = |giver, user| {
        live_rules(user).into_iter().flat_map(needs).any(|need| need.is_met_by(&live_rules(giver)))
    };
    deep.relics.iter().any(|held| feeds(*held, relic) || feeds(relic, *held))
}

/// What keeps `relic`, or the one that it would merge into, from ever doing anything in this build.
pub(crate) fn lacks(data: &DeepContent, deep: &Deep, relic: Relic) -> Option<Need> {
    let relic = deep.relics.iter().find_map(|held| data.evolution(*held, relic)).unwrap_or(relic);
    let build = Build::with(data, deep, relic);
    let lack = |rule: &Rule| {
        let only_lulls = rule.effects.iter().all(|effect| matches!(effect, Effect::Lull(_)));
        needs(rule).chain(only_lulls.then_some(Need::Sleeper)).find(|need| !build.meets(*need))
    };
    let lacks: Option<Vec<Need>> = data.relics[&relic].rules.iter().map(lack).collect();
    lacks?.first().copied()
}

struct Build<'a> {
    /// The rules that play alone sets off, then those that they set off, and so on.
    live: Vec<&'a Rule>,
    can_sleep: bool,
}

impl<'a> Build<'a> {
    /// What the player holds, and one relic more.
    fn with(data: &'a DeepContent, deep: &Deep, relic: Relic) -> Build<'a> {
        let covenants = deep.covenants.iter().map(|covenant| &data.covenants[covenant]);
        let kit = deep.kit.and_then(|kit| data.kit(kit)).map(|kit| &kit.terms);
        let mut terms = covenants.clone().map(|covenant| &covenant.terms).chain(kit);
        let relics = deep.relics.iter().chain([&relic]).flat_map(|held| &data.relics[held].rules);
        let mut waiting: Vec<&Rule> =
            relics.chain(covenants.flat_map(|covenant| &covenant.rules)).collect();
        let mut build = Build { live: Vec::new(), can_sleep: !terms.any(|terms| terms.all_hunt) };
        while let Some(next) = waiting.iter().position(|rule| build.can_fire(rule)) {
            build.live.push(waiting.swap_remove(next));
        }
        build
    }

    fn meets(&self, need: Need) -> bool {
        match need {
            // Some monsters sleep by themselves.
            Need::Sleeper => self.can_sleep,
            Need::Lull => self.can_sleep && need.is_met_by(&self.live),
            _ => need.is_met_by(&self.live),
        }
    }

    fn can_fire(&self, rule: &Rule) -> bool {
        needs(rule).all(|need| self.meets(need))
    }
}

/// What must have been brought about for a rule to fire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Need {
    Mark,
    /// A mark made in the fight comes too late for a rule that fires as the fight begins.
    MarkBeforehand,
    Riposte,
    Stun,
    Ward,
    Lull,
    Sleeper,
}

impl Need {
    fn is_met_by(self, rules: &[&Rule]) -> bool {
        rules.iter().flat_map(|rule| &rule.effects).any(|effect| {
            matches!(
                (self, effect),
                (Need::Mark, Effect::Mark)
                    | (Need::Mark | Need::MarkBeforehand, Effect::MarkNear(_))
                    | (Need::Riposte, Effect::Riposte(_))
                    | (Need::Stun, Effect::Stun)
                    | (Need::Ward, Effect::Ward(_))
                    | (Need::Lull | Need::Sleeper, Effect::Lull(_))
            )
        })
    }
}

fn needs(rule: &Rule) -> impl Iterator<Item = Need> {
    let of_trigger = match rule.on {
        Trigger::Mark => Some(Need::Mark),
        Trigger::Riposte => Some(Need::Riposte),
        Trigger::Stun => Some(Need::Stun),
        Trigger::WardHit => Some(Need::Ward),
        Trigger::Lull => Some(Need::Lull),
        Trigger::Ambush => Some(Need::Sleeper),
        _ => None,
    };
    let opens_fight = matches!(rule.on, Trigger::Encounter | Trigger::Ambush);
    let of_condition = rule.condition.and_then(|condition| match condition {
        Condition::Marked if opens_fight => Some(Need::MarkBeforehand),
        Condition::Marked => Some(Need::Mark),
        Condition::ByRiposte => Some(Need::Riposte),
        Condition::Warded => Some(Need::Ward),
        Condition::Ambushed => Some(Need::Sleeper),
        Condition::Wounded => None,
    });
    of_trigger.into_iter().chain(of_condition)
}
