//! The workshop: buffers, filters, instruments and the cave. Times are in seconds and pitches in
//! hertz. Every function is pure, so a recipe always gives the same samples.

mod arrange;
mod cave;
mod filter;
mod foley;
mod random;
mod sound;
mod struck;
mod sustained;

pub use arrange::{mix, note, scatter, series, tune};
pub use cave::cave;
pub use foley::*;
pub use random::Random;
pub use sound::{RATE, Sound, along, frames};
pub use struck::*;
pub use sustained::*;
