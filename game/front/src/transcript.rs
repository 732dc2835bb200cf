//! Sounds as scripts and tests read them.

use cavern_play::{Landmark, Millis, Output, Side, Timed};
use serde::Serialize;

/// A sound that has started.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Heard {
    t: Millis,
    kind: &'static str,
    cue: &'static str,
    gain: f32,
    #[serde(flatten)]
    placed: Option<Placed>,
}

/// What a cue's ID does not tell of a monster's call.
#[derive(Clone, Debug, PartialEq, Serialize)]
struct Placed {
    side: Side,
    rate: f32,
}

impl Heard {
    /// `None` for an output that starts no sound.
    pub fn of(timed: &Timed) -> Option<Heard> {
        let (kind, cue, gain) = match timed.output {
            Output::Sfx { cue, gain, .. } | Output::SfxFrom { cue, gain, .. } => {
                ("sfx", cue.id(), gain)
            }
            Output::Speak(line) => ("voice", line.id(), 1.0),
            Output::Music(piece) | Output::Ambience(piece) => ("music", piece.id(), 1.0),
            _ => return None,
        };
        let placed = match timed.output {
            Output::SfxFrom { side, rate, .. } => Some(Placed { side, rate }),
            _ => None,
        };
        Some(Heard { t: timed.t, kind, cue, gain, placed })
    }
}

/// The last that some outputs say of the place where the player is. What they leave out is not
/// serialized.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct HeardPlace {
    #[serde(skip_serializing_if = "Option::is_none")]
    room: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    landmarks: Option<Vec<HeardLandmark>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
struct HeardLandmark {
    cue: &'static str,
    bearing: f32,
    gain: f32,
}

impl HeardPlace {
    /// Reads the room of the last step, and the last change to the landmarks.
    pub fn of(outputs: &[Timed]) -> HeardPlace {
        let heard = |it: &Landmark| HeardLandmark {
            cue: it.sound.id(),
            bearing: it.bearing,
            gain: it.gain,
        };
        let mut place = HeardPlace::default();
        for timed in outputs {
            match &timed.output {
                Output::Space(room) => place.room = Some(*room),
                Output::Landmarks(all) => place.landmarks = Some(all.iter().map(heard).collect()),
                _ => {}
            }
        }
        place
    }
}
