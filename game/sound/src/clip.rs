//! Names something to decode. It is plain data, so a host can send it where no memory is shared.

use cavern_play::{Locale, Voice};
use cues::{Line, Music, Sfx};

/// A cue as the mixer plays it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Clip {
    /// An effect, which is decoded once and kept.
    Effect(Sfx),
    /// A line, which is decoded whole before it is said.
    Line(Line, Diction),
    /// A piece that repeats without end, and is decoded as it plays.
    Music(Music),
    /// A later variation of an effect. They count from 0, and that one is the [`Clip::Effect`].
    Variation(Sfx, usize),
}

impl Clip {
    /// An effect's variation, counted from 0.
    pub fn of_effect(cue: Sfx, variation: usize) -> Clip {
        if variation == 0 { Clip::Effect(cue) } else { Clip::Variation(cue, variation) }
    }

    /// The effect of which it is a variation, be that the first or a later one.
    pub fn effect(self) -> Option<Sfx> {
        match self {
            Clip::Effect(cue) | Clip::Variation(cue, _) => Some(cue),
            _ => None,
        }
    }
}

/// How lines are said.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Diction {
    /// The language.
    pub locale: Locale,
    /// The voice.
    pub voice: Voice,
    /// Percent of the recorded speed. The pitch is kept.
    pub speech_rate: u16,
}

impl Diction {
    /// A narrator with these three.
    pub fn new(locale: Locale, voice: Voice, speech_rate: u16) -> Diction {
        Diction { locale, voice, speech_rate }
    }
}
