//! Audio for the toolchain: decode any ordinary file, measure it, shape it and encode it.
//!
//! Nothing here knows about projects or banks. Every function gives the same result each time.
//! An [`Audio`] is whole in memory. A [`Tape`] does the same work in little memory, at any length.

mod audio;
mod biquad;
mod canonical;
mod channels;
mod de_ess;
mod decode;
mod encode;
mod envelope;
mod fade;
mod file;
mod high_pass;
mod limiter;
mod loops;
mod loudness;
mod memory;
mod offset;
mod ogg;
mod peak;
mod performance;
mod resample;
mod room_tone;
mod signal;
mod spool;
mod tape;
mod trim;

pub use audio::{Audio, db_to_gain, gain_to_db};
pub use canonical::canonical_bytes;
pub use cavern_resample::Resampler;
pub use channels::{Balance, balance};
pub use decode::{
    DecodeError, Decoded, LoopMark, MAX_SAMPLES, Marker, Recording, SessionFile, decode,
    decode_file, read_file, with_decoded,
};
pub use encode::{EncodeError, VorbisPackets, encode_ogg, encode_vorbis};
pub use file::{FileFormat, encode_wav};
pub use limiter::{Limiter, TapeLimiter};
pub use loops::seam_click;
pub use loudness::{Loudness, integrated_loudness, loudness};
pub use memory::Reservation;
pub use ogg::is_plain_vorbis;
pub use peak::true_peak;
pub use performance::Performance;
pub use resample::{resample, resample_loop};
pub use spool::Spool;
pub use tape::Tape;
pub use trim::{audible_range, cut, trim_silence};
