//! Checking the readings and tones of Mandarin takes, which a recognizer's transcript does not show.

mod jobs;
mod syllable;

use std::collections::{BTreeMap, HashMap, HashSet};

use cavern_project::{Diagnostic, Project, Take, TakeKey};
use serde::{Deserialize, Serialize};

pub use jobs::Scope;
pub use syllable::Syllable;

use crate::{BatchProgress, Engine, Error, Result, engine};

/// What was found.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct TonesReport {
    /// The totals by locale.
    pub locales: BTreeMap<String, Tally>,
    /// Each take that has a syllable to check.
    pub takes: Vec<Checked>,
    /// The wrong readings and tones, and the takes that could not be checked.
    pub diagnostics: Vec<Diagnostic>,
}

/// Counts of what was checked.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Tally {
    /// Takes with a syllable to check.
    pub takes: usize,
    /// Those syllables.
    pub syllables: usize,
    /// Syllables that are given a reading which they cannot have.
    pub wrong_readings: usize,
    /// Syllables whose pitch is like another tone.
    pub wrong_tones: usize,
    /// Syllables with too little pitch to judge.
    pub unjudged: usize,
}

/// One take's syllables.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Checked {
    /// Which take.
    #[serde(flatten)]
    pub key: TakeKey,
    /// What it should say.
    pub text: String,
    /// Those that were checked.
    pub syllables: Vec<Syllable>,
}

#[derive(Deserialize)]
struct Answer {
    key: String,
    error: Option<String>,
    syllables: Option<Vec<Syllable>>,
}

/// Checks those of `takes` that are Mandarin and have audio.
pub fn check(
    project: &Project,
    takes: &[Take],
    scope: Scope,
    engine: &Engine,
    progress: &dyn BatchProgress,
) -> Result<TonesReport> {
    let takes: Vec<_> = takes.iter().copied().filter(jobs::is_checkable).collect();
    if takes.is_empty() {
        let message = "none of the chosen takes is Mandarin (`zh`) with audio; \
                       `cavern-tools coverage` shows which takes there are";
        return Err(Error::Usage(message.into()));
    }
    let workspace = engine::workspace(&project.root)?;
    let (jobs, mut failures) = jobs::prepare(project, &takes, scope, workspace.path());
    let mut running = engine.start("tones_engine.py", workspace.path(), &jobs)?;
    progress.start(takes.len());
    let mut answers = HashMap::new();
    while let Some(Answer { key, error, syllables }) = running.next_as()? {
        failures.extend(error.map(|cause| (key.clone(), cause)));
        answers.extend(syllables.map(|syllables| (key, syllables)));
        progress.advance();
    }
    let (mut report, mut lines) = (TonesReport::default(), HashSet::new());
    for take in &takes {
        let key = take.key().to_string();
        let Some(syllables) = answers.remove(&key) else {
            let cause = failures.get(&key).map_or("the engine skipped it", String::as_str);
            let problem = engine::failed(format!("cannot check {key}: {cause}"));
            report.diagnostics.push(take.line.locate_text(take.locale, problem));
            continue;
        };
        // A reading belongs to the line, so one of its takes reports it for all.
        if lines.insert((take.locale, &take.line.id)) {
            report.diagnostics.extend(syllables.iter().filter_map(|one| one.wrong_reading(take)));
        }
        report.add(take, syllables);
    }
    Ok(report)
}

impl TonesReport {
    fn add(&mut self, take: &Take, syllables: Vec<Syllable>) {
        let tally = self.locales.entry(take.locale.into()).or_default();
        if syllables.is_empty() {
            return;
        }
        tally.takes += 1;
        for syllable in &syllables {
            let wrong_tone = syllable.wrong_tone(take);
            tally.syllables += 1;
            tally.wrong_readings += usize::from(syllable.correction.is_some());
            tally.wrong_tones += usize::from(wrong_tone.is_some());
            tally.unjudged += usize::from(syllable.heard.is_none());
            self.diagnostics.extend(wrong_tone);
        }
        self.takes.push(Checked { key: take.key(), text: take.text().into(), syllables });
    }
}
