//! Samples in, cues out.
//!
//! The ear knows each sound as a pattern of loudness in bands of frequency, with no phase. It has
//! no idea of what may follow what, so each cue must be told by its sound alone.

mod cochlea;
mod listener;
mod memory;
mod scene;
mod search;
mod taste;

pub use cochlea::{BANDS, Cochlea, Ears, Spectrum};
pub use listener::{LAG, Listener, Noticed};
pub use memory::{Cue, Lesson, Memory};
pub use taste::{Impression, Taste};
