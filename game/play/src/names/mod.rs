//! Which cue stands for which thing.

mod common;
pub(crate) mod deep;
mod sided;

pub(crate) use common::*;
pub use sided::side_of;
pub(crate) use sided::{sided, steps, sweep};
