//! The sounds as the listener has learned them.

use cues::{Line, Sfx};

use super::cochlea::{BANDS, Ears, SILENCE, Spectrum};

/// The ticks at a sound's start in which it is first noticed: 160 ms.
pub const OPENING: usize = 32;
/// How many of the strongest points of an opening are tried before the whole of it is.
pub const PEAKS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cue {
    Effect(Sfx),
    Line(Line),
}

impl Cue {
    pub fn is_line(self) -> bool {
        matches!(self, Cue::Line(_))
    }

    pub fn id(self) -> &'static str {
        match self {
            Cue::Effect(effect) => effect.id(),
            Cue::Line(line) => line.id(),
        }
    }
}

/// One way that a cue sounds, heard alone and at its loudest.
pub struct Lesson {
    pub cue: Cue,
    pub spectra: Vec<Spectrum>,
    /// The share of that amplitude which is left when it is farthest away.
    pub faintest: f32,
}

/// One band at one tick of a sound.
#[derive(Clone, Copy, Default)]
pub(super) struct Peak {
    pub tick: u16,
    pub band: u16,
    pub amplitude: f32,
}

pub(super) struct Pattern<'a> {
    pub lesson: &'a Lesson,
    /// Where it stands out most, the best first.
    pub peaks: [Peak; PEAKS],
    pub faintest: f32,
}

pub struct Memory<'a> {
    pub(super) ears: Ears,
    pub(super) patterns: Vec<Pattern<'a>>,
}

impl<'a> Memory<'a> {
    /// `din` is what is usually heard when nothing is happening.
    pub fn new(lessons: impl Iterator<Item = &'a Lesson>, ears: Ears, din: &Spectrum) -> Self {
        let mask = ears.mask();
        let pattern = |lesson: &'a Lesson| Pattern {
            lesson,
            peaks: peaks(lesson, &mask, din),
            faintest: lesson.faintest,
        };
        Memory { ears, patterns: lessons.map(pattern).collect() }
    }
}

/// Points that lie apart from each other, so that one other sound does not hide them all.
fn peaks(lesson: &Lesson, mask: &Spectrum, din: &Spectrum) -> [Peak; PEAKS] {
    let over_din = |spectrum: &Spectrum| -> Spectrum {
        std::array::from_fn(|band| mask[band] * spectrum[band] / (din[band] + SILENCE))
    };
    let mut heights: Vec<Spectrum> = lesson.spectra.iter().take(OPENING).map(over_din).collect();
    std::array::from_fn(|_| {
        let all = (0..heights.len()).flat_map(|tick| (0..2 * BANDS).map(move |band| (tick, band)));
        let highest = all.max_by(|a, b| heights[a.0][a.1].total_cmp(&heights[b.0][b.1]));
        let Some((tick, band)) = highest else { return Peak::default() };
        for (near_tick, row) in heights.iter_mut().enumerate() {
            for (near_band, height) in row.iter_mut().enumerate() {
                let apart = (near_tick.abs_diff(tick), (near_band % BANDS).abs_diff(band % BANDS));
                *height *= match apart {
                    (..=2, ..=1) => 0.0,
                    (..=2, _) | (_, ..=1) => 0.6,
                    _ => 1.0,
                };
            }
        }
        let amplitude = (mask[band] * lesson.spectra[tick][band] + SILENCE).sqrt();
        Peak { tick: tick as u16, band: band as u16, amplitude }
    })
}
