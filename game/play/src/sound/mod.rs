//! Turns wishes for sound into timed outputs.

mod audio;
mod effects;
mod speech;

pub(crate) use audio::Audio;
pub use effects::is_foreground;
pub(crate) use effects::{Effect, Effects, Strand};
pub(crate) use speech::{Scope, Speech, Utterance};

use crate::{Millis, Output, Timed};

/// The clock, and the outputs that have not been collected yet.
#[derive(Default)]
pub(crate) struct Outbox {
    now: Millis,
    timed: Vec<Timed>,
}

impl Outbox {
    pub fn now(&self) -> Millis {
        self.now
    }

    /// The clock never runs backward.
    pub fn move_to(&mut self, now: Millis) {
        self.now = self.now.max(now);
    }

    pub fn push(&mut self, output: Output) {
        self.timed.push(Timed { t: self.now, output });
    }

    pub fn drain(&mut self) -> Vec<Timed> {
        std::mem::take(&mut self.timed)
    }
}
