//! How the Deep answers a pulse, a bump and a step. The classic game answers none of them.

use super::scheduler::{self, Due};
use super::scope::Scope;
use super::{noise, triggers};
use crate::battle::Encounter;
use crate::content::Trigger;
use crate::geometry::Side;
use crate::grid::Tile;

pub(crate) fn after_pulse(scope: &mut Scope) {
    scope.deep.pulses = scope.deep.pulses.saturating_add(1);
    scope.deep.pulsed_here = true;
    triggers::set_off(scope, Trigger::Pulse);
    let Scope { rules, hero, cave, deep, log, .. } = scope;
    if !log.muffled {
        noise::make_noise(rules, deep, cave, hero.pos, &mut log.events);
    }
}

/// A bump wakes sleepers too, or feeling along the walls would always beat listening.
pub(crate) fn after_bump(scope: &mut Scope) {
    noise::wake(scope.cave, scope.hero.pos, scope.rules.deep.wake_range, &mut scope.log.events);
}

/// Rules fire, the cave event counts the step, and hunters move. Returns one that has arrived.
pub(crate) fn after_step(scope: &mut Scope, side: Side) -> Option<Encounter> {
    let quiet = !std::mem::take(&mut scope.deep.pulsed_here);
    let wading = scope.cave.map.tile(scope.hero.pos) == Tile::Water;
    for (holds, trigger) in [
        (quiet, Trigger::QuietStep),
        (wading, Trigger::Wade),
        (side == Side::Behind, Trigger::BackStep),
    ] {
        if holds {
            triggers::set_off(scope, trigger);
        }
    }
    let (rules, events) = (scope.rules, &mut scope.log.events);
    match scheduler::count_step(rules, scope.unlocked, scope.deep, scope.cave, events) {
        Some(Due::Start(event)) => {
            triggers::cause_all(scope, &rules.deep.events[&event].start);
            noise::wake_all_if_hunted(&scope.terms(), scope.cave);
        }
        Some(Due::End) => triggers::end_event(scope, false),
        None => {}
    }
    noise::move_hunters(rules, scope.deep, scope.cave, scope.hero.pos, &mut scope.log.events)
}
