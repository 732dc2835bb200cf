//! Whether a relic would really work with those that the player holds.
//!
//! [`DeepContent::work_together`] says what two relics could do in some build, and
//! offers are drawn by it. What the player is told must hold of this build.

use super::state::Deep;
use crate::content::{Condition, DeepContent, Effect, Rule, Trigger};
use crate::ids::Relic;

/// Whether, with `relic` taken, it would set off a held relic or be set off by one.
pub(crate) fn would_fit(data: &DeepContent, deep: &Deep, relic: Relic) -> bool {
    let covenants = deep.covenants.iter().map(|covenant| &data.covenants[covenant]);
    let can_sleep = !covenants.clone().any(|covenant| covenant.terms.all_hunt);
    let relics = deep.relics.iter().chain([&relic]).flat_map(|held| &data.relics[held].rules);
    let rules = relics.chain(covenants.flat_map(|covenant| &covenant.rules));
    let live = able_to_fire(rules.collect(), can_sleep);
    let live_rules = |relic: Relic| {
        let is_live = |rule: &&Rule| live.iter().any(|live| std::ptr::eq(*live, *rule));
        data.relics[&relic].rules.iter().filter(is_live).collect::<Vec<_>>()
    };
    let feeds = |giver, user| {
        live_rules(user).into_iter().flat_map(needs).any(|need| need.is_met_by(&live_rules(giver)))
    };
    deep.relics.iter().any(|held| feeds(*held, relic) || feeds(relic, *held))
}

/// The rules that play alone sets off, then those that they set off, and so on.
fn able_to_fire(mut waiting: Vec<&Rule>, can_sleep: bool) -> Vec<&Rule> {
    let mut live = Vec::new();
    loop {
        let is_met = |need: Need| match need {
            // Some monsters sleep by themselves.
            Need::Sleeper => can_sleep,
            Need::Lull => can_sleep && need.is_met_by(&live),
            _ => need.is_met_by(&live),
        };
        let Some(next) = waiting.iter().position(|rule| needs(rule).all(is_met)) else {
            return live;
        };
        live.push(waiting.swap_remove(next));
    }
}

/// What must have been brought about for a rule to fire.
#[derive(Clone, Copy)]
enum Need {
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
