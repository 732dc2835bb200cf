//! The last seconds of sound, and how much of it has been accounted for.

use std::ops::Range;

use super::cochlea::{BANDS, Ears, SILENCE, Spectrum};
use super::memory::{Cue, Lesson, OPENING};

/// Ticks that are kept, past and to come: 20 s, which is longer than any line.
const KEPT: usize = 4096;
/// The variance of a band's amplitude, as a share of the bed's power and of known sounds' power.
const BED_VARIANCE: f32 = 0.25;
const KNOWN_VARIANCE: f32 = 0.06;
/// The most that one band can count against an account. Too much sound may be something else that
/// is playing, but too little has no such excuse.
const MOST_FOR_EXCESS: f32 = 6.0;
const MOST_FOR_LACK: f32 = 12.0;
/// The share of the way that the bed's estimate moves in a tick: a time constant of 200 ms.
const BED_PACE: f32 = 1.0 / 40.0;

/// One band at one tick.
#[derive(Clone, Copy)]
pub(super) struct Cell {
    pub amplitude: f32,
    /// The power of the music, the ambience and whatever else goes on without a name.
    pub bed: f32,
    /// The power of the sounds that have been recognized.
    pub known: f32,
    /// How badly those two account for the amplitude.
    pub surprise: f32,
}

/// The cells of one tick.
#[derive(Clone)]
pub(super) struct Moment {
    amplitude: Spectrum,
    bed: Spectrum,
    known: Spectrum,
    surprise: Spectrum,
}

/// How badly a bed and known sounds of these powers account for an amplitude.
#[inline(always)]
pub(super) fn surprise(amplitude: f32, bed: f32, known: f32) -> f32 {
    let error = amplitude - (bed + known).sqrt();
    let cost = error * error / (BED_VARIANCE * bed + KNOWN_VARIANCE * known);
    let most = if error > 0.0 { MOST_FOR_EXCESS } else { MOST_FOR_LACK };
    if cost < most { cost } else { most }
}

/// A sound that may have been played.
#[derive(Clone, Copy)]
pub(super) struct Guess<'a> {
    pub lesson: &'a Lesson,
    pub start: usize,
    pub gain: f32,
}

impl Guess<'_> {
    pub fn ticks(&self) -> Range<usize> {
        self.start..self.start + self.lesson.spectra.len()
    }
}

pub(super) struct Scene {
    width: usize,
    mask: Spectrum,
    moments: Vec<Moment>,
    bed: Spectrum,
    /// The latest sounds that have been added, and their starts.
    begun: Vec<(Cue, usize)>,
    /// The ticks heard so far.
    pub now: usize,
}

impl Scene {
    pub fn new(ears: Ears) -> Scene {
        let (silent, none) = ([SILENCE; 2 * BANDS], [0.0; 2 * BANDS]);
        let moment = Moment { amplitude: none, bed: silent, known: none, surprise: none };
        let moments = vec![moment; KEPT];
        Scene {
            width: ears.width(),
            mask: ears.mask(),
            moments,
            bed: silent,
            begun: Vec::new(),
            now: 0,
        }
    }

    pub fn at(&self, tick: usize) -> &Moment {
        &self.moments[tick % KEPT]
    }

    pub fn push(&mut self, spectrum: &Spectrum) {
        self.moments[(self.now + KEPT / 2) % KEPT].known.fill(0.0);
        let moment = &mut self.moments[self.now % KEPT];
        moment.amplitude =
            std::array::from_fn(|at| (self.mask[at] * spectrum[at] + SILENCE).sqrt());
        moment.bed = self.bed;
        moment.weigh();
        self.now += 1;
    }

    /// Learns the bed from a tick whose sounds have all been named, in the bands that they leave.
    pub fn settle(&mut self, tick: usize) {
        let moment = &self.moments[tick % KEPT];
        for ((bed, amplitude), known) in self.bed.iter_mut().zip(moment.amplitude).zip(moment.known)
        {
            let power = (amplitude * amplitude - known).clamp(SILENCE, 5.0 * *bed);
            *bed += if known < *bed { BED_PACE * (power - *bed) } else { 0.0 };
        }
    }

    /// Judges every tick from this one on against the bed as it is now known.
    pub fn update_from(&mut self, tick: usize) {
        for tick in tick..self.now {
            let moment = &mut self.moments[tick % KEPT];
            moment.bed = self.bed;
            moment.weigh();
        }
    }

    pub fn add(&mut self, guess: &Guess) {
        self.begun.retain(|(_, start)| start + 4 * OPENING > self.now);
        self.begun.push((guess.lesson.cue, guess.start));
        self.change(guess, guess.start, 1.0);
    }

    /// Whether the same cue begins at nearly the same time. One sound is not heard as two.
    pub fn has(&self, guess: &Guess) -> bool {
        let is_same = |(cue, start): &(Cue, usize)| {
            *cue == guess.lesson.cue && start.abs_diff(guess.start) < OPENING
        };
        self.begun.iter().any(is_same)
    }

    /// Takes back a sound that was added, from a tick on.
    pub fn remove(&mut self, guess: &Guess, from: usize) {
        self.begun.retain(|begun| *begun != (guess.lesson.cue, from));
        self.change(guess, from, -1.0);
    }

    fn change(&mut self, guess: &Guess, from: usize, sign: f32) {
        let scale = sign * guess.gain * guess.gain;
        for (tick, spectrum) in guess.ticks().zip(&guess.lesson.spectra).skip(from - guess.start) {
            let moment = &mut self.moments[tick % KEPT];
            for ((known, power), mask) in moment.known.iter_mut().zip(spectrum).zip(self.mask) {
                *known = (*known + scale * mask * power).max(0.0);
            }
            if tick < self.now {
                moment.weigh();
            }
        }
    }

    /// How much less surprising what has been heard would be with this sound in it.
    pub fn evidence(&self, guess: &Guess) -> f32 {
        self.sum(guess, guess.start, |cell, power| {
            cell.surprise - surprise(cell.amplitude, cell.bed, cell.known + power)
        })
    }

    /// The evidence that it would have if it were there, and nothing unknown with it.
    pub fn promise(&self, guess: &Guess) -> f32 {
        self.sum(guess, guess.start, |Cell { bed, known, .. }, power| {
            surprise((bed + known + power).sqrt(), bed, known)
        })
    }

    /// For a sound that has been added, the evidence that it has still sounded since a tick.
    pub fn lasting(&self, guess: &Guess, from: usize) -> f32 {
        self.sum(guess, from, |cell, power| {
            surprise(cell.amplitude, cell.bed, (cell.known - power).max(0.0)) - cell.surprise
        })
    }

    /// Sums over the bands of every second tick, since neighbours overlap by three quarters.
    fn sum(&self, guess: &Guess, from: usize, term: impl Fn(Cell, f32) -> f32) -> f32 {
        // A sum for each band lets the compiler use vector instructions.
        let mut sums = [0.0; 2 * BANDS];
        let scales = self.mask.map(|kept| kept * guess.gain * guess.gain);
        for tick in (from..guess.ticks().end.min(self.now)).step_by(2) {
            let (moment, spectrum) = (self.at(tick), &guess.lesson.spectra[tick - guess.start]);
            for band in 0..self.width.min(2 * BANDS) {
                sums[band] += term(moment.cell(band), scales[band] * spectrum[band]);
            }
        }
        sums.iter().sum()
    }
}

impl Moment {
    #[inline(always)]
    pub fn cell(&self, band: usize) -> Cell {
        let Moment { amplitude, bed, known, surprise } = self;
        Cell {
            amplitude: amplitude[band],
            bed: bed[band],
            known: known[band],
            surprise: surprise[band],
        }
    }

    fn weigh(&mut self) {
        self.surprise =
            std::array::from_fn(|at| surprise(self.amplitude[at], self.bed[at], self.known[at]));
    }
}
