//! What the game asks of the mixer and the machine.

use cavern_rules::{Replay, Side};
use cues::{Line, Music, Sfx};

use crate::time::Millis;

/// Tells one playing effect from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SoundId(pub u64);

/// A fixed source of sound in the cave, as it is heard from where the player stands.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Landmark {
    /// Its loop. No two landmarks in earshot share one.
    pub sound: Music,
    /// Degrees clockwise from straight ahead, from 0 up to 360.
    pub bearing: f32,
    /// Linear, and 1 at its nearest.
    pub gain: f32,
}

impl Landmark {
    pub fn new(sound: Music, bearing: f32, gain: f32) -> Landmark {
        Landmark { sound, bearing, gain }
    }

    /// The nearest of the four sides. A step that way leads toward it.
    pub fn side(self) -> Side {
        Side::ALL[(self.bearing / 90.0).round() as usize % Side::ALL.len()]
    }
}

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
    /// These lines are about to be spoken in turn, each by its own [`Output::Speak`], unless they
    /// are cut. A screen reader is given them together, as one sentence.
    Utterance(Vec<Line>),
    /// Start a line in the voice, language and rate of the current settings.
    Speak(Line),
    /// The line that was speaking has reached its end.
    Spoken(Line),
    /// Cut the line that is speaking.
    Hush,
    /// Cross-fade to a piece of music.
    Music(Music),
    /// Cross-fade to an ambience, which has a volume of its own and never stops.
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
    /// As [`Output::Sfx`], for a cue that has no side of its own and is to be heard from `side`.
    SfxFrom {
        id: SoundId,
        cue: Sfx,
        gain: f32,
        rate: f32,
        side: Side,
    },
    /// How much room the player's next steps have to ring in: 0 in a passage, up to 1 in a hall.
    Space(f32),
    /// Every landmark that is now in earshot. The others fade out.
    Landmarks(Vec<Landmark>),
}

/// An output and the moment at which it was due.
#[derive(Clone, Debug, PartialEq)]
pub struct Timed {
    pub t: Millis,
    pub output: Output,
}

/// The clock, and the outputs that have not been collected yet.
#[derive(Default)]
pub(crate) struct Timeline {
    now: Millis,
    outputs: Vec<Timed>,
}

impl Timeline {
    pub fn now(&self) -> Millis {
        self.now
    }

    /// The clock never runs backward.
    pub fn move_to(&mut self, now: Millis) {
        self.now = self.now.max(now);
    }

    pub fn push(&mut self, output: Output) {
        self.outputs.push(Timed { t: self.now, output });
    }

    pub fn drain(&mut self) -> Vec<Timed> {
        std::mem::take(&mut self.outputs)
    }
}
