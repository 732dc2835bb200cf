//! The phases of a run, and the moves between them.

use crate::battle::{Battle, Encounter};
use crate::event::Ending;
use crate::works::Puzzle;

/// What a run is waiting for, which decides the commands that it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Takes `Pulse`, `Step`, `Turn` and `Descend`.
    Exploring,
    /// Takes `Swing`, `Flee`, `Meet`, `Turn` and `Resume`, and in the Deep `Pulse` and `Strike`.
    Fighting,
    /// Three offers wait at the stairs. Takes `Choose`.
    Choosing,
    /// Won or lost. Takes nothing.
    Ended,
    /// A work is in hand, which happens only in a run with an outfit. Takes `Work`.
    Working,
}

/// Where a command leaves the run.
pub(crate) enum Next {
    Explore,
    /// A fight is about to begin.
    Encounter(Encounter),
    Fight(Battle),
    Choose,
    Work,
    /// The next floor is about to be entered, perhaps from these gates.
    Descend(Option<Box<Puzzle>>),
    End(Ending),
}
