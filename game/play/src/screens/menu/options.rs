//! The settings as the menu sees them: switches, and values chosen from a list.

use cavern_rules::{Kit, Mode};
use cues::Line;

use crate::context::Context;
use crate::language::Locale;
use crate::names;
use crate::settings::{ParryTime, Settings, Voice, Volumes};

/// A setting with a few values, which a tap goes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Switch {
    Voice,
    Language,
    Mode,
    Terse,
    Reader,
    Swap,
    Mono,
    Binaural,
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
            Switch::Binaural => (Line::SetBinaural, &mut settings.binaural),
            Switch::Map => (Line::SetMap, &mut settings.show_map),
            Switch::SpokenEchoes => (Line::SetSpokenEcho, &mut settings.spoken_echoes),
            Switch::WornSteps => (Line::SetWornSteps, &mut settings.worn_steps),
            Switch::Beacon => (Line::SetBeacon, &mut settings.beacon),
            Switch::Guidance => (Line::SetGuidance, &mut settings.guidance),
        })
    }

    /// Its name and its value.
    pub fn label(self, cx: &Context) -> [Line; 2] {
        let mut settings = cx.settings().clone();
        let is_male = settings.voice == Voice::Male;
        let is_deep = cx.career().mode() == Mode::Deep;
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

    /// What a player who has just switched it on needs to know.
    pub fn advice(self, cx: &Context) -> &'static [Line] {
        let Settings { mono, binaural, screen_reader, .. } = *cx.settings();
        match self {
            Switch::Mono if mono && binaural => &[Line::SetupMono, Line::SetupBinauralMono],
            Switch::Mono if mono => &[Line::SetupMono],
            Switch::Binaural if mono && binaural => &[Line::SetupBinauralMono],
            Switch::Reader if screen_reader => &[Line::SetupReader],
            _ => &[],
        }
    }

    pub fn flip(self, cx: &mut Context) {
        if self == Switch::Mode {
            let mode = next(cx.career().mode(), Mode::ALL);
            cx.career_mut().choose_mode(mode);
            return cx.store();
        }
        let locale = cx.locale();
        cx.change_settings(|settings| match self.flag(settings) {
            Some((_, is_on)) => *is_on = !*is_on,
            None if self == Switch::Voice => settings.voice = next(settings.voice, Voice::ALL),
            None => settings.locale = Some(next(locale, Locale::ALL)),
        });
    }
}

/// The one after `value`, and after the last the first.
fn next<T: Copy + PartialEq>(value: T, all: &[T]) -> T {
    let place = all.iter().position(|other| *other == value).map_or(0, |place| place + 1);
    all[place % all.len()]
}

/// A setting with a list of values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dial {
    Rate,
    Parry,
    Tier,
    Kit,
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

/// The plain start, and each kit that is open.
fn kits(cx: &Context) -> Vec<Option<Kit>> {
    [None].into_iter().chain(cx.career().open_kits().into_iter().map(Some)).collect()
}

impl Dial {
    pub fn name(self) -> Line {
        match self {
            Dial::Rate => Line::SetRate,
            Dial::Parry => Line::SetParry,
            Dial::Tier => Line::DeepTier,
            Dial::Kit => Line::KitTitle,
            Dial::Speech => Line::SetVolumeSpeech,
            Dial::Effects => Line::SetVolumeEffects,
            Dial::Ambience => Line::SetVolumeAmbience,
            Dial::Music => Line::SetVolumeMusic,
        }
    }

    /// The values on offer: places in a table, tiers, or steps of volume.
    pub fn range(self, cx: &Context) -> std::ops::RangeInclusive<u8> {
        match self {
            Dial::Rate => 0..=RATES.len() as u8 - 1,
            Dial::Parry => 0..=PARRIES.len() as u8 - 1,
            Dial::Tier => 1..=cx.career().deepest_tier().max(self.get(cx)),
            Dial::Kit => 0..=cx.career().open_kits().len() as u8,
            Dial::Speech => Volumes::QUIETEST_SPEECH..=Volumes::FULL,
            Dial::Effects | Dial::Ambience | Dial::Music => 0..=Volumes::FULL,
        }
    }

    pub fn get(self, cx: &Context) -> u8 {
        let settings = cx.settings();
        match self {
            Dial::Rate => {
                let distance =
                    |place: &u8| RATES[usize::from(*place)].0.abs_diff(settings.speech_rate);
                self.range(cx).min_by_key(distance).unwrap_or(0)
            }
            Dial::Parry => settings.parry_time as u8,
            Dial::Tier => cx.career().tier(),
            Dial::Kit => {
                kits(cx).iter().position(|kit| *kit == cx.career().kit()).unwrap_or(0) as u8
            }
            Dial::Speech => settings.volumes.speech,
            Dial::Effects => settings.volumes.effects,
            Dial::Ambience => settings.volumes.ambience,
            Dial::Music => settings.volumes.music,
        }
    }

    pub fn set(self, cx: &mut Context, value: u8) {
        match self {
            Dial::Rate => cx.change_settings(|to| to.speech_rate = RATES[usize::from(value)].0),
            Dial::Parry => cx.change_settings(|to| to.parry_time = PARRIES[usize::from(value)].0),
            Dial::Tier => {
                cx.career_mut().choose_tier(value);
                cx.store();
            }
            Dial::Kit => {
                let kit = kits(cx)[usize::from(value)];
                cx.career_mut().choose_kit(kit);
                cx.store();
            }
            Dial::Speech => cx.change_settings(|to| to.volumes.speech = value),
            Dial::Effects => cx.change_settings(|to| to.volumes.effects = value),
            Dial::Ambience => cx.change_settings(|to| to.volumes.ambience = value),
            Dial::Music => cx.change_settings(|to| to.volumes.music = value),
        }
    }

    pub fn say(self, cx: &Context, value: u8) -> Vec<Line> {
        match self {
            Dial::Rate => vec![RATES[usize::from(value)].1],
            Dial::Parry => vec![PARRIES[usize::from(value)].1],
            Dial::Kit => names::deep::kit(kits(cx)[usize::from(value)]),
            _ => cx.locale().number(value),
        }
    }
}
