//! Whose turn it is in a fight, and what the foe does with its own.

use std::mem::take;

use super::transition::Next;
use super::world::FloorFacts;
use crate::battle::Battle;
use crate::blows;
use crate::cave::Monster;
use crate::event::Event;
use crate::geometry::{Dir, Side};
use crate::ids::{Blow, Stance};
use crate::rng::Mulberry32;

pub(super) fn players_turn(mut battle: Battle, events: &mut Vec<Event>) -> Next {
    battle.set_coming(None);
    battle.vanished = false;
    events.push(Event::PlayerTurn);
    Next::Fight(battle)
}

/// `face` is the way that the player faces.
pub(super) fn foes_turn(
    cx: &FloorFacts,
    foe: &Monster,
    face: Dir,
    mut battle: Battle,
    rng: &mut Mulberry32,
    events: &mut Vec<Event>,
) -> Next {
    if take(&mut battle.stunned) {
        return players_turn(battle, events);
    }
    let (stance, blows, round) = (foe.stance(cx.rules), foe.blows(cx.rules), battle.rounds);
    battle.rounds += 1;
    // From its first turn on, since most circlers do not live to take a second.
    if matches!(stance, Stance::Circling | Stance::Hiding)
        && round.is_multiple_of(cx.rules.battle.circle_every)
    {
        let side = Side::ALL[1 + rng.below(3) as usize];
        (battle.foe_dir, battle.vanished) = (face.toward(side), stance == Stance::Hiding);
        events.push(if battle.vanished { Event::Vanished } else { Event::Circled(side) });
    }
    let pause = blows::draw_pause(cx.rules, cx.plan(), &battle, rng);
    threaten(cx, battle, blows[round as usize % blows.len()], pause, rng, events)
}

pub(super) fn threaten(
    cx: &FloorFacts,
    mut battle: Battle,
    blow: Blow,
    pause: u32,
    rng: &mut Mulberry32,
    events: &mut Vec<Event>,
) -> Next {
    battle.set_coming(Some(blow));
    events.push(blows::threat(&cx.rules.timing, blow, pause, rng));
    Next::Fight(battle)
}
