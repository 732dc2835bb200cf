//! The two things about an M4A that symphonia does not say: whether it is whole, and which part of
//! its audio is the encoder's delay and padding.

use std::ops::Range;

use super::big_endian;

/// Each box's name and body. A box that runs past the end has no body.
fn boxes(mut bytes: &[u8]) -> impl Iterator<Item = (&[u8], Option<&[u8]>)> {
    std::iter::from_fn(move || {
        let name = bytes.get(4..8)?;
        let (header, size) = match big_endian(&bytes[..4]) {
            0 => (8, bytes.len()),
            1 => (16, big_endian(bytes.get(8..16)?) as usize),
            size => (8, size as usize),
        };
        let body = bytes.get(header..size);
        bytes = if body.is_some() { &bytes[size..] } else { &[] };
        Some((name, body))
    })
}

fn find<'a>(bytes: &'a [u8], path: &[&[u8; 4]]) -> Option<&'a [u8]> {
    path.iter().try_fold(bytes, |bytes, wanted| boxes(bytes).find(|(name, _)| name == wanted)?.1)
}

pub(super) fn is_whole(bytes: &[u8]) -> bool {
    find(bytes, &[b"moov"]).is_some() && find(bytes, &[b"mdat"]).is_some()
}

/// The seconds of the audio track that its edit list plays.
pub(super) fn edit(bytes: &[u8]) -> Option<Range<f64>> {
    let movie = find(bytes, &[b"moov"])?;
    let is_audio = |track: &&[u8]| {
        find(track, &[b"mdia", b"hdlr"]).and_then(|handler| handler.get(8..12)) == Some(b"soun")
    };
    let track =
        boxes(movie).filter(|(name, _)| name == b"trak").filter_map(|b| b.1).find(is_audio)?;
    let list = find(track, &[b"edts", b"elst"])?;
    if big_endian(list.get(4..8)?) != 1 {
        return None;
    }
    let width = time_width(list)?;
    let length = big_endian(list.get(8..8 + width)?) as f64 / timescale(find(movie, &[b"mvhd"])?)?;
    let start = big_endian(list.get(8 + width..8 + 2 * width)?) as f64
        / timescale(find(track, &[b"mdia", b"mdhd"])?)?;
    Some(start..if length > 0.0 { start + length } else { f64::INFINITY })
}

/// Version 1 of a box has 64-bit times.
fn time_width(body: &[u8]) -> Option<usize> {
    Some(if *body.first()? == 1 { 8 } else { 4 })
}

fn timescale(header: &[u8]) -> Option<f64> {
    let at = 4 + 2 * time_width(header)?;
    Some(big_endian(header.get(at..at + 4)?) as f64).filter(|scale| *scale > 0.0)
}
