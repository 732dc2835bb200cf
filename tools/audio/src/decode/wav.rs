//! WAV as recorders and editors really write it.
//!
//! The RIFF size is ignored, since it is often wrong and nothing depends on it. The data size is
//! believed, unless it is one of the values that mean "written to a pipe, length unknown".

use std::ops::Range;

use audio_codec_algorithms::{decode_alaw, decode_ulaw};

use super::{
    DecodeError, Decoded, big_endian, check_limits, compressed, missing_frames, truncated,
};
use crate::Audio;

const INTEGER: u64 = 1;
const FLOAT: u64 = 3;
const A_LAW: u64 = 6;
const MU_LAW: u64 = 7;
const MP3: u64 = 0x55;
const EXTENSIBLE: u64 = 0xfffe;
/// sox, arecord and ffmpeg mark an unknown length with sizes from just under 2 GiB upward.
const UNKNOWN_SIZE: u64 = 0x7fff_0000;

pub(super) fn is_wav(bytes: &[u8]) -> bool {
    let magic = [b"RIFF", b"RIFX", b"RF64", b"BW64"].iter().any(|magic| bytes.starts_with(*magic));
    magic && bytes.get(8..12).is_none_or(|form| form == b"WAVE")
}

/// A run of bytes, and the order of the numbers in it.
#[derive(Clone, Copy)]
struct Chunk<'a> {
    bytes: &'a [u8],
    big_endian: bool,
}

impl Chunk<'_> {
    fn number(self, at: usize, len: usize) -> Option<u64> {
        let bytes = self.bytes.get(at..at + len)?;
        let number = big_endian(bytes);
        Some(if self.big_endian { number } else { number.swap_bytes() >> (64 - 8 * len) })
    }
}

#[derive(Default)]
struct Chunks<'a> {
    format: Option<Chunk<'a>>,
    sampler: Option<Chunk<'a>>,
    /// The audio that is there, and how many bytes there should be.
    data: Option<(Chunk<'a>, u64)>,
}

pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let chunks = walk(bytes);
    let (data, promised) = chunks.data.ok_or_else(|| truncated("it ends before its audio"))?;
    let format = chunks.format.and_then(Format::parse);
    let format = format.ok_or_else(|| DecodeError::Malformed("it has no `fmt` chunk".into()))?;
    let frames = data.bytes.len() / format.frame_len.max(1);
    check_limits(format.sample_rate, format.channels, frames)?;
    if promised > data.bytes.len() as u64 {
        return Err(missing_frames(frames, promised as usize / format.frame_len.max(1)));
    }
    let decoded = match format.samples(data) {
        Some((channels, coding)) => Decoded {
            audio: Audio { sample_rate: format.sample_rate, channels },
            format: format!("WAV, {coding}"),
            loop_points: None,
        },
        None if format.tag == MP3 => compressed::decode(data.bytes)?,
        None => compressed::decode(bytes)?,
    };
    Ok(Decoded { loop_points: chunks.sampler.and_then(first_loop), ..decoded })
}

fn walk(bytes: &[u8]) -> Chunks<'_> {
    let chunk = |body| Chunk { bytes: body, big_endian: bytes.starts_with(b"RIFX") };
    let mut chunks = Chunks::default();
    let mut long_data_size = None;
    let mut rest = bytes.get(12..).unwrap_or_default();
    while let Some(mut size) = chunk(rest).number(4, 4) {
        let (name, after) = (&rest[..4], &rest[8..]);
        if name == b"data" {
            size = data_size(
                long_data_size.filter(|_| size == u32::MAX.into()).unwrap_or(size),
                after,
            );
        }
        let (body, after) = after.split_at(size.min(after.len() as u64) as usize);
        match name {
            b"fmt " => chunks.format = chunks.format.or(Some(chunk(body))),
            b"data" => chunks.data = chunks.data.or(Some((chunk(body), size))),
            b"smpl" => chunks.sampler = Some(chunk(body)),
            b"ds64" => long_data_size = chunk(body).number(8, 8),
            _ => {}
        }
        // An odd chunk is followed by a byte of padding, which some writers leave out.
        let padded = size % 2 == 1 && !after.is_empty() && (after[0] == 0 || !starts_chunk(after));
        rest = &after[usize::from(padded)..];
    }
    chunks
}

fn data_size(stated: u64, after: &[u8]) -> u64 {
    let unknown = stated >= UNKNOWN_SIZE || (stated == 0 && !starts_chunk(after));
    if unknown { after.len() as u64 } else { stated }
}

fn starts_chunk(bytes: &[u8]) -> bool {
    let named =
        |name: &[u8]| name.iter().all(|byte| byte.is_ascii_alphanumeric() || b" _".contains(byte));
    let size = Chunk { bytes, big_endian: false }.number(4, 4);
    size.is_some_and(|size| named(&bytes[..4]) && size <= bytes.len() as u64)
}

/// A sampler's loop includes its last frame.
fn first_loop(sampler: Chunk) -> Option<Range<usize>> {
    sampler.number(28, 4).filter(|loops| *loops > 0)?;
    Some(sampler.number(44, 4)? as usize..sampler.number(48, 4)? as usize + 1)
}

struct Format {
    tag: u64,
    channels: usize,
    sample_rate: u32,
    frame_len: usize,
}

impl Format {
    fn parse(chunk: Chunk) -> Option<Self> {
        let tag = match chunk.number(0, 2)? {
            // The real tag opens the sub-format's GUID. sox writes only that half big-endian.
            EXTENSIBLE => chunk.number(24, 2).filter(|tag| *tag != 0).or(chunk.number(24, 4))?,
            tag => tag,
        };
        let (channels, bits) = (chunk.number(2, 2)? as usize, chunk.number(14, 2)? as usize);
        let frame_len = (chunk.number(12, 2)? as usize).max(channels * bits.div_ceil(8));
        Some(Self { tag, channels, sample_rate: chunk.number(4, 4)? as u32, frame_len })
    }

    /// The samples and the name of their coding, unless they are compressed.
    fn samples(&self, data: Chunk) -> Option<(Vec<Vec<f32>>, &'static str)> {
        let integer = |top: [u8; 4]| i32::from_le_bytes(top) as f32 / 2_147_483_648.0;
        let short = |sample: i16| f32::from(sample) / 32_768.0;
        Some(match (self.tag, self.frame_len / self.channels) {
            (INTEGER, 1) => (self.split(data, |[a]| integer([0, 0, 0, a ^ 0x80])), "8-bit"),
            (INTEGER, 2) => (self.split(data, |[a, b]| integer([0, 0, a, b])), "16-bit"),
            (INTEGER, 3) => (self.split(data, |[a, b, c]| integer([0, a, b, c])), "24-bit"),
            (INTEGER, 4) => (self.split(data, integer), "32-bit"),
            (INTEGER, 8) => {
                (self.split(data, |[_, _, _, _, a, b, c, d]| integer([a, b, c, d])), "64-bit")
            }
            (FLOAT, 4) => (self.split(data, f32::from_le_bytes), "32-bit float"),
            (FLOAT, 8) => (self.split(data, |x| f64::from_le_bytes(x) as f32), "64-bit float"),
            (A_LAW, 1) => (self.split(data, |[a]| short(decode_alaw(a))), "A-law"),
            (MU_LAW, 1) => (self.split(data, |[a]| short(decode_ulaw(a))), "µ-law"),
            _ => return None,
        })
    }

    /// Separates the channels. `sample` gets each sample's bytes, least significant first.
    fn split<const N: usize>(&self, data: Chunk, sample: impl Fn([u8; N]) -> f32) -> Vec<Vec<f32>> {
        let channel = |index: usize| {
            let samples = data.bytes.chunks_exact(self.frame_len).map(|frame| {
                let mut bytes: [u8; N] = *frame[index * N..].first_chunk().expect("a whole frame");
                if data.big_endian {
                    bytes.reverse();
                }
                sample(bytes)
            });
            samples.collect()
        };
        (0..self.channels).map(channel).collect()
    }
}
