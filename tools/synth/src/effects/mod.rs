//! The effects: a table of recipes for each part of the game, and the finish they all share.

mod battle;
mod calls;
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
mod works;

use crate::kit::{Sound, cave};

/// Every table of recipes.
pub const TABLES: [&[Effect]; 16] = [
    sonar::SONAR,
    walking::WALKING,
    monsters::MONSTERS,
    calls::CALLS,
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
    works::WORKS,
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

/// What an effect sounds like before it has a place and a room.
#[derive(Clone, Copy)]
enum Dry {
    Fixed(fn() -> Sound),
    /// So many variations, each made from its number, counted from 0.
    Varied(usize, fn(usize) -> Sound),
}

/// A recipe, which gives one file for each of its places and variations.
pub struct Effect {
    name: &'static str,
    secs: f32,
    reverb_db: f32,
    dry: Dry,
    /// The directions it is rendered from.
    pub places: &'static [Place],
}

/// An effect that lasts `secs`, the cave's answer included.
const fn effect(name: &'static str, secs: f32, dry: fn() -> Sound) -> Effect {
    Effect::new(name, secs, Dry::Fixed(dry))
}

/// An effect with `count` variations. They keep one rhythm and one pitch, which tell the cue and
/// its side, and one length, by which the game times itself.
const fn varied(name: &'static str, secs: f32, count: usize, dry: fn(usize) -> Sound) -> Effect {
    Effect::new(name, secs, Dry::Varied(count, dry))
}

impl Effect {
    const fn new(name: &'static str, secs: f32, dry: Dry) -> Self {
        Self { name, secs, reverb_db: -12.0, dry, places: &[Place::Here] }
    }

    /// With little reverb, for cues that carry timing or are heard all the time.
    const fn close(self) -> Self {
        Self { reverb_db: -20.0, ..self }
    }

    /// With next to no reverb, for cues to which the mixer adds the room.
    const fn bare(self) -> Self {
        Self { reverb_db: -40.0, ..self }
    }

    const fn from(self, places: &'static [Place]) -> Self {
        Self { places, ..self }
    }

    /// How many files it has for each place.
    pub fn variations(&self) -> usize {
        match self.dry {
            Dry::Fixed(_) => 1,
            Dry::Varied(count, _) => count,
        }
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

    /// The channels of the file for one place and variation.
    pub fn render(&self, place: Place, variation: usize) -> Vec<Sound> {
        let dry = match self.dry {
            Dry::Fixed(make) => make(),
            Dry::Varied(_, make) => make(variation),
        };
        let (dry, reverb_db) = match place {
            Place::Here | Place::Ahead => (dry, self.reverb_db),
            Place::Left => (dry.speed(1.0 / SEMITONE), self.reverb_db),
            Place::Right => (dry.speed(SEMITONE), self.reverb_db),
            Place::Behind => (muffle(dry), self.reverb_db + 7.0),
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

/// Lowers and darkens, as a head does to what is behind it. A shelf and not a cutoff, since a
/// phone's speaker plays only the treble, and talk hides the middle.
fn muffle(sound: Sound) -> Sound {
    let lowered = sound.speed(SEMITONE.powi(-3));
    let knee = lowered.brightness().max(700.0);
    lowered.shelf(knee, 4.0).low(4000.0).low(4000.0).fade(0.006, 0.0)
}
