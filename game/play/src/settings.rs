//! The player's settings and their stored form.

use serde::{Deserialize, Serialize};

use crate::input::Bindings;
use crate::language::Locale;
use crate::stored::{self, StoredError};
use crate::time::Millis;

const SCHEMA: u64 = 1;

/// The narrator.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Voice {
    #[default]
    Female,
    Male,
}

impl Voice {
    pub const ALL: &[Voice] = &[Voice::Female, Voice::Male];

    /// The gender's name in the manifest.
    pub fn id(self) -> &'static str {
        match self {
            Voice::Female => "female",
            Voice::Male => "male",
        }
    }
}

/// How long the parry window stays open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ParryTime {
    #[default]
    Normal,
    Long,
    Untimed,
}

/// Volumes in steps from 0 (silent) to 10 (the mix as it was made).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub speech: u8,
    pub effects: u8,
    pub ambience: u8,
    pub music: u8,
}

impl Volumes {
    pub const FULL: u8 = 10;
    /// Speech never goes quieter, or the menu that raises it again would be lost.
    pub const QUIETEST_SPEECH: u8 = 3;
}

impl Default for Volumes {
    fn default() -> Self {
        Volumes { speech: Self::FULL, effects: Self::FULL, ambience: Self::FULL, music: Self::FULL }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// `None` follows the system.
    pub locale: Option<Locale>,
    pub voice: Voice,
    /// Percent of normal speed, 80 to 250. The pitch is kept.
    pub speech_rate: u16,
    /// Leaves out lines that a sound already tells.
    pub terse: bool,
    /// Sends lines to the screen reader in place of the recorded voice.
    pub screen_reader: bool,
    pub volumes: Volumes,
    pub swap_channels: bool,
    /// The mixer sums both channels, and the game tells sides apart by pitch and order.
    pub mono: bool,
    /// For headphones: sided sounds and landmarks reach both ears, as they would round a head.
    pub binaural: bool,
    pub show_map: bool,
    pub parry_time: ParryTime,
    /// How late the player hears things, which the parry window allows for.
    pub latency_ms: Millis,
    pub spoken_echoes: bool,
    pub worn_steps: bool,
    pub beacon: bool,
    pub guidance: bool,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Settings {
            locale: None,
            voice: Voice::Female,
            speech_rate: 100,
            terse: false,
            screen_reader: false,
            volumes: Volumes::default(),
            swap_channels: false,
            mono: false,
            binaural: false,
            show_map: false,
            parry_time: ParryTime::Normal,
            latency_ms: 0,
            spoken_echoes: false,
            worn_steps: false,
            beacon: false,
            guidance: true,
            keys: Bindings::default(),
        }
    }
}

impl Settings {
    pub(crate) const MAX_LATENCY: Millis = 500;

    /// Reads a settings file. Numbers out of range move to the nearest allowed one.
    pub fn parse(bytes: &[u8]) -> Result<Settings, StoredError> {
        let mut settings: Settings = stored::decode(stored::read(bytes, SCHEMA)?)?;
        if !settings.keys.is_usable() {
            return Err(StoredError::Damaged("two actions share one key".into()));
        }
        settings.keep_in_range();
        Ok(settings)
    }

    pub(crate) fn keep_in_range(&mut self) {
        self.speech_rate = self.speech_rate.clamp(80, 250);
        self.latency_ms = self.latency_ms.min(Self::MAX_LATENCY);
        let Volumes { speech, effects, ambience, music } = &mut self.volumes;
        *speech = (*speech).clamp(Volumes::QUIETEST_SPEECH, Volumes::FULL);
        for volume in [effects, ambience, music] {
            *volume = (*volume).min(Volumes::FULL);
        }
    }

    /// The assists that are on, as replays name them.
    pub(crate) fn assists(&self) -> impl Iterator<Item = &'static str> + use<> {
        let all = [
            (self.parry_time == ParryTime::Long, "long_parry"),
            (self.parry_time == ParryTime::Untimed, "untimed_parry"),
            (self.spoken_echoes, "spoken_echoes"),
            (self.worn_steps, "worn_steps"),
            (self.beacon, "beacon"),
        ];
        all.into_iter().filter_map(|(is_on, name)| is_on.then_some(name))
    }

    pub fn to_json(&self) -> String {
        format!("{:#}\n", stored::encode(self, SCHEMA))
    }
}
