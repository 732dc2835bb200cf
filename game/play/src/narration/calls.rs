//! A monster's steps, and its call in the voice that tells it from the others of its kind.

use cavern_rules::{Content, Kind, Monster, Side};
use cues::Sfx;

use crate::audio::{Effect, in_hundredths};
use crate::names;
use crate::session::Session;
use crate::time::Millis;

/// The first of a kind are the furthest apart, since most floors have only two or three.
const SEMITONES: [f32; 5] = [0.0, 3.0, -3.0, 1.5, -1.5];
/// From a footstep to the call, which must not cover its onset.
const AFTER_STEP: Millis = 120;
/// Once every pitch is taken, the next five of a kind call this much later. A floor holds fifteen.
const LAG: Millis = 70;

pub(crate) fn footsteps(rules: &Content, kind: Kind, side: Side) -> Sfx {
    names::sided(names::steps(rules.monster(kind).body), side)
}

/// The call that goes with a footstep now. `voice` counts the monsters of one kind from 0.
pub(crate) fn of_kind(kind: Kind, voice: usize) -> Effect {
    let delay = AFTER_STEP + (voice / SEMITONES.len()) as Millis * LAG;
    let rate = (SEMITONES[voice % SEMITONES.len()] / 12.0).exp2();
    Effect::after(names::call(kind), delay).rate(in_hundredths(rate))
}

/// The same for one of the floor's monsters, heard from `side`.
pub(crate) fn of_monster(session: &Session, monster: &Monster, side: Side) -> Effect {
    of_kind(monster.kind, session.voice_of(monster)).heard_from(side)
}

#[cfg(test)]
mod tests {
    use cavern_rules::Grid;

    use super::*;

    #[test]
    fn as_many_of_a_kind_as_a_floor_can_hold_differ_in_pitch_or_in_delay() {
        let calls = Vec::from_iter((0..Grid::MAX_SIZE as usize).map(|n| of_kind(Kind::Rat, n)));
        for (index, one) in calls.iter().enumerate() {
            assert!((12.0 * one.rate.log2()).abs() < 3.1);
            for other in &calls[..index] {
                let semitones = (12.0 * (one.rate / other.rate).log2()).abs();
                assert!(semitones > 1.4 || one.delay.abs_diff(other.delay) >= LAG);
            }
        }
    }
}
