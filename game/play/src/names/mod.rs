//! Which cue stands for which thing.

mod common;
pub(crate) mod deep;
mod place;
mod sided;

pub use common::needs_recorded_voice;
pub(crate) use common::*;
pub(crate) use place::{LANDMARKS, ambience, call, exploring_music, landmark};
pub use sided::side_of;
pub(crate) use sided::{sided, steps, sweep};
