//! FLAC's metadata, and where its frames end. symphonia reads the frames.

use super::demux;
use super::piece::Piece;
use crate::decode::error::{DecodeError, end_is_missing, malformed};
use crate::decode::input::Input;
use crate::decode::loop_mark::LoopMark;
use crate::decode::output::Output;
use crate::decode::tags::{Tags, id3};

pub(super) const MAGIC: &[u8] = b"fLaC";
pub(super) const STREAM_INFO_LEN: usize = 34;
pub(super) const COMMENTS: u8 = 4;
pub(super) const LAST_BLOCK: u8 = 0x80;
const STREAM_INFO: u8 = 0;
const APPLICATION: u8 = 2;

pub(super) fn read<'a>(
    input: Input<'a>,
    tags: &mut Tags,
    output: &mut Output,
) -> Result<Piece<'a>, DecodeError> {
    let (mut stream_info, mut sampler_loop) = (None, None);
    let mut frames = input.skip(MAGIC.len());
    loop {
        let [kind, a, b, c] = frames.array(0).ok_or_else(end_is_missing)?;
        let block = frames.skip(4).take(u32::from_be_bytes([0, a, b, c]) as usize);
        match kind & !LAST_BLOCK {
            STREAM_INFO => stream_info = block.array(0),
            COMMENTS => tags.add_vorbis_comments(block),
            // `flac --keep-foreign-metadata` keeps a WAV's chunks.
            APPLICATION if block.has(0, b"riffsmpl") => {
                let chunk = block.skip(12);
                sampler_loop = LoopMark::of_sampler(chunk, |at| chunk.little_endian(at, 4));
            }
            _ => {}
        }
        frames = frames.skip(4 + block.len());
        if kind & LAST_BLOCK != 0 {
            break;
        }
    }
    let stream_info = stream_info.ok_or_else(|| malformed("it has no STREAMINFO block"))?;
    let own = frames.take(len_of_frames(frames));
    let track = demux::read(&head(stream_info, own), own, output)?;
    track.check_whole(output)?;
    Ok(Piece { sampler_loop, ..Piece::new("FLAC", track.codec.name(), frames.skip(own.len())) })
}

/// The last frame states no length, so a tag or a file after it would be taken for part of it.
fn len_of_frames(frames: Input) -> usize {
    let starts_file = |rest: Input| rest.has(5, &[0, 0, STREAM_INFO_LEN as u8]);
    let mut own = frames;
    if let Some(next) = frames.find(MAGIC, starts_file) {
        own = frames.before(next);
        let fills_the_rest = |tag: Input| id3::tag_len(tag) == Some(tag.len());
        own = own.find(b"ID3", fills_the_rest).map_or(own, |tag| own.before(tag));
    }
    own.len().checked_sub(id3::V1_LEN).filter(|at| own.has(*at, b"TAG")).unwrap_or(own.len())
}

/// A header for `frames` alone. symphonia wants block sizes to vary exactly where a frame's
/// blocking bit says so, and encoders from before that bit varied them without it.
fn head(mut stream_info: [u8; STREAM_INFO_LEN], frames: Input) -> Vec<u8> {
    match frames.array(0) {
        Some([0xff, 0xf8]) => stream_info.copy_within(2..4, 0),
        Some([0xff, 0xf9]) => stream_info[..2].copy_from_slice(&16u16.to_be_bytes()),
        _ => {}
    }
    [MAGIC, &[LAST_BLOCK | STREAM_INFO, 0, 0, STREAM_INFO_LEN as u8], &stream_info].concat()
}
