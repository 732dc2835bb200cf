//! ID3 and APE tags, which taggers put before, after and between audio of any format.

use super::Tags;
use crate::decode::error::{DecodeError, truncated};
use crate::decode::input::Input;

pub const V1_LEN: usize = 128;
const HEADER_LEN: usize = 10;
const APE_HEADER_LEN: usize = 32;

/// What follows the tags at the start of `input`. Those of ID3v2 are added to `tags`.
pub fn skip_tags<'a>(mut input: Input<'a>, tags: &mut Tags) -> Result<Input<'a>, DecodeError> {
    while let Some(len) = tag_len(input) {
        if len > input.len() {
            return Err(truncated("it ends inside its tags"));
        }
        read(input, tags);
        input = input.skip(len);
    }
    Ok(input)
}

/// The length of the tag that starts `input`.
pub fn tag_len(input: Input) -> Option<usize> {
    const HAS_FOOTER: u8 = 0x10;
    const IS_APE_HEADER: u64 = 1 << 29;
    match input.array::<HEADER_LEN>(0)? {
        [b'I', b'D', b'3', _, _, flags, size @ ..] => {
            Some(HEADER_LEN + seven_bit(size) + if flags & HAS_FOOTER == 0 { 0 } else { 10 })
        }
        [b'T', b'A', b'G', ..] => Some(V1_LEN.min(input.len())),
        _ if input.has(0, b"APETAGEX") && input.little_endian(20, 4)? & IS_APE_HEADER != 0 => {
            Some(APE_HEADER_LEN + input.little_endian(12, 4)? as usize)
        }
        _ => None,
    }
}

/// Adds the comments and the user's own fields of the ID3v2 tag that starts `tag`.
pub fn read(tag: Input, tags: &mut Tags) {
    const HAS_EXTENSION: u8 = 0x40;
    let Some([b'I', b'D', b'3', version, _, flags, size @ ..]) = tag.array::<HEADER_LEN>(0) else {
        return;
    };
    let (name_len, header_len) = if version == 2 { (3, 6) } else { (4, 10) };
    let size_at = |frame: Input, at: usize| match version {
        4.. => frame.array(at).map(seven_bit),
        _ => frame.big_endian(at, name_len).map(|size| size as usize),
    };
    let mut rest = tag.skip(HEADER_LEN).take(seven_bit(size));
    if flags & HAS_EXTENSION != 0 {
        rest = rest.skip(size_at(rest, 0).unwrap_or(0) + if version == 3 { 4 } else { 0 });
    }
    while let Some(size) = size_at(rest, name_len).filter(|_| !rest.has(0, &[0])) {
        let body = rest.skip(header_len).take(size);
        match &*rest.peek(name_len) {
            b"TXX" | b"TXXX" => add_field(body, 1, tags),
            // A comment has its language before its name.
            b"COM" | b"COMM" => add_field(body, 4, tags),
            _ => {}
        }
        rest = rest.skip(header_len).skip(size);
    }
}

/// A field is its encoding, and from `name_at` a name and a value. Ours are ASCII in any encoding.
fn add_field(body: Input, name_at: usize, tags: &mut Tags) {
    let width = if matches!(body.array(0), Some([1 | 2])) { 2 } else { 1 };
    let text = body.skip(name_at).peek(super::MAX_TEXT);
    let characters = text.chunks(width).map(|unit| unit.iter().fold(0, |all, byte| all | byte));
    // A byte order mark folds to 0xff.
    let ascii: Vec<u8> = characters.filter(|character| *character != 0xff).collect();
    if let Some(end) = memchr::memchr(0, &ascii) {
        tags.add(&ascii[..end], &ascii[end..]);
    }
}

fn seven_bit(size: [u8; 4]) -> usize {
    size.iter().fold(0, |size, byte| size << 7 | usize::from(byte & 0x7f))
}
