//! What is being played: a tutorial, a run, a practice fight or a replay.

mod heard_map;
mod landmarks;
mod outcome;
mod place;
mod playing;
mod pulse;
mod room;
mod stack;
mod voices;

pub(crate) use outcome::{ComingBlow, Ground, Outcome, Shift};
pub(crate) use playing::{Purpose, Session};
pub(crate) use pulse::Pulse;
pub(crate) use stack::Sessions;
