//! What a bot has heard since its last move in a work, no more finely than a person would.

use cavern_play::{Millis, Output, Side, Timed};
use cues::{Line, Sfx};

use crate::skill::Skill;

/// A pitch is known to this many cents, as it is where two notes beat.
const CENTS: f32 = 4.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Note {
    pub t: Millis,
    pub cue: Sfx,
    pub side: Option<Side>,
    pub rate: f32,
    pub gain: f32,
}

pub(super) struct Ear {
    /// The least difference in level that it tells.
    decibels: f32,
    notes: Vec<Note>,
    lines: Vec<Line>,
}

fn in_steps(ratio: f32, step: f32) -> f32 {
    step.powf(ratio.log(step).round())
}

impl Ear {
    pub fn new(skill: Skill) -> Ear {
        let decibels = if skill == Skill::Expert { 1.0 } else { 2.0 };
        Ear { decibels, notes: Vec::new(), lines: Vec::new() }
    }

    pub fn hear(&mut self, timed: &Timed) {
        let (cue, gain, rate, side) = match timed.output {
            Output::Sfx { cue, gain, rate, .. } => (cue, gain, rate, None),
            Output::SfxFrom { cue, gain, rate, side, .. } => (cue, gain, rate, Some(side)),
            Output::Speak(line) => return self.lines.push(line),
            _ => return,
        };
        let rate = in_steps(rate, (CENTS / 1200.0).exp2());
        // One note from two sides at once is one note from between them.
        match self.notes.last_mut().filter(|it| (it.t, it.cue, it.rate) == (timed.t, cue, rate)) {
            Some(same) => same.gain += gain,
            None => self.notes.push(Note { t: timed.t, cue, side, rate, gain }),
        }
    }

    pub fn forget(&mut self) {
        (self.notes, self.lines) = Default::default();
    }

    /// Those of these cues, in order.
    pub fn notes(&self, cues: &[Sfx]) -> Vec<Note> {
        let step = 10f32.powf(self.decibels / 20.0);
        let notes = self.notes.iter().filter(|note| cues.contains(&note.cue));
        notes.map(|note| Note { gain: in_steps(note.gain, step), ..*note }).collect()
    }

    pub fn has(&self, line: Line) -> bool {
        self.lines.contains(&line)
    }

    /// The place among `lines` of one that has been said.
    pub fn which(&self, lines: &[Line]) -> Option<usize> {
        lines.iter().position(|line| self.has(*line))
    }

    /// The number under twenty that has followed a line.
    pub fn number_after(&self, line: Line) -> u32 {
        let after = self.lines.iter().skip_while(|other| **other != line).skip(1);
        after.map_while(|word| word.id().strip_prefix("num_")?.parse::<u32>().ok()).sum()
    }
}

/// The one of `known` that is nearest to what was `heard`, by ratio.
pub(super) fn nearest<T: Copy + Into<f64>>(
    known: impl Iterator<Item = T>,
    heard: f64,
) -> Option<T> {
    let off = |value: &T| ((*value).into() / heard).ln().abs();
    known.min_by(|one, other| off(one).total_cmp(&off(other)))
}
