//! Which banks a project has, what goes in each, and how each cue is to be treated.

use std::collections::HashMap;

use cavern_audio::Loudness;
use cavern_project::{AudioFile, BankSettings, Codec, Project, Side, Sound, SoundKind};
use serde::Serialize;

use crate::cache::{Key, key_of};
use crate::stamps::Stamps;

const DEFAULT_QUALITY: f64 = 5.0;
/// Below this quality, Vorbis mixes the two channels' high frequencies.
const SEPARATE_CHANNELS_QUALITY: f64 = 6.0;

#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) enum BankKind {
    Voice,
    Sfx,
    Music,
}

/// Everything but the source's bytes that decides how a cue is rendered.
#[derive(Clone, Serialize)]
pub(crate) struct Recipe {
    pub kind: BankKind,
    /// The bank's target, plus the cue's `trim_db`.
    pub target: f64,
    pub ceiling: f64,
    pub sample_rate: u32,
    /// `None` for PCM.
    pub vorbis_quality: Option<f64>,
    /// 0 where there is no limiter.
    pub limiter_db: f64,
    pub trim_silence: bool,
    pub side: Option<Side>,
    /// `None` leaves it to the file.
    pub looped: Option<bool>,
}

impl Recipe {
    pub fn of_bank(kind: BankKind, bank: &BankSettings) -> Self {
        let quality = bank.quality.unwrap_or(DEFAULT_QUALITY);
        Self {
            kind,
            target: bank.lufs,
            ceiling: bank.true_peak,
            sample_rate: bank.sample_rate,
            vorbis_quality: (bank.codec == Codec::Vorbis).then_some(quality),
            limiter_db: bank.limiter_db.unwrap_or(0.0),
            trim_silence: bank.trim_silence.unwrap_or(kind == BankKind::Voice),
            side: None,
            looped: Some(false),
        }
    }

    fn for_sound(self, sound: &Sound, never_looped: bool) -> Self {
        let least_quality = sound.side.map_or(f64::MIN, |_| SEPARATE_CHANNELS_QUALITY);
        Self {
            target: self.target + sound.trim_db,
            vorbis_quality: self.vorbis_quality.map(|quality| quality.max(least_quality)),
            // A limiter would change the balance that a group is there to keep.
            limiter_db: if sound.group.is_some() { 0.0 } else { self.limiter_db },
            side: sound.side,
            looped: (sound.looped || never_looped).then_some(sound.looped),
            ..self
        }
    }

    pub fn measure(&self) -> Loudness {
        if self.kind == BankKind::Sfx { Loudness::Loudest100Ms } else { Loudness::Integrated }
    }
}

/// A cue that has a file.
pub(crate) struct Source<'a> {
    pub id: &'a str,
    pub file: &'a AudioFile,
    pub recipe: Recipe,
    pub group: Option<&'a str>,
    /// Names what comes of this content under this recipe.
    pub key: Key,
}

pub(crate) struct CuePlan<'a> {
    pub id: &'a str,
    pub caption: &'a str,
    pub source: Option<Source<'a>>,
}

pub(crate) struct BankPlan<'a> {
    /// The file's name, such as `voice-zh-female.bank`.
    pub name: String,
    pub settings: &'a BankSettings,
    pub cues: Vec<CuePlan<'a>>,
}

impl<'a> BankPlan<'a> {
    pub fn sources(&self) -> impl Iterator<Item = &Source<'a>> {
        self.cues.iter().filter_map(|cue| cue.source.as_ref())
    }

    /// Changes whenever the bank's bytes or its diagnostics could.
    pub fn key(&self, id_hash: u64) -> Key {
        let cues = self.cues.iter().map(|cue| {
            let source = cue.source.as_ref();
            (
                cue.id,
                cue.caption,
                source.map(|source| (source.key, source.group, &source.file.file)),
            )
        });
        key_of(&(id_hash, self.settings, cues.collect::<Vec<_>>()))
    }
}

pub(crate) fn banks<'a>(project: &'a Project, stamps: &mut Stamps) -> Vec<BankPlan<'a>> {
    let mut banks = Vec::from(SoundKind::ALL.map(|kind| sound_bank(project, kind)));
    banks.extend(voice_banks(project));

    let sources =
        banks.iter_mut().flat_map(|bank| &mut bank.cues).filter_map(|cue| cue.source.as_mut());
    let sources: Vec<_> = sources.collect();
    let files: Vec<_> =
        sources.iter().map(|source| (&*source.file.file, &*source.file.path)).collect();
    let hashes = stamps.hash_all(&files);
    for (source, hash) in sources.into_iter().zip(hashes) {
        hash.inspect(|hash| source.file.remember_hash(*hash));
        source.key = key_of(&(hash.map(|hash| hash.0), &source.recipe));
    }
    banks
}

fn sound_bank(project: &Project, kind: SoundKind) -> BankPlan<'_> {
    let banks = &project.sounds.banks;
    let (role, settings) = match kind {
        SoundKind::Sfx => (BankKind::Sfx, &banks.sfx),
        SoundKind::Music => (BankKind::Music, &banks.music),
    };
    let cues = project.sounds.of(kind).iter().map(|sound| {
        let (id, group) = (sound.id.as_str(), sound.group.as_deref());
        let recipe =
            Recipe::of_bank(role, settings).for_sound(sound, project.never_loops(kind, id));
        let source = |file| Source { id, file, recipe, group, key: Key::default() };
        CuePlan { id, caption: "", source: project.sound_file(kind, id).map(source) }
    });
    BankPlan { name: format!("{}.bank", kind.name()), settings, cues: cues.collect() }
}

fn voice_banks(project: &Project) -> Vec<BankPlan<'_>> {
    let (manifest, settings) = (&project.manifest, &project.sounds.banks.voice);
    let (mut banks, mut bank_of_voice) = (Vec::new(), HashMap::new());
    for locale in &manifest.locales {
        for gender in &manifest.genders {
            bank_of_voice.insert((locale.as_str(), gender.as_str()), banks.len());
            let name = format!("voice-{locale}-{gender}.bank");
            banks.push(BankPlan { name, settings, cues: Vec::new() });
        }
    }
    for take in project.takes() {
        let (id, recipe) = (take.line.id.as_str(), Recipe::of_bank(BankKind::Voice, settings));
        let source = |file| Source { id, file, recipe, group: None, key: Key::default() };
        let bank = &mut banks[bank_of_voice[&(take.locale, take.gender)]];
        bank.cues.push(CuePlan { id, caption: take.text(), source: take.audio.map(source) });
    }
    banks
}
