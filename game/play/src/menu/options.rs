//! The settings as the menu sees them: switches, and values chosen from a list.

use cavern_rules::Mode;
use cues::Line;

use crate::game::Game;
use crate::launch::Launch;
use crate::{Locale, ParryTime, Settings, Voice, Volumes};

/// A setting with two values, which a tap flips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Switch {
    Voice,
    Language,
    Mode,
    Terse,
    Reader,
    Swap,
    Mono,
    Map,
    SpokenEchoes,
    WornSteps,
    Beacon,
    Guidance,
}

impl Switch {
    fn flag(self, settings: &mut Settings) -> Option<(Line, &mut bool)> {
        Some(match self {
            Switch::Voice | Switch::Language | Switch::Mode => return None,
            Switch::Terse => (Line::SetTerse, &mut settings.terse),
            Switch::Reader => (Line::SetReader, &mut settings.screen_reader),
            Switch::Swap => (Line::SetSwap, &mut settings.swap_channels),
            Switch::Mono => (Line::SetMono, &mut settings.mono),
            Switch::Map => (Line::SetMap, &mut settings.show_map),
            Switch::SpokenEchoes => (Line::SetSpokenEcho, &mut settings.spoken_echoes),
            Switch::WornSteps => (Line::SetWornSteps, &mut settings.worn_steps),
            Switch::Beacon => (Line::SetBeacon, &mut settings.beacon),
            Switch::Guidance => (Line::SetGuidance, &mut settings.guidance),
        })
    }

    /// Its name and its value.
    pub fn label(self, game: &Game) -> [Line; 2] {
        let mut settings = game.audio.settings.clone();
        let is_male = settings.voice == Voice::Male;
        let is_deep = game.launch.mode(&game.save.meta) == Mode::Deep;
        match (self.flag(&mut settings), self) {
            (Some((name, is_on)), _) => [name, if *is_on { Line::ValOn } else { Line::ValOff }],
            (_, Switch::Voice) => {
                [Line::SetVoice, if is_male { Line::ValMale } else { Line::ValFemale }]
            }
            (_, Switch::Mode) => {
                [Line::DeepMode, if is_deep { Line::DeepTitle } else { Line::DeepClassic }]
            }
            _ => [Line::SetLanguage, Line::ValLanguage],
        }
    }

    pub fn flip(self, game: &mut Game) {
        let (locale, mode) = (game.audio.locale(), game.launch.mode(&game.save.meta));
        let settings = &mut game.audio.settings;
        match (self.flag(settings), self) {
            (Some((_, is_on)), _) => *is_on = !*is_on,
            (_, Switch::Voice) => {
                settings.voice = other(settings.voice, [Voice::Female, Voice::Male])
            }
            (_, Switch::Mode) => {
                let mode = Some(other(mode, [Mode::Classic, Mode::Deep]));
                (game.launch.mode, game.save.meta.mode) = (mode, mode);
                return game.store();
            }
            _ => settings.locale = Some(other(locale, [Locale::Zh, Locale::En])),
        }
        game.apply_settings();
    }
}

fn other<T: Copy + PartialEq>(value: T, [first, second]: [T; 2]) -> T {
    if value == first { second } else { first }
}

/// A setting with a list of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dial {
    Rate,
    Parry,
    Tier,
    Speech,
    Effects,
    Ambience,
    Music,
}

const RATES: [(u16, Line); 6] = [
    (80, Line::ValRate80),
    (100, Line::ValRate100),
    (125, Line::ValRate125),
    (150, Line::ValRate150),
    (200, Line::ValRate200),
    (250, Line::ValRate250),
];
const PARRIES: [(ParryTime, Line); 3] = [
    (ParryTime::Normal, Line::ValParryNormal),
    (ParryTime::Long, Line::ValParryLong),
    (ParryTime::Untimed, Line::ValParryUntimed),
];

impl Dial {
    pub fn name(self) -> Line {
        match self {
            Dial::Rate => Line::SetRate,
            Dial::Parry => Line::SetParry,
            Dial::Tier => Line::DeepTier,
            Dial::Speech => Line::SetVolumeSpeech,
            Dial::Effects => Line::SetVolumeEffects,
            Dial::Ambience => Line::SetVolumeAmbience,
            Dial::Music => Line::SetVolumeMusic,
        }
    }

    /// The values on offer: places in a table, tiers, or steps of volume.
    pub fn range(self, game: &Game) -> std::ops::RangeInclusive<u8> {
        match self {
            Dial::Rate => 0..=RATES.len() as u8 - 1,
            Dial::Parry => 0..=PARRIES.len() as u8 - 1,
            Dial::Tier => {
                1..=Launch::deepest_tier(&game.content, &game.save.meta).max(self.get(game))
            }
            Dial::Speech => Volumes::QUIETEST_SPEECH..=Volumes::FULL,
            Dial::Effects | Dial::Ambience | Dial::Music => 0..=Volumes::FULL,
        }
    }

    pub fn get(self, game: &Game) -> u8 {
        let settings = &game.audio.settings;
        match self {
            Dial::Rate => {
                let distance =
                    |place: &u8| RATES[usize::from(*place)].0.abs_diff(settings.speech_rate);
                self.range(game).min_by_key(distance).unwrap_or(0)
            }
            Dial::Parry => settings.parry_time as u8,
            Dial::Tier => game.launch.tier(&game.content, &game.save.meta),
            Dial::Speech => settings.volumes.speech,
            Dial::Effects => settings.volumes.effects,
            Dial::Ambience => settings.volumes.ambience,
            Dial::Music => settings.volumes.music,
        }
    }

    pub fn set(self, game: &mut Game, value: u8) {
        let settings = &mut game.audio.settings;
        match self {
            Dial::Rate => settings.speech_rate = RATES[usize::from(value)].0,
            Dial::Parry => settings.parry_time = PARRIES[usize::from(value)].0,
            Dial::Tier => {
                (game.save.meta.tier, game.launch.tier) = (value, game.launch.tier.map(|_| value));
                return game.store();
            }
            Dial::Speech => settings.volumes.speech = value,
            Dial::Effects => settings.volumes.effects = value,
            Dial::Ambience => settings.volumes.ambience = value,
            Dial::Music => settings.volumes.music = value,
        }
        game.apply_settings();
    }

    pub fn say(self, game: &Game, value: u8) -> Vec<Line> {
        match self {
            Dial::Rate => vec![RATES[usize::from(value)].1],
            Dial::Parry => vec![PARRIES[usize::from(value)].1],
            _ => game.audio.number(value),
        }
    }
}
