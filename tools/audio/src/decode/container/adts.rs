//! Bare AAC, which states no delay and no length.

use symphonia::core::codecs::audio::well_known::CODEC_ID_AAC;

use super::piece::Piece;
use crate::decode::codec::Codec;
use crate::decode::error::{DecodeError, end_is_missing};
use crate::decode::input::Input;
use crate::decode::output::Output;

const MAX_HEADER_LEN: usize = 9;

fn frame_len(input: Input) -> Option<usize> {
    let header = rusty_aac::parse_adts(&input.peek(MAX_HEADER_LEN)).ok()?;
    Some(header.frame_length).filter(|len| *len >= header.header_len)
}

pub(super) fn is_frame(input: Input) -> bool {
    frame_len(input).is_some()
}

/// Whether three frames in a row start `input`, which does not happen by chance.
pub(super) fn is_stream(input: Input) -> bool {
    (0..3).try_fold(input, |rest, _| Some(rest.skip(frame_len(rest)?))).is_some()
}

pub(super) fn read<'a>(mut rest: Input<'a>, output: &mut Output) -> Result<Piece<'a>, DecodeError> {
    let mut codec = Codec::of(CODEC_ID_AAC, None)?;
    while let Some(len) = frame_len(rest) {
        if len > rest.len() {
            return Err(end_is_missing());
        }
        output.push(&codec.decode(&rest.peek(len))?)?;
        rest = rest.skip(len);
    }
    Ok(Piece {
        padded: true,
        doubled: codec.doubles_mono(),
        ..Piece::new("MPEG", codec.name(), rest)
    })
}
