//! Having a speech recognizer say what is in each take, and holding that against the script.

mod compare;
mod glossary;
mod hearing;
mod leftovers;
mod likeness;
mod request;
mod source;
mod transcripts;
mod units;

use std::collections::BTreeMap;

use cavern_project::{Diagnostic, Project, Take, TakeKey};
use serde::Serialize;

pub(crate) use glossary::Glossaries;
pub(crate) use likeness::{Likeness, letters};
pub(crate) use request::{Request, write_audio, write_take};
pub(crate) use source::EngineSource;
pub(crate) use transcripts::Transcripts;

use crate::faults::Leftover;
use crate::{BatchProgress, Engine, Result};
use compare::Comparison;
use hearing::Hearing;

/// What was heard.
#[derive(Debug, Default, Serialize)]
pub struct ListenReport {
    /// The totals by locale.
    pub locales: BTreeMap<String, Tally>,
    /// Each take that was transcribed.
    pub takes: Vec<Heard>,
    /// The takes that say something else, and those that could not be heard.
    pub diagnostics: Vec<Diagnostic>,
}

/// Another name for [`ListenReport`].
pub type Report = ListenReport;

/// A unit is a word, or a syllable of Chinese.
#[derive(Debug, Default, Serialize)]
pub struct Tally {
    /// Takes transcribed.
    pub takes: usize,
    /// Takes with an error.
    pub misheard_takes: usize,
    /// Units in their texts.
    pub units: usize,
    /// Units changed, added or dropped.
    pub errors: usize,
}

/// One take's transcript.
#[derive(Debug, Serialize)]
pub struct Heard {
    /// Which take.
    #[serde(flatten)]
    pub key: TakeKey,
    /// What it should say.
    pub text: String,
    /// What the recognizer wrote.
    pub heard: String,
    /// Units in the text.
    pub units: usize,
    /// Units changed, added or dropped.
    pub errors: usize,
}

/// Transcribes the takes that this engine has not heard before, and judges all of them.
pub fn listen(
    project: &Project,
    takes: &[Take],
    engine: &Engine,
    progress: &dyn BatchProgress,
) -> Result<ListenReport> {
    let mut hearing = Hearing::begin(project, engine, progress);
    let glossaries = Glossaries::of(project);
    let diagnostics = hearing.complete(takes, &glossaries)?;
    let mut report = ListenReport { diagnostics, ..ListenReport::default() };
    for take in takes {
        let Some(heard) = hearing.transcripts.of(take) else { continue };
        let comparison = compare::compare(take.text(), heard, glossaries.of_locale(take.locale));
        report.diagnostics.extend(judge(project, take, heard, &comparison));
        report.diagnostics.extend(leftover(take, heard, &glossaries));
        let (units, errors) = (comparison.units.len(), comparison.errors);
        let tally = report.locales.entry(take.locale.into()).or_default();
        tally.takes += 1;
        tally.misheard_takes += usize::from(errors > 0);
        tally.units += units;
        tally.errors += errors;
        let (text, heard) = (take.text().into(), heard.into());
        report.takes.push(Heard { key: take.key(), text, heard, units, errors });
    }
    Ok(report)
}

/// What is wrong with a take that was heard as `heard`, if anything.
pub(crate) fn fault(
    project: &Project,
    take: &Take,
    heard: &str,
    glossaries: &Glossaries,
) -> Option<Diagnostic> {
    let comparison = compare::compare(take.text(), heard, glossaries.of_locale(take.locale));
    let problem = judge(project, take, heard, &comparison)?;
    let named = if problem.is_error() { None } else { leftover(take, heard, glossaries) };
    Some(named.unwrap_or(problem))
}

/// The slate, false start or second read that the words show.
fn leftover(take: &Take, heard: &str, glossaries: &Glossaries) -> Option<Diagnostic> {
    let found = leftovers::find(take.text(), heard, glossaries.of_locale(take.locale))?;
    let what = match found {
        Leftover::DoubleRead => "the line more than once",
        Leftover::Slate => "a slate before the line",
        Leftover::FalseStart => "a false start before the line",
        Leftover::OnlyAStart => "only the start of the line",
    };
    let warning = found.warning(format!("heard {what}: \"{heard}\""));
    Some(warning.in_file(&take.audio?.file).with_id(&take.line.id))
}

fn judge(
    project: &Project,
    take: &Take,
    heard: &str,
    comparison: &Comparison,
) -> Option<Diagnostic> {
    if comparison.errors == 0 {
        return None;
    }
    let both = format!("heard \"{heard}\" for \"{}\"", take.speech());
    let phrases = project.retired_phrases(take.locale);
    let retired = phrases.iter().find(|(_, phrase, _)| compare::contains(heard, phrase));
    let mut key_words = project.manifest.key_words.get(take.locale).into_iter().flatten();
    let problem = if let Some((line, phrase, _)) = retired {
        let message = format!("{both}; \"{phrase}\" was retired with `{}`", line.id);
        Diagnostic::error("retired-wording", message)
    } else if let Some(word) = key_words.find(|word| comparison.lost(word)) {
        Diagnostic::error("misheard-key-word", format!("{both}, without the key word \"{word}\""))
    } else {
        Diagnostic::warning("misheard-take", both)
    };
    let fix = if take.is_scratch() {
        "listen; if it is unclear, reword the line or give it a `say`"
    } else {
        "listen; if it is wrong, reject it, and if only a spelling differs, add it to `glossary`"
    };
    Some(problem.in_file(&take.audio?.file).with_id(&take.line.id).with_fix(fix))
}
