//! A pulse in a fight, which finds the foe's weak side.

use super::world::{FloorFacts, World, deep_scope};
use crate::battle::{Battle, Fight, Weakness};
use crate::command::Refusal;
use crate::deep::reach::Log;
use crate::deep::reactions;
use crate::event::Event;
use crate::geometry::Side;
use crate::ids::Stance;
use crate::rng::Mulberry32;

pub(super) fn check(cx: &FloorFacts, world: &World, fight: &Fight) -> Result<(), Refusal> {
    let deep = world.deep.as_ref().filter(|_| cx.rules.deep.has_sounding());
    let deep = deep.filter(|_| fight.battle.weakness.is_none()).ok_or(Refusal::NotNow)?;
    // A shell can be met in no other way, so no covenant forbids sounding it.
    let is_needed = fight.foe(world.cave).stance(cx.rules) == Stance::Shelled;
    if deep.pulses_left(cx.rules) == Some(0) && !is_needed {
        Err(Refusal::NoPulses)
    } else {
        Ok(())
    }
}

/// It is heard, counted and answered by relics as any pulse is.
pub(super) fn sound(
    cx: &FloorFacts,
    world: &mut World,
    fight: &mut Fight,
    rng: &mut Mulberry32,
    log: &mut Log,
) {
    let side = draw_side(rng);
    fight.battle.weakness = Some(Weakness { side, strikes: cx.rules.deep.sounding.strikes });
    log.events.push(Event::Sounded(side));
    if let Some(mut reach) = deep_scope(cx, world, Some(fight), log) {
        reactions::after_pulse(&mut reach);
    }
}

/// Spends one strike of the weakness, after which it may have moved. A miss spends them all.
pub(super) fn strikes_home(battle: &mut Battle, aim: Side, rng: &mut Mulberry32) -> bool {
    let Some(weakness) = battle.weakness.take().filter(|weakness| weakness.side == aim) else {
        return false;
    };
    if weakness.strikes > 1 {
        battle.weakness = Some(Weakness { side: draw_side(rng), strikes: weakness.strikes - 1 });
    }
    true
}

fn draw_side(rng: &mut Mulberry32) -> Side {
    if rng.percent(50) { Side::Left } else { Side::Right }
}
