//! What symphonia does not say of an MP4: whether it is whole, its tags, and which part of its
//! audio is the encoder's delay and padding.

use std::ops::Range;

use super::demux::{self, Track};
use super::piece::Piece;
use crate::decode::error::{DecodeError, end_is_missing};
use crate::decode::input::Input;
use crate::decode::output::Output;
use crate::decode::tags::Tags;

pub(super) fn read<'a>(
    input: Input<'a>,
    tags: &mut Tags,
    output: &mut Output,
) -> Result<Piece<'a>, DecodeError> {
    let later = boxes(input).skip(1).take_while(|found| found.name != *b"ftyp");
    let rest = later.last().ok_or_else(end_is_missing)?.after;
    let file = input.before(rest);
    let cut = [b"moov", b"moof", b"mdat"].iter().any(|name| rest.has(4, *name));
    let movie = find(file, &[b"moov"]).filter(|_| !cut && find(file, &[b"mdat"]).is_some());
    let movie = movie.ok_or_else(end_is_missing)?;
    add_tags(movie, tags);

    let track = demux::read(&[], file, output)?;
    let (rate, decoded) = (f64::from(output.sample_rate()), output.frames());
    // A shortened last packet states the end to the frame.
    let timed = (track.seconds * rate).round() as usize;
    let shortened = timed < decoded && decoded - timed < track.last_packet_frames;
    let end = if shortened { timed } else { decoded };
    let edit = edit(movie, rate, end).filter(|edit| edit.start < end);
    let stated = match (by_itunes(tags, &track, decoded), edit) {
        // An edit list is coarser than the tag, but it also holds a cut made later.
        (Some(tag), Some(edit)) if edit.len() + track.last_packet_frames < tag.len() => Some(edit),
        (tag, edit) => tag.or(edit),
    };
    let kept = stated.unwrap_or(track.codec.pre_skip()..end);
    // These codecs always add a delay, and fill their last packet.
    let padded = match track.codec.name() {
        "aac" | "mp3" => kept.start == 0,
        "opus" => kept.end == decoded,
        _ => false,
    };
    output.keep(kept)?;
    Ok(Piece {
        padded,
        doubled: track.codec.doubles_mono(),
        ..Piece::new("M4A", track.codec.name(), rest)
    })
}

struct Atom<'a> {
    name: [u8; 4],
    body: Input<'a>,
    after: Input<'a>,
}

/// The whole boxes at the start of `input`.
fn boxes(input: Input) -> impl Iterator<Item = Atom> {
    fn first(input: Input) -> Option<Atom> {
        let (header, size) = match input.big_endian(0, 4)? {
            0 => (8, input.len()),
            1 => (16, input.big_endian(8, 8)? as usize),
            size => (8, size as usize),
        };
        let (name, body) = (input.array(4)?, input.take(size).skip(header));
        (header..=input.len()).contains(&size).then(|| Atom { name, body, after: input.skip(size) })
    }
    std::iter::successors(first(input), |last| first(last.after))
}

fn named<'a>(parent: Input<'a>, name: &[u8; 4]) -> impl Iterator<Item = Input<'a>> {
    boxes(parent).filter(move |found| found.name == *name).map(|found| found.body)
}

fn find<'a>(input: Input<'a>, path: &[&[u8; 4]]) -> Option<Input<'a>> {
    path.iter().try_fold(input, |parent, name| named(parent, name).next())
}

/// Adds the tags that have names of their own.
fn add_tags(movie: Input, tags: &mut Tags) {
    let list = find(movie, &[b"udta", b"meta"]).and_then(|meta| find(meta.skip(4), &[b"ilst"]));
    for tag in list.into_iter().flat_map(|list| named(list, b"----")) {
        if let Some((name, value)) = find(tag, &[b"name"]).zip(find(tag, &[b"data"])) {
            tags.add(&name.skip(4).bytes(), &value.skip(8).bytes());
        }
    }
}

/// The frames that `iTunSMPB` states, unless the tag was copied from another encoding.
fn by_itunes(tags: &Tags, track: &Track, decoded: usize) -> Option<Range<usize>> {
    let tag = tags.gapless()?;
    // HE-AAC has packets of 2,048 frames, and its tag may count at the core's rate, which is half.
    let most_scale = if track.last_packet_frames == 2048 { 2 } else { 1 };
    let fits = |scale: &usize| {
        (tag.total * scale).abs_diff(decoded) <= track.last_packet_frames
            && (tag.delay + tag.length) * scale <= decoded
    };
    (1..=most_scale).find(fits).map(|scale| tag.delay * scale..(tag.delay + tag.length) * scale)
}

/// The frames that the audio track's edit list plays, of a track that ends at the frame `end`.
fn edit(movie: Input, rate: f64, end: usize) -> Option<Range<usize>> {
    let is_audio =
        |track: &Input| find(*track, &[b"mdia", b"hdlr"]).is_some_and(|kind| kind.has(8, b"soun"));
    let track = named(movie, b"trak").find(is_audio)?;
    let list = find(track, &[b"edts", b"elst"])?;
    let width = time_width(list);
    let entries = (8..).step_by(2 * width + 4).take(list.big_endian(4, 4)? as usize);
    let entries =
        entries.map_while(|at| list.big_endian(at, width).zip(list.big_endian(at + width, width)));
    // An entry that starts at −1 only delays the track against others.
    let mut played = entries.filter(|(_, start)| start >> (8 * width - 1) == 0);
    let (Some((length, start)), None) = (played.next(), played.next()) else { return None };

    let tick = rate / timescale(find(movie, &[b"mvhd"])?)?;
    let start = start as f64 * rate / timescale(find(track, &[b"mdia", b"mdhd"])?)?;
    let listed = start + length as f64 * tick;
    let to_the_end = length == 0 || listed + tick > end as f64;
    Some(start.round() as usize..if to_the_end { end } else { listed.round() as usize })
}

/// Version 1 of a box has 64-bit times.
fn time_width(body: Input) -> usize {
    if body.has(0, &[1]) { 8 } else { 4 }
}

fn timescale(header: Input) -> Option<f64> {
    Some(header.big_endian(4 + 2 * time_width(header), 4)? as f64).filter(|scale| *scale > 0.0)
}
