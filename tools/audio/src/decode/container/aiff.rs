//! AIFF's length, tags and loop. symphonia reads the rest.

use super::demux;
use super::piece::Piece;
use crate::decode::error::{DecodeError, end_is_missing};
use crate::decode::input::Input;
use crate::decode::loop_mark::LoopMark;
use crate::decode::output::Output;
use crate::decode::tags::{Tags, id3};

pub(super) fn read<'a>(
    input: Input<'a>,
    tags: &mut Tags,
    output: &mut Output,
) -> Result<Piece<'a>, DecodeError> {
    let size = input.big_endian(4, 4).map(|size| size as usize).filter(|size| *size <= input.len());
    let len = size.ok_or_else(end_is_missing)? + 8;
    let track = demux::read(&[], input, output)?;
    track.check_whole(output)?;
    let chunk = |name| chunk(input.take(len), name);
    chunk(b"ID3 ").inspect(|tag| id3::read(*tag, tags));
    let sampler_loop = chunk(b"INST").zip(chunk(b"MARK")).and_then(sustain_loop);
    let rest = input.skip(len);
    let rest = rest.skip(usize::from(len % 2 == 1 && rest.has(0, &[0])));
    Ok(Piece { sampler_loop, ..Piece::new("AIFF", track.codec.name(), rest) })
}

fn chunk<'a>(form: Input<'a>, name: &[u8; 4]) -> Option<Input<'a>> {
    let mut rest = form.skip(12);
    loop {
        let size = rest.big_endian(4, 4)? as usize;
        if rest.has(0, name) {
            return Some(rest.skip(8).take(size));
        }
        rest = rest.skip(8).skip(size.next_multiple_of(2));
    }
}

/// An instrument's loop is a way to play, and the IDs of two markers.
fn sustain_loop((instrument, markers): (Input, Input)) -> Option<LoopMark> {
    let marker = |at| position(markers, instrument.big_endian(at, 2)?);
    match instrument.big_endian(8, 2)? {
        1 => Some(LoopMark::forward(marker(10)?..marker(12)?)),
        2 => Some(LoopMark::BACK_AND_FORTH),
        _ => None,
    }
}

/// A marker is an ID, a frame, and a counted name that is padded to an even length.
fn position(markers: Input, id: u64) -> Option<usize> {
    let mut rest = markers.skip(2);
    while rest.big_endian(0, 2)? != id {
        rest = rest.skip(6 + (1 + rest.big_endian(6, 1)? as usize).next_multiple_of(2));
    }
    Some(rest.big_endian(2, 4)? as usize)
}
