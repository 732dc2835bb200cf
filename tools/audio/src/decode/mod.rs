//! Any ordinary audio file, known by its content and not by its name.

mod compressed;
mod mp4;
mod wav;

use std::io::Read;
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use crate::Audio;

const MAX_FILE_BYTES: u64 = 1 << 30;
/// The most samples in a sound, over all channels: 46 minutes of 48 kHz stereo, and 1 GiB in memory.
pub const MAX_SAMPLES: usize = 1 << 28;
const MAX_SECONDS: usize = 3600;
const SAMPLE_RATES: RangeInclusive<u32> = 4_000..=768_000;
const CHANNELS: RangeInclusive<usize> = 1..=16;
/// 60 dB over full scale. Larger samples are integers or noise labelled as floating point.
const MAX_SAMPLE: f32 = 1000.0;

/// A decoded file.
#[derive(Clone, Debug)]
pub struct Decoded {
    /// Its samples, with an encoder's delay and padding removed.
    pub audio: Audio,
    /// The container and coding, such as `WAV, 24-bit`.
    pub format: String,
    /// The first loop of a WAV's `smpl` chunk, end exclusive. It may lie outside the audio.
    pub loop_points: Option<Range<usize>>,
}

/// Why a file cannot be used, and what to do. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The file could not be read.
    #[error("cannot read the file: {0}")]
    Io(std::io::Error),
    /// The file has no bytes.
    #[error("the file is empty; export or copy it again")]
    Empty,
    /// Git LFS has not fetched the file.
    #[error("this is a Git LFS pointer, not the audio; run `git lfs pull`")]
    LfsPointer,
    /// The file ends before its audio does.
    #[error("the file is truncated ({0}); export or copy it again")]
    Truncated(String),
    /// The file breaks its format's rules.
    #[error("the file is damaged ({0}); export or copy it again")]
    Malformed(String),
    /// The format or the codec is not one that is read.
    #[error("{0}; export it as WAV, AIFF, FLAC, Ogg Vorbis, MP3 or M4A")]
    Unsupported(String),
    /// A sample is NaN, infinite or absurdly large.
    #[error("the sample at frame {frame} is {value}; render the file again")]
    BadSample {
        /// Where the first such sample is.
        frame: usize,
        /// Its value.
        value: f32,
    },
    /// The file is past one of the stated limits.
    #[error("{0}")]
    OverLimit(String),
}

/// Reads a file's bytes, refusing one over 1 GiB.
pub fn read_file(path: &Path) -> Result<Vec<u8>, DecodeError> {
    // Opening a named pipe would wait for a writer, so look first.
    let metadata = std::fs::metadata(path).map_err(DecodeError::Io)?;
    if !metadata.is_file() {
        return Err(DecodeError::Io(std::io::Error::other("it is a folder or a device")));
    }
    if metadata.len() > MAX_FILE_BYTES {
        return Err(DecodeError::OverLimit("the file is over the limit of 1 GiB; split it".into()));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    let file = std::fs::File::open(path).map_err(DecodeError::Io)?;
    file.take(MAX_FILE_BYTES).read_to_end(&mut bytes).map_err(DecodeError::Io)?;
    Ok(bytes)
}

/// Reads and decodes a file.
pub fn decode_file(path: &Path) -> Result<Decoded, DecodeError> {
    decode(&read_file(path)?)
}

/// Decodes WAV, AIFF, FLAC, Ogg Vorbis, MP3 or M4A (AAC and ALAC).
pub fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    if bytes.is_empty() {
        return Err(DecodeError::Empty);
    }
    if bytes.starts_with(b"version https://git-lfs") {
        return Err(DecodeError::LfsPointer);
    }
    let bytes = without_id3(bytes)?;
    let decoded = if wav::is_wav(bytes) { wav::decode(bytes) } else { compressed::decode(bytes) }?;
    for channel in &decoded.audio.channels {
        let sane = |sample: &f32| sample.abs() <= MAX_SAMPLE;
        if !sane(&crate::audio::largest_magnitude(channel))
            && let Some(frame) = channel.iter().position(|sample| !sane(sample))
        {
            return Err(DecodeError::BadSample { frame, value: channel[frame] });
        }
    }
    Ok(decoded)
}

/// Taggers put ID3 in front of any format. Its size is four groups of seven bits.
fn without_id3(mut bytes: &[u8]) -> Result<&[u8], DecodeError> {
    const HAS_FOOTER: u8 = 0x10;
    while let [b'I', b'D', b'3', _, _, flags, a, b, c, d, rest @ ..] = bytes {
        let size = [a, b, c, d].iter().fold(0, |size, &&byte| size << 7 | usize::from(byte & 0x7f));
        let footer = if flags & HAS_FOOTER == 0 { 0 } else { 10 };
        bytes = rest.get(size + footer..).ok_or_else(|| truncated("it ends inside its tags"))?;
    }
    Ok(bytes)
}

fn check_limits(sample_rate: u32, channels: usize, frames: usize) -> Result<(), DecodeError> {
    let problem = if !SAMPLE_RATES.contains(&sample_rate) {
        format!("its rate of {sample_rate} Hz is outside the limits of 4 to 768 kHz; resample it")
    } else if !CHANNELS.contains(&channels) {
        format!("it has {channels} channels and the limits are 1 to 16; export mono or stereo")
    } else if frames > MAX_SAMPLES / channels || frames / sample_rate as usize >= MAX_SECONDS {
        "it is over the limit of one hour or 268 million samples; split it".to_owned()
    } else {
        return Ok(());
    };
    Err(DecodeError::OverLimit(problem))
}

fn truncated(cause: &str) -> DecodeError {
    DecodeError::Truncated(cause.to_owned())
}

fn missing_frames(found: usize, promised: usize) -> DecodeError {
    DecodeError::Truncated(format!("it holds {found} of its {promised} frames"))
}

/// An unsigned number of up to eight bytes, most significant first.
fn big_endian(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
}
