//! Conduits: join singing stones into loops whose gain is as near 1 as it can be.

use serde::{Deserialize, Serialize};

use super::craft::{ATTEMPTS, Craft, Deed, Move, whole};
use crate::content::{Content, WorkRules};
use crate::geometry::Side;
use crate::rng::Mulberry32;

const MOST_STONES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stone {
    /// How far along the row it stands.
    pub place: u8,
    /// In percent, of what reaches it.
    pub boost: u16,
}

impl Stone {
    pub fn new(place: u8, boost: u16) -> Stone {
        Stone { place, boost }
    }
}

/// Conduits that lead from a stone back to it, through no stone twice.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Loop {
    /// In the order in which sound passes them.
    pub stones: Vec<usize>,
    /// What one lap multiplies the sound by.
    pub gain: f64,
    /// A bit for each of its conduits.
    conduits: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Conduits {
    /// From left to right.
    pub stones: Vec<Stone>,
    /// The stones at the two ends of the conduit in hand.
    pub from: usize,
    pub to: usize,
    laid: u32,
    stability: u8,
}

fn bit(from: usize, to: usize) -> u32 {
    1 << (from * MOST_STONES + to)
}

impl Conduits {
    /// A chamber of three to five stones, with the conduit from the first to the second in hand.
    pub fn new(stones: Vec<Stone>) -> Conduits {
        Conduits { stones, from: 0, to: 1, laid: 0, stability: 0 }
    }

    pub(super) fn lesson() -> Conduits {
        Conduits::new(vec![Stone::new(0, 100), Stone::new(1, 100), Stone::new(2, 230)])
    }

    pub(super) fn practice(rules: &Content, seed: u32) -> Conduits {
        Conduits::drawn(&rules.works, seed, 0)
    }

    pub(crate) fn drawn(rules: &WorkRules, seed: u32, stability: u8) -> Conduits {
        let (data, mut rng) = (&rules.conduits, Mulberry32::for_purpose(seed, b"cond"));
        let count = rng.between(data.stones);
        let draw = |_| {
            let mut place = 0;
            let stone = |_| {
                place += rng.between(data.gap) as u8;
                Stone::new(place, rng.pick(&data.boosts).unwrap_or(100))
            };
            Conduits::new((0..count).map(stone).collect())
        };
        let is_worthy = |it: &Conduits| it.search(rules).1 >= f64::from(data.least_best);
        let chamber = (0..ATTEMPTS).map(draw).find(is_worthy).unwrap_or_else(Conduits::lesson);
        Conduits { stability, ..chamber }
    }

    /// Conduits that are still to lay.
    pub fn spare(&self) -> usize {
        (self.stones.len() + 1).saturating_sub(self.laid.count_ones() as usize)
    }

    pub fn is_laid(&self, from: usize, to: usize) -> bool {
        self.laid & bit(from, to) != 0
    }

    pub fn length(&self, from: usize, to: usize) -> u8 {
        self.stones[from].place.abs_diff(self.stones[to].place)
    }

    /// What a conduit, and the stone at its end, multiply a sound by.
    pub fn gain(&self, rules: &WorkRules, from: usize, to: usize) -> f64 {
        let boost = f64::from(self.stones[to].boost) / 100.0;
        (0..self.length(from, to)).fold(boost, |gain, _| gain * rules.conduits.keep)
    }

    /// The loops that have been laid.
    pub fn loops(&self, rules: &WorkRules) -> Vec<Loop> {
        self.loops_among(rules, self.laid)
    }

    /// The loop that howls most, or else the faintest.
    pub fn worst_loop(&self, rules: &WorkRules) -> Option<Loop> {
        let rank = |it: &Loop| if it.gain > 1.0 { -it.gain } else { it.gain };
        self.loops(rules).into_iter().min_by(|one, other| rank(one).total_cmp(&rank(other)))
    }

    pub fn howls(&self, rules: &WorkRules) -> bool {
        self.loops(rules).iter().any(|it| it.gain > 1.0)
    }

    fn loops_among(&self, rules: &WorkRules, conduits: u32) -> Vec<Loop> {
        let count = self.stones.len();
        let start = |stone| Loop { stones: vec![stone], gain: 1.0, conduits: 0 };
        let (mut open, mut loops): (Vec<Loop>, _) = ((0..count).rev().map(start).collect(), vec![]);
        while let Some(path) = open.pop() {
            let (first, last) = (path.stones[0], path.stones[path.stones.len() - 1]);
            // Each loop is found from its leftmost stone alone.
            for next in (first..count).filter(|it| *it != last && conduits & bit(last, *it) != 0) {
                let mut longer = path.clone();
                longer.gain *= self.gain(rules, last, next);
                longer.conduits |= bit(last, next);
                if next == first {
                    loops.push(longer);
                } else if !path.stones.contains(&next) {
                    longer.stones.push(next);
                    open.push(longer);
                }
            }
        }
        loops
    }

    fn sand<'a>(&self, rules: &WorkRules, loops: impl Iterator<Item = &'a Loop>) -> f64 {
        let (data, mut sand, mut excess) = (&rules.conduits, 0.0, 0.0);
        for Loop { stones, gain, .. } in loops {
            let bonus = data.length_bonus * stones.len() as f64;
            sand += bonus / (1.0 + data.sharpness * (1.0 - gain).abs());
            excess += (gain - 1.0).max(0.0);
        }
        sand / (1.0 + data.howl * excess / rules.steadiness(self.stability))
    }

    /// The best layout and its sand. A conduit outside every loop earns nothing, so it tries every
    /// union of loops.
    fn search(&self, rules: &WorkRules) -> (u32, f64) {
        let (loops, most) = (self.loops_among(rules, u32::MAX), self.stones.len() as u32 + 1);
        let (mut open, mut best) = (vec![(0, 0)], (0, 0.0));
        while let Some((laid, next)) = open.pop() {
            let sand = self.sand(rules, loops.iter().filter(|it| it.conduits & !laid == 0));
            if sand > best.1 {
                best = (laid, sand);
            }
            let wider = (next..loops.len()).map(|at| (laid | loops[at].conduits, at + 1));
            open.extend(wider.filter(|(more, _)| *more != laid && more.count_ones() <= most));
        }
        best
    }

    fn lay_or_lift(&mut self) -> Deed {
        if self.is_laid(self.from, self.to) {
            self.laid ^= bit(self.from, self.to);
            return Deed::Removed;
        }
        if self.spare() == 0 {
            return Deed::NoneLeft;
        }
        self.laid ^= bit(self.from, self.to);
        self.start_at(self.to);
        Deed::Placed
    }

    fn start_at(&mut self, stone: usize) {
        (self.from, self.to) = (stone % self.stones.len(), (stone + 1) % self.stones.len());
    }
}

impl Craft for Conduits {
    fn tap(&mut self, _: &WorkRules) -> Deed {
        Deed::Sounded
    }

    fn swipe(&mut self, _: &WorkRules, side: Side) -> Deed {
        let count = self.stones.len();
        match side {
            Side::Left => self.start_at(self.from + 1),
            Side::Right if (self.to + 1) % count == self.from => self.start_at(self.from),
            Side::Right => self.to = (self.to + 1) % count,
            Side::Front => return self.lay_or_lift(),
            Side::Behind => return Deed::Leaving,
        }
        Deed::Moved
    }

    fn score(&self, rules: &WorkRules) -> u32 {
        whole(self.sand(rules, self.loops(rules).iter()))
    }

    fn clear(&mut self) {
        self.laid = 0;
    }

    fn solve(&self, rules: &WorkRules) -> Vec<Move> {
        let (wanted, mut hand, mut moves) = (self.search(rules).0, self.clone(), Vec::new());
        while hand.laid != wanted {
            let is_missing = |to| wanted & !hand.laid & bit(hand.from, to) != 0;
            let side = match (0..self.stones.len()).any(is_missing) {
                true if is_missing(hand.to) => Side::Front,
                true => Side::Right,
                false => Side::Left,
            };
            hand.swipe(rules, side);
            moves.push(Move::Swipe(side));
        }
        moves
    }

    fn is_whole(&self) -> bool {
        let count = self.stones.len();
        (3..=MOST_STONES).contains(&count) && self.from.max(self.to) < count && self.from != self.to
    }
}
