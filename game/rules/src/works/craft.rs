//! What every work is asked, and how it answers.

use crate::content::WorkRules;
use crate::geometry::Side;

/// How often a maker tries for an instance that is worth solving, before it gives its lesson.
pub(super) const ATTEMPTS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    Tap,
    Swipe(Side),
    /// Takes the automatic solution, and finishes.
    Auto,
}

impl Move {
    /// Those that a player makes with a gesture.
    pub const BY_HAND: [Move; 5] = [
        Move::Swipe(Side::Front),
        Move::Swipe(Side::Right),
        Move::Swipe(Side::Behind),
        Move::Swipe(Side::Left),
        Move::Tap,
    ];
}

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Deed {
    /// Chose another part, or stepped to another place.
    Moved,
    Sounded,
    Placed,
    Removed,
    /// A step has closed a loop around stone.
    Closed,
    /// A burst has been set or taken back.
    Boosted,
    /// There is no conduit, ink or piece left for it.
    NoneLeft,
    /// It cannot be done here.
    Refused,
    /// The swipe leads out of the work. The same swipe again finishes it.
    Leaving,
    Finished,
}

pub(super) trait Craft {
    fn tap(&mut self, rules: &WorkRules) -> Deed;

    fn swipe(&mut self, rules: &WorkRules, side: Side) -> Deed;

    fn score(&self, rules: &WorkRules) -> u32;

    /// Takes back all that has been done.
    fn clear(&mut self);

    /// The moves that bring the highest score, once it has been cleared. They do not finish it.
    fn solve(&self, rules: &WorkRules) -> Vec<Move>;

    /// Whether it can be played, coming from a file that anyone may have edited.
    fn is_whole(&self) -> bool;

    fn act(&mut self, rules: &WorkRules, made: Move) -> Deed {
        match made {
            Move::Swipe(side) => self.swipe(rules, side),
            Move::Tap | Move::Auto => self.tap(rules),
        }
    }
}

/// To the nearest whole number, and never under 0.
pub(super) fn whole(score: f64) -> u32 {
    score.round() as u32
}
