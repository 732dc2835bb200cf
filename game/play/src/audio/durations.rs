//! The lengths of cues, which the front end reads from its banks.

use cues::{Line, Sfx};

use crate::language::Locale;
use crate::settings::Voice;
use crate::time::Millis;

/// How long cues last. The game times itself by these and never by the mixer, so that a run
/// repeats exactly.
pub trait Durations: Send {
    /// The length of a line at normal speed.
    fn line(&self, locale: Locale, voice: Voice, line: Line) -> Millis;
    fn sfx(&self, cue: Sfx) -> Millis;
}

/// Round lengths that no retake changes, for tests.
#[derive(Clone, Copy, Debug)]
pub struct FixedDurations;

impl Durations for FixedDurations {
    fn line(&self, _: Locale, _: Voice, _: Line) -> Millis {
        1500
    }

    fn sfx(&self, _: Sfx) -> Millis {
        300
    }
}
