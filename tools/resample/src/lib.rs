//! Changes the sample rate of a stream.
//!
//! The toolchain and the game both need this. It is apart from `cavern-audio`, which links a C
//! encoder, so that the game's sound builds wherever Rust does.

mod fft;
mod resampler;

pub use fft::real_ffts;
pub use resampler::{FILTER_FRAMES, Resampler, WINDOW, scaled_frames};
