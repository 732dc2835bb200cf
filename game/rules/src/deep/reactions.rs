//! How the Deep answers a pulse, a bump and a step. The classic game answers none of them.

use super::reach::Reach;
use super::scheduler::{self, Due};
use super::{noise, stalkers, triggers};
use crate::battle::Encounter;
use crate::content::Trigger;
use crate::geometry::Side;
use crate::grid::Tile;

pub(crate) fn after_pulse(reach: &mut Reach) {
    reach.deep.pulses = reach.deep.pulses.saturating_add(1);
    reach.deep.pulsed_here = true;
    triggers::set_off(reach, Trigger::Pulse);
    let Reach { rules, hero, cave, deep, log, .. } = reach;
    if !log.muffled {
        noise::make_noise(rules, deep, cave, hero.pos, &mut log.events);
    }
}

/// A bump wakes sleepers too, or feeling along the walls would always beat listening.
pub(crate) fn after_bump(reach: &mut Reach) {
    noise::wake(reach.cave, reach.hero.pos, reach.rules.deep.wake_range, &mut reach.log.events);
}

/// Rules fire, the cave event counts the step, and hunters and stalkers move.
/// Returns one that has arrived.
pub(crate) fn after_step(reach: &mut Reach, side: Side) -> Option<Encounter> {
    let quiet = !std::mem::take(&mut reach.deep.pulsed_here);
    reach.deep.strain = reach.deep.strain.saturating_sub(1);
    let wading = reach.cave.map.tile(reach.hero.pos) == Tile::Water;
    for (holds, trigger) in [
        (quiet, Trigger::QuietStep),
        (wading, Trigger::Wade),
        (side == Side::Behind, Trigger::BackStep),
    ] {
        if holds {
            triggers::set_off(reach, trigger);
        }
    }
    let (rules, events) = (reach.rules, &mut reach.log.events);
    match scheduler::count_step(rules, reach.unlocked, reach.deep, reach.cave, events) {
        Some(Due::Start(event)) => {
            triggers::cause_all(reach, &rules.deep.events[&event].start);
            noise::wake_all_if_hunted(&reach.terms(), reach.cave);
        }
        Some(Due::End) => triggers::end_event(reach, false),
        None => {}
    }
    noise::move_hunters(rules, reach.deep, reach.cave, reach.hero.pos, &mut reach.log.events)
        .or_else(|| stalkers::move_stalkers(rules, reach.cave, reach.hero.pos))
}
