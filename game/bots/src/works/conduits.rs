//! Hears the conduit from each stone to the next, which tells every length and every boost.

use cavern_rules::Side;
use cavern_rules::content::WorkRules;
use cavern_rules::works::{Conduits, Move, Stone, Task};
use cues::Sfx;

use super::ear::{Ear, nearest};
use super::planner::{Decision, Planner};

/// The milliseconds through a conduit, for each unit of its length.
const TRANSIT: f64 = 130.0;

/// The length of each conduit that has been heard, and the boost at its end.
#[derive(Default)]
pub(super) struct Tuner(Vec<(u8, u16)>);

impl Planner for Tuner {
    fn decide(&mut self, ear: &Ear, rules: &WorkRules) -> Decision {
        let [from, to] = ear.notes(&[Sfx::StonePlain, Sfx::StoneBright])[..] else {
            return Decision::Play(Vec::new());
        };
        let length = ((to.t - from.t) as f64 / TRANSIT).round();
        let boost = 100.0 * f64::from(to.gain / from.gain) / rules.conduits.keep.powf(length);
        let boosts = rules.conduits.boosts.iter().copied();
        let boosts = boosts.filter(|boost| (*boost > 100) == (to.cue == Sfx::StoneBright));
        self.0.push((length as u8, nearest(boosts, boost).unwrap_or(100)));
        // The last conduit leads back to the lowest stone.
        if to.rate > from.rate {
            return Decision::Try(Move::Swipe(Side::Left));
        }
        let (count, heard) = (self.0.len(), &self.0);
        let place = |stone| heard[..stone].iter().map(|(length, _)| length).sum();
        let stone = |at| Stone::new(place(at), heard[(at + count - 1) % count].1);
        let mut chamber = Conduits::new((0..count).map(stone).collect());
        (chamber.from, chamber.to) = (count - 1, 0);
        Decision::Play([Task::Conduits(chamber).solution(rules), vec![Move::Tap]].concat())
    }
}
