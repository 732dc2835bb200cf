//! What the game asks of the mixer and the machine.

use cavern_rules::Replay;
use cues::{Line, Music, Sfx};

use crate::{Locale, Voice};

/// Milliseconds since the game started.
pub type Millis = u64;

/// Tells one playing effect from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SoundId(pub u64);

/// One request. Each is due at once: the game holds back delayed sounds itself.
#[derive(Clone, Debug, PartialEq)]
pub enum Output {
    /// `gain` is linear and comes before the player's volumes. `rate` changes speed and pitch.
    Sfx {
        id: SoundId,
        cue: Sfx,
        gain: f32,
        rate: f32,
    },
    /// Fade an effect out quickly. It may have ended already.
    Fade(SoundId),
    /// A line has been queued: decode it now, so that it is ready when its turn comes.
    Prepare(Line),
    /// Start a line in the voice, language and rate of the current settings.
    Speak(Line),
    /// The line that was speaking has reached its end.
    Spoken(Line),
    /// Cut the line that is speaking.
    Hush,
    /// Cross-fade to a piece of music.
    Music(Music),
    /// Start the ambience loop, which has a volume of its own and never stops.
    Ambience(Music),
    /// Lower the music and the ambience under speech, or bring them back.
    Duck(bool),
    /// `strength` runs from 0 to 1.
    Rumble {
        strength: f32,
        duration: Millis,
    },
    /// Store [`crate::Play::save`].
    Save,
    /// Apply and store [`crate::Play::settings`].
    SettingsChanged,
    /// Store the replay of a run that has ended.
    Replay(Box<Replay>),
    Quit,
}

/// An output and the moment at which it was due.
#[derive(Clone, Debug, PartialEq)]
pub struct Timed {
    pub t: Millis,
    pub output: Output,
}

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
