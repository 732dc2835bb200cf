//! `sounds.yaml`: bank settings, effects and music.
//!
//! A field is declared twice: in a shape, which says what may be written, and in a struct.

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize};

use crate::Diagnostic;
use crate::facts::{self, Facts};
use crate::layout::SOUNDS;
use crate::yaml::{self, Document, Field, Node, Shape};

const BANK: Shape = Shape::Record(&[
    Field::essential("lufs", Shape::Number(-70.0, 0.0)),
    Field::essential("true_peak", Shape::Number(-60.0, 0.0)),
    Field::essential("sample_rate", Shape::Integer(8_000, 192_000)),
    Field::essential("codec", Shape::OneOf(&["pcm", "vorbis"])),
    Field::optional("quality", Shape::Number(-1.0, 10.0)),
    Field::optional("limiter_db", Shape::Number(0.0, 24.0)),
    Field::optional("trim_silence", Shape::Bool),
    Field::optional("budget_mb", Shape::Number(0.0, 2_000.0)),
]);
const BANKS: Shape = Shape::Record(&[
    Field::optional("voice", BANK),
    Field::optional("sfx", BANK),
    Field::optional("music", BANK),
]);
const SOUND: Shape = Shape::Record(&[
    Field::essential("id", Shape::Name),
    Field::optional("side", Shape::OneOf(&facts::SIDES)),
    Field::optional("group", Shape::Name),
    Field::optional("trim_db", Shape::Number(-60.0, 24.0)),
    Field::optional("loop", Shape::Bool),
]);
pub(crate) const FILE: Shape = Shape::Record(&[
    Field::essential("schema", Shape::Version),
    Field::required("banks", BANKS),
    Field::optional("sfx", Shape::List(&SOUND)),
    Field::optional("music", Shape::List(&SOUND)),
    Field::optional("facts", facts::SHAPE),
]);

/// The whole of `sounds.yaml`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Sounds {
    /// How each bank is made.
    pub banks: Banks,
    /// The effects, in the order written.
    pub sfx: Vec<Sound>,
    /// The music, in the order written.
    pub music: Vec<Sound>,
}

/// The settings of each kind of bank.
#[derive(Clone, Debug, Deserialize)]
#[serde(default)]
pub struct Banks {
    /// For every locale and gender.
    pub voice: BankSettings,
    /// For effects.
    pub sfx: BankSettings,
    /// For music and ambience.
    pub music: BankSettings,
}

impl Default for Banks {
    fn default() -> Self {
        let bank = |lufs, sample_rate, codec| BankSettings {
            lufs,
            true_peak: -1.5,
            sample_rate,
            codec,
            quality: None,
            limiter_db: None,
            trim_silence: None,
            budget_mb: None,
        };
        Self {
            voice: bank(-18.0, 24_000, Codec::Vorbis),
            sfx: bank(-18.0, 48_000, Codec::Pcm),
            music: bank(-30.0, 48_000, Codec::Vorbis),
        }
    }
}

/// How the cues of one bank are levelled and stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BankSettings {
    /// The loudness target.
    pub lufs: f64,
    /// The ceiling, in dBTP.
    pub true_peak: f64,
    /// In hertz.
    pub sample_rate: u32,
    /// How samples are stored.
    pub codec: Codec,
    /// Vorbis quality, from −1 to 10.
    pub quality: Option<f64>,
    /// The most that the limiter may turn a peak down, in dB. Without it there is no limiter.
    pub limiter_db: Option<f64>,
    /// Whether leading and trailing silence is cut. Unless set, only voice is trimmed.
    pub trim_silence: Option<bool>,
    /// The most that one bank may weigh, in millions of bytes.
    pub budget_mb: Option<f64>,
}

/// How a bank stores its samples.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Codec {
    /// Uncompressed.
    Pcm,
    /// Ogg Vorbis.
    Vorbis,
}

/// The one channel that a sided effect sounds in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The first channel.
    Left,
    /// The second channel.
    Right,
}

/// The two lists of sounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoundKind {
    /// An effect.
    Sfx,
    /// Music or ambience.
    Music,
}

impl SoundKind {
    /// Both kinds.
    pub const ALL: [Self; 2] = [Self::Sfx, Self::Music];

    /// The name of its list, its folder and its bank.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Sfx => "sfx",
            Self::Music => "music",
        }
    }

    /// The folder of its source files.
    pub fn folder(self) -> String {
        format!("raw-audio/{}", self.name())
    }
}

/// An effect or a piece of music.
#[derive(Clone, Debug, Deserialize)]
pub struct Sound {
    /// Also the stem of its file.
    pub id: String,
    /// The channel that must hold all its energy. `front` and `behind` have no such channel.
    #[serde(default, deserialize_with = "channel")]
    pub side: Option<Side>,
    /// Sounds of one group get one gain, set by the loudest.
    pub group: Option<String>,
    /// An offset from the bank's target.
    #[serde(default)]
    pub trim_db: f64,
    /// Whether it repeats without a seam.
    #[serde(default, rename = "loop")]
    pub looped: bool,
    /// Where `sounds.yaml` has its ID.
    #[serde(skip)]
    pub line: u32,
}

fn channel<'de, D: Deserializer<'de>>(side: D) -> Result<Option<Side>, D::Error> {
    match Option::<String>::deserialize(side)?.as_deref() {
        Some("left") => Ok(Some(Side::Left)),
        Some("right") => Ok(Some(Side::Right)),
        Some("front" | "behind") | None => Ok(None),
        Some(other) => Err(serde::de::Error::unknown_variant(other, &facts::SIDES)),
    }
}

impl Sound {
    /// Points a diagnostic at this entry.
    pub fn locate(&self, problem: Diagnostic) -> Diagnostic {
        problem.at(SOUNDS, self.line).with_id(&self.id)
    }
}

/// For each [`SoundKind`], the IDs that are given `loop: false`.
pub(crate) type NeverLooped = [HashSet<String>; 2];

impl Sounds {
    pub(crate) fn read(
        root: &Path,
        problems: &mut Vec<Diagnostic>,
    ) -> Option<(Self, NeverLooped, Facts)> {
        if !root.join(SOUNDS).exists() {
            return Some(Default::default());
        }
        let Document::<Self> { mut value, outline } = yaml::read(root, SOUNDS, &FILE, problems)?;
        let mut never_looped = NeverLooped::default();
        for (sounds, kind) in [&mut value.sfx, &mut value.music].into_iter().zip(SoundKind::ALL) {
            let nodes = outline.get(kind.name()).map_or(&[][..], Node::items);
            for (sound, node) in sounds.iter_mut().zip(nodes) {
                sound.line = node.line_of("id");
                if !sound.looped && node.get("loop").is_some() {
                    never_looped[kind as usize].insert(sound.id.clone());
                }
            }
        }
        let facts = Facts::read(&outline).map_err(|problem| problems.push(problem));
        Some((value, never_looped, facts.unwrap_or_default()))
    }

    /// The sounds of one kind.
    pub fn of(&self, kind: SoundKind) -> &[Sound] {
        match kind {
            SoundKind::Sfx => &self.sfx,
            SoundKind::Music => &self.music,
        }
    }
}
