//! What the planner of every work is asked.

use cavern_rules::content::WorkRules;
use cavern_rules::works::Move;

use super::ear::Ear;

pub(super) enum Decision {
    /// Make this move, listen, and decide again.
    Try(Move),
    /// Make these moves, and finish.
    Play(Vec<Move>),
}

pub(super) trait Planner: Send {
    /// `ear` has all that answered the last move, or at first the work's opening.
    fn decide(&mut self, ear: &Ear, rules: &WorkRules) -> Decision;
}
