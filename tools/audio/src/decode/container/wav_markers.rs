//! A WAV's cue points and regions, whose places, lengths and names are in separate chunks.

use std::collections::HashMap;

use crate::decode::input::Input;
use crate::decode::marker::Marker;

const CUE_BYTES: usize = 24;
const RF64_MARKER_BYTES: usize = 320;
const MAX_NAME_BYTES: usize = 4096;
/// These are a little more than a split takes, so that it can tell when there is too much.
const MAX_MARKERS: usize = 100_001;
const MAX_ALL_NAMES_BYTES: usize = 17 << 20;

#[derive(Default)]
pub(super) struct MarkerChunks<'a> {
    cues: Option<Input<'a>>,
    rf64_markers: Option<Input<'a>>,
    lists: Vec<Input<'a>>,
}

/// What the lists say of one cue point.
#[derive(Default)]
struct Details {
    label: Vec<u8>,
    comment: Vec<u8>,
    frames: usize,
}

impl<'a> MarkerChunks<'a> {
    /// Keeps a chunk, if it is about markers.
    pub fn note(&mut self, name: [u8; 4], body: Input<'a>) {
        match &name {
            b"cue " => self.cues = Some(body),
            b"r64m" => self.rf64_markers = Some(body),
            b"LIST" | b"list" if body.has(0, b"adtl") && self.lists.len() < MAX_MARKERS => {
                self.lists.push(body.skip(4));
            }
            _ => {}
        }
    }

    pub fn read(&self) -> Vec<Marker> {
        let details = self.details();
        let mut room = MAX_ALL_NAMES_BYTES;
        let marker = |(id, start, own_name): (u64, u64, Vec<u8>)| {
            let (start, details) = (start as usize, details.get(&id));
            let names = details.into_iter().flat_map(|found| [&found.label, &found.comment]);
            let name = [&own_name].into_iter().chain(names).find(|name| !name.is_empty());
            let end = start.saturating_add(details.map_or(0, |found| found.frames));
            let name = name.filter(|_| room > 0).cloned().unwrap_or_default();
            room = room.saturating_sub(name.len());
            Marker { frames: start..end, name }
        };
        let mut places = self.cues.map(cue_points).unwrap_or_default();
        if places.is_empty() {
            places = self.rf64_markers.map(rf64_markers).unwrap_or_default();
        }
        places.into_iter().map(marker).collect()
    }

    fn details(&self) -> HashMap<u64, Details> {
        let mut details: HashMap<_, Details> = HashMap::new();
        for mut rest in self.lists.iter().copied() {
            while let (Some(name), Some(size), Some(id)) =
                (rest.array::<4>(0), rest.little_endian(4, 4), rest.little_endian(8, 4))
                && details.len() < MAX_MARKERS
            {
                let body = rest.skip(8).take(size as usize);
                let found = details.entry(id).or_default();
                match &name {
                    b"labl" => found.label = text(body.skip(4)),
                    b"note" => found.comment = text(body.skip(4)),
                    b"ltxt" => {
                        found.frames = body.little_endian(4, 4).unwrap_or(0) as usize;
                        if found.comment.is_empty() {
                            found.comment = text(body.skip(20));
                        }
                    }
                    _ => {}
                }
                rest = rest.skip(8 + body.len());
                rest = rest.skip(usize::from(size % 2 == 1 && rest.has(0, &[0])));
            }
        }
        details
    }
}

/// The ID and the frame of each, and no name.
fn cue_points(chunk: Input) -> Vec<(u64, u64, Vec<u8>)> {
    let count = chunk.little_endian(0, 4).unwrap_or(0) as usize;
    let points = entries(chunk.skip(4), CUE_BYTES).take(count);
    let read = |point: Input| {
        // Some writers fill in only the position in the order of play.
        let offset = point.little_endian(20, 4).filter(|offset| *offset > 0);
        Some((point.little_endian(0, 4)?, offset.or(point.little_endian(4, 4))?, Vec::new()))
    };
    points.filter_map(read).collect()
}

/// The ID of each one's label, its frame, and the name that it holds itself.
fn rf64_markers(chunk: Input) -> Vec<(u64, u64, Vec<u8>)> {
    let is_valid = |entry: &Input| entry.little_endian(0, 4).is_some_and(|flags| flags & 1 == 1);
    let read = |entry: Input| {
        let name = text(entry.skip(28).take(256));
        Some((entry.little_endian(284, 4)?, entry.little_endian(4, 8)?, name))
    };
    entries(chunk, RF64_MARKER_BYTES).filter(is_valid).filter_map(read).collect()
}

fn entries(table: Input, len: usize) -> impl Iterator<Item = Input> {
    (0..(table.len() / len).min(MAX_MARKERS)).map(move |index| table.skip(index * len).take(len))
}

fn text(field: Input) -> Vec<u8> {
    field.peek(MAX_NAME_BYTES).iter().copied().take_while(|byte| *byte != 0).collect()
}
