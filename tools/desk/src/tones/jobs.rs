//! What the tone engine is sent.

use std::borrow::Cow;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use cavern_project::{Project, Take};
use rayon::iter::Either;
use rayon::prelude::*;
use serde::Serialize;

use crate::engine;
use crate::listen::write_take;

/// A voice's range is learned from at most this many of its takes.
const SAMPLE_TAKES: usize = 40;

/// The syllables whose tones are checked. Every reading is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scope {
    /// Directions, numbers and the manifest's key words.
    Vital,
    /// All that have a tone.
    All,
}

#[derive(Serialize)]
pub(super) struct Job<'a> {
    key: String,
    audio: PathBuf,
    text: Cow<'a, str>,
    say: Cow<'a, str>,
    synthetic: bool,
    voice: String,
    /// Whether the voice's range is learned from it.
    sample: bool,
    /// Whether it is to be answered.
    wanted: bool,
    all: bool,
    key_words: &'a [String],
}

pub(super) fn is_checkable(take: &Take) -> bool {
    let locale = take.locale.to_lowercase();
    let mut parts = locale.split(['-', '_']);
    // The Chinese of Hong Kong and Macao is spoken as Cantonese.
    take.audio.is_some()
        && matches!(parts.next(), Some("zh" | "cmn"))
        && !parts.any(|part| matches!(part, "hk" | "mo" | "yue"))
}

/// An actor and the synthesizer that stands in for them are two voices.
fn voice(take: &Take) -> String {
    let origin = if take.is_scratch() { "scratch" } else { "recorded" };
    format!("{}/{}/{origin}", take.locale, take.gender)
}

/// The jobs for `wanted`, and by key the causes for which any has none.
///
/// The samples are drawn from the whole project, so that no verdict depends on what was chosen.
pub(super) fn prepare<'a>(
    project: &'a Project,
    wanted: &[Take<'a>],
    scope: Scope,
    folder: &Path,
) -> (Vec<Job<'a>>, HashMap<String, String>) {
    let mut voices: BTreeMap<_, Vec<_>> = wanted.iter().map(|t| (voice(t), Vec::new())).collect();
    for take in project.takes().filter(is_checkable) {
        voices.entry(voice(&take)).and_modify(|takes| takes.push(take));
    }
    let wanted: HashSet<_> = wanted.iter().map(Take::key).collect();
    let takes = voices.values().flat_map(|takes| {
        let step = takes.len().div_ceil(SAMPLE_TAKES);
        takes.iter().enumerate().map(move |(index, take)| (take, index % step == 0))
    });
    let takes = takes.map(|(take, sample)| (take, sample, wanted.contains(&take.key())));
    let takes: Vec<_> = takes.filter(|(_, sample, wanted)| *sample || *wanted).collect();
    takes.into_par_iter().enumerate().partition_map(|(index, (take, sample, wanted))| {
        let (key, audio) = (take.key().to_string(), folder.join(format!("{index}.wav")));
        if let Err(cause) = write_take(take, &audio) {
            return Either::Right((key, cause));
        }
        Either::Left(Job {
            key,
            audio,
            text: take.speech(),
            say: engine::say(take),
            synthetic: take.is_scratch(),
            voice: voice(take),
            sample,
            wanted,
            all: scope == Scope::All,
            key_words: project.manifest.key_words.get(take.locale).map_or(&[], Vec::as_slice),
        })
    })
}
