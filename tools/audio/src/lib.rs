//! Audio for the toolchain: decode any ordinary file, measure it, shape it and encode it.
//!
//! Nothing here knows about projects or banks. Every function gives the same result each time.

mod audio;
mod canonical;
mod channels;
mod decode;
mod encode;
mod limiter;
mod loops;
mod loudness;
mod ogg;
mod peak;
mod performance;
mod resample;
mod trim;

pub use audio::{Audio, db_to_gain, gain_to_db};
pub use canonical::canonical_bytes;
pub use channels::{Balance, balance};
pub use decode::{DecodeError, Decoded, MAX_SAMPLES, decode, decode_file, read_file};
pub use encode::{EncodeError, VorbisPackets, encode_ogg, encode_vorbis, encode_wav};
pub use limiter::Limiter;
pub use loops::seam_click;
pub use loudness::{Loudness, integrated_loudness, loudness};
pub use peak::true_peak;
pub use performance::Performance;
pub use resample::{Resampler, resample, resample_loop};
pub use trim::{audible_range, trim_silence};
