//! The few tags that change what is heard: loop points, and Apple's statement of a length.

pub(super) mod id3;

use std::ops::Range;

use super::input::Input;
use super::loop_mark::LoopMark;

const NAMES: [&str; 4] = ["LOOPSTART", "LOOPLENGTH", "LOOPEND", "ITUNSMPB"];
/// The longest name or value that is looked at.
const MAX_TEXT: usize = 512;

/// The first value given for each of [`NAMES`].
#[derive(Default)]
pub(super) struct Tags {
    values: [Option<String>; NAMES.len()],
    /// The rate before the encoder changed it, in which copied loop points may still count.
    pub original_rate: Option<u32>,
}

/// What `iTunSMPB` says, in frames.
pub(super) struct Gapless {
    pub delay: usize,
    pub length: usize,
    /// With the delay and the padding.
    pub total: usize,
}

impl Tags {
    /// Programs write `LOOPSTART`, `LOOP_START` and `Loop Start` alike.
    pub fn add(&mut self, name: &[u8], value: &[u8]) {
        let letters = || name.iter().filter(|c| !b"_- \0".contains(c)).map(u8::to_ascii_uppercase);
        let value = String::from_utf8_lossy(&value[..value.len().min(MAX_TEXT)]);
        let value = value.trim_matches(['\0', ' ']);
        if let Some(index) = NAMES.iter().position(|known| letters().eq(known.bytes()))
            && !value.is_empty()
        {
            self.values[index].get_or_insert_with(|| value.into());
        }
    }

    /// Adds the comments of Vorbis, Opus or FLAC: a vendor, a count, then each `NAME=value`.
    pub fn add_vorbis_comments(&mut self, block: Input) {
        let length = |text: Input| text.little_endian(0, 4).map(|len| len as usize);
        let mut rest = block.skip(length(block).unwrap_or(0)).skip(8);
        while let Some(len) = length(rest) {
            let comment = rest.skip(4).peek(len.min(MAX_TEXT));
            if let Some(equals) = memchr::memchr(b'=', &comment) {
                self.add(&comment[..equals], &comment[equals + 1..]);
            }
            rest = rest.skip(4).skip(len);
        }
    }

    pub fn gapless(&self) -> Option<Gapless> {
        let [.., text] = &self.values;
        let mut fields = text.as_ref()?.split_whitespace().skip(1);
        let mut field = || u32::from_str_radix(fields.next()?, 16).ok().map(|n| n as usize);
        let (delay, padding, length) = (field()?, field()?, field()?);
        (length > 0).then_some(Gapless { delay, length, total: delay + length + padding })
    }

    /// The loop of audio that has this rate and these many frames.
    pub fn loop_mark(&self, rate: u32, frames: usize) -> Option<LoopMark> {
        if self.values[..3].iter().all(Option::is_none) {
            return None;
        }
        // Tags outlive a conversion or a cut, so they are believed only while they fit.
        let fits = |points: &Range<usize>| points.start <= points.end && points.end <= frames + 1;
        let points_in = |counted: u32| self.loop_points(counted, rate, frames);
        let copied = self.original_rate.and_then(points_in).filter(fits);
        Some(match copied.or_else(|| points_in(rate)) {
            Some(points) if fits(&points) => {
                LoopMark::forward(points.start..points.end.min(frames))
            }
            Some(_) => LoopMark::Unplayable("lies outside the audio"),
            None => LoopMark::Unplayable("is neither in frames nor a time"),
        })
    }

    /// A whole number counts frames at the rate `counted`. Anything else is `[[h:]m:]s.fraction`.
    fn loop_points(&self, counted: u32, rate: u32, frames: usize) -> Option<Range<usize>> {
        let seconds = |text: &Option<String>| {
            let Some(text) = text else { return Some(0.0) };
            if let Ok(count) = text.parse::<u32>() {
                return Some(f64::from(count) / f64::from(counted));
            }
            let part = |text: &str| text.parse::<f64>().ok().filter(|n| (0.0..1e9).contains(n));
            text.split(':').try_fold(0.0, |sum, text| Some(sum * 60.0 + part(text)?))
        };
        let frame = |seconds: f64| (seconds * f64::from(rate)).round() as usize;
        let [start, length, end, _] = &self.values;
        let (start, length, end) = (seconds(start)?, seconds(length)?, seconds(end)?);
        // An end that is absent or 0 is the file's.
        let end = if length > 0.0 { start + length } else { end };
        Some(frame(start)..if end > 0.0 { frame(end) } else { frames })
    }
}
