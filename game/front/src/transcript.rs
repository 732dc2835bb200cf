//! Sounds as scripts and tests read them.

use cavern_play::{Millis, Output, Timed};
use serde::Serialize;

/// A sound that has started.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Heard {
    t: Millis,
    kind: &'static str,
    cue: &'static str,
    gain: f32,
}

impl Heard {
    /// `None` for an output that starts no sound.
    pub fn of(timed: &Timed) -> Option<Heard> {
        let (kind, cue, gain) = match timed.output {
            Output::Sfx { cue, gain, .. } => ("sfx", cue.id(), gain),
            Output::Speak(line) => ("voice", line.id(), 1.0),
            Output::Music(piece) | Output::Ambience(piece) => ("music", piece.id(), 1.0),
            _ => return None,
        };
        Some(Heard { t: timed.t, kind, cue, gain })
    }
}
