//! The effects: a table of recipes for each part of the game, and the finish they all share.

mod battle;
mod covenants;
mod deep;
mod events;
mod foes;
mod interface;
mod monsters;
mod relics;
mod secrets;
mod sonar;
mod walking;
mod wind_ups;

use crate::kit::{Sound, cave};

/// Every table of recipes.
pub const TABLES: [&[Effect]; 14] = [
    sonar::SONAR,
    walking::WALKING,
    monsters::MONSTERS,
    foes::FOES,
    secrets::SECRETS,
    wind_ups::WIND_UPS,
    battle::BATTLE,
    interface::INTERFACE,
    deep::DEEP,
    events::EVENTS,
    relics::ECHO,
    relics::PARRY,
    relics::SILENCE,
    covenants::COVENANTS,
];

/// The ears are a semitone either side of the centre, so that both at once stay two sounds.
const SEMITONE: f32 = 1.0595;

/// Where a sound seems to come from.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// It has no direction.
    Here,
    Left,
    Ahead,
    Right,
    Behind,
}

const SIDES: &[Place] = &[Place::Left, Place::Right];
const FRONT: &[Place] = &[Place::Left, Place::Ahead, Place::Right];
const AROUND: &[Place] = &[Place::Left, Place::Ahead, Place::Right, Place::Behind];

/// A recipe, which gives one file for each of its places.
pub struct Effect {
    name: &'static str,
    secs: f32,
    reverb_db: f32,
    dry: fn() -> Sound,
    /// The directions it is rendered from.
    pub places: &'static [Place],
}

/// An effect that lasts `secs`, the cave's answer included.
const fn effect(name: &'static str, secs: f32, dry: fn() -> Sound) -> Effect {
    Effect { name, secs, reverb_db: -12.0, dry, places: &[Place::Here] }
}

impl Effect {
    /// With little reverb, for cues that carry timing or are heard all the time.
    const fn close(self) -> Self {
        Self { reverb_db: -20.0, ..self }
    }

    const fn from(self, places: &'static [Place]) -> Self {
        Self { places, ..self }
    }

    /// The ID of the file for one place.
    pub fn id(&self, place: Place) -> String {
        let suffix = match place {
            Place::Here => "",
            Place::Left => "_l",
            Place::Ahead => "_c",
            Place::Right => "_r",
            Place::Behind => "_b",
        };
        format!("{}{suffix}", self.name)
    }

    /// The channels of the file for one place.
    pub fn render(&self, place: Place) -> Vec<Sound> {
        let dry = (self.dry)();
        let (dry, reverb_db) = match place {
            Place::Here | Place::Ahead => (dry, self.reverb_db),
            Place::Left => (dry.speed(1.0 / SEMITONE), self.reverb_db),
            Place::Right => (dry.speed(SEMITONE), self.reverb_db),
            Place::Behind => (muffle(dry), self.reverb_db + 5.0),
        };
        let mut sound = dry.lasting(self.secs).level(0.0);
        let [answer, _] = cave(&sound, (1.6 * self.secs).min(1.8));
        sound.lay(0.0, &answer.level(reverb_db));
        let sound =
            sound.lasting(self.secs).high(40.0).low(15_000.0).fade(0.0002, 0.22 * self.secs);
        let silence = Sound::default().lasting(self.secs);
        match place {
            Place::Left => vec![sound, silence],
            Place::Right => vec![silence, sound],
            _ => vec![sound],
        }
    }
}

/// Darkens by the sound's own brightness: one fixed cutoff would erase a glint and leave a thud as it was.
fn muffle(sound: Sound) -> Sound {
    let cutoff = (0.55 * sound.brightness()).max(600.0);
    sound.speed(SEMITONE.powi(-3)).low(cutoff).low(cutoff).fade(0.006, 0.0)
}
