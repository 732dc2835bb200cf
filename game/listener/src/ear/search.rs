//! Finds the sounds that best account for what is not yet accounted for.

use std::ops::RangeInclusive;

use super::memory::{Memory, PEAKS, Pattern, Peak};
use super::scene::{Cell, Guess, Scene, surprise};

/// A sound is believed when its evidence is this share of what it promises, and this many times
/// the square root of that, since chance grows as the root does.
const KEPT_PROMISE: f32 = 0.4;
const ABOVE_CHANCE: f32 = 11.0;
/// With less evidence than this, a sound is not worth fitting.
const HOPELESS: f32 = 60.0;
/// A peak with less than this share of its amplitude rules a sound out.
const MISSING: f32 = 0.35;
/// The evidence at a sound's peaks that earns it a closer look.
const WORTH_A_LOOK: f32 = 12.0;
/// How many of those get it for each start, and how many in all then have their time and gain fitted.
const CLOSER_LOOKS: usize = 16;
const FITTED: usize = 8;
/// A step of about 1 dB.
const GAIN_STEP: f32 = 1.12;

#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub guess: Guess<'a>,
    pub evidence: f32,
}

impl<'a> Candidate<'a> {
    pub fn of(guess: Guess<'a>, scene: &Scene) -> Candidate<'a> {
        Candidate { guess, evidence: scene.evidence(&guess) }
    }
}

/// The sounds that may begin at every second tick of `starts`, the likeliest first.
pub(super) fn candidates<'a>(
    memory: &Memory<'a>,
    scene: &Scene,
    starts: RangeInclusive<usize>,
) -> Vec<Candidate<'a>> {
    let (mut found, mut glimpsed) = (Vec::new(), Vec::new());
    for start in starts.step_by(2) {
        glimpsed.extend(memory.patterns.iter().filter_map(|it| glimpse(it, scene, start)));
        glimpsed.retain(|it| !scene.has(&it.guess));
        rank(&mut glimpsed);
        let closer = glimpsed.drain(..).take(CLOSER_LOOKS).map(|it| Candidate::of(it.guess, scene));
        found.extend(closer.filter(|candidate| candidate.evidence > HOPELESS));
    }
    rank(&mut found);
    found.iter_mut().take(FITTED).for_each(|candidate| *candidate = fitted(scene, *candidate));
    rank(&mut found);
    found
}

/// The likeliest of those that can be believed.
pub(super) fn believed<'a>(scene: &Scene, found: &[Candidate<'a>]) -> Option<Candidate<'a>> {
    found.iter().take(FITTED).copied().find(|candidate| {
        let promise = scene.promise(&candidate.guess);
        candidate.evidence >= (KEPT_PROMISE * promise).max(ABOVE_CHANCE * promise.sqrt())
    })
}

pub(super) fn rank(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
}

/// Tries a sound at its peaks alone, which is enough to rule out nearly all.
#[inline(always)]
fn glimpse<'a>(pattern: &Pattern<'a>, scene: &Scene, start: usize) -> Option<Candidate<'a>> {
    let cell = |peak: &Peak| scene.at(start + usize::from(peak.tick)).cell(peak.band.into());
    let mut unexplained = 0.0;
    for peak in &pattern.peaks[..PEAKS / 2] {
        if cell(peak).amplitude < MISSING * pattern.faintest * peak.amplitude {
            return None;
        }
        unexplained += cell(peak).surprise;
    }
    if unexplained < WORTH_A_LOOK / 2.0 {
        return None;
    }
    let cells = pattern.peaks.each_ref().map(|peak| (cell(peak), peak.amplitude.powi(2)));
    // Each share is capped, because another sound may lie on a peak.
    let share = |(cell, power): &(Cell, f32)| {
        ((cell.amplitude.powi(2) - cell.bed - cell.known) / power).clamp(0.0, 1.0)
    };
    let gain = (cells.iter().map(share).sum::<f32>() / PEAKS as f32).sqrt().max(pattern.faintest);
    let explained = |(cell, power): &(Cell, f32)| {
        cell.surprise - surprise(cell.amplitude, cell.bed, cell.known + gain * gain * power)
    };
    let evidence = cells.iter().map(explained).sum();
    let guess = Guess { lesson: pattern.lesson, start, gain };
    (evidence >= WORTH_A_LOOK).then_some(Candidate { guess, evidence })
}

/// Moves a guess by a tick, and its gain by steps, where that fits better.
fn fitted<'a>(scene: &Scene, mut best: Candidate<'a>) -> Candidate<'a> {
    let better = |best: Candidate<'a>, guess: Guess<'a>| {
        let other = Candidate::of(guess, scene);
        if other.evidence > best.evidence { other } else { best }
    };
    let guess = best.guess;
    for start in [guess.start.saturating_sub(1), guess.start + 1] {
        best = better(best, Guess { start, ..guess });
    }
    for step in [GAIN_STEP, 1.0 / GAIN_STEP].into_iter().filter(|_| guess.lesson.faintest < 1.0) {
        loop {
            let Guess { lesson, gain, .. } = best.guess;
            best = better(
                best,
                Guess { gain: (gain * step).clamp(lesson.faintest, 1.0), ..best.guess },
            );
            if best.guess.gain == gain {
                break;
            }
        }
    }
    best
}
