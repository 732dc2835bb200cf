//! Which cue stands for which thing.

mod common;
pub(crate) mod deep;
mod sided;

pub use common::needs_recorded_voice;
pub(crate) use common::*;
pub use sided::side_of;
pub(crate) use sided::{sided, steps, sweep};
