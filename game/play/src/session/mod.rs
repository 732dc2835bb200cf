//! What is being played: a tutorial, a run, a practice fight or a replay.

mod heard_map;
mod outcome;
mod playing;
mod stack;

pub(crate) use outcome::{ComingBlow, Ground, Outcome, Pulse, Shift};
pub(crate) use playing::{Purpose, Session};
pub(crate) use stack::Sessions;
