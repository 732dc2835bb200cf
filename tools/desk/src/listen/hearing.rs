//! Getting transcripts from an engine.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use cavern_project::{Diagnostic, Hash, Project, Take};
use rayon::prelude::*;
use serde::Serialize;

use super::compare::compare;
use super::glossary::Glossaries;
use super::request::{Request, write_take};
use super::transcripts::{Transcript, Transcripts};
use crate::{BatchProgress, Engine, Result, engine};

/// An interruption loses no more than this many transcripts.
const SAVE_EVERY: usize = 32;

#[derive(Serialize)]
struct Job<'a> {
    #[serde(flatten)]
    request: Request<'a>,
    #[serde(skip)]
    take: Take<'a>,
}

/// One engine at work on a project.
pub(super) struct Hearing<'a> {
    pub transcripts: Transcripts,
    root: &'a Path,
    engine: &'a Engine,
    identity: Hash,
    progress: &'a dyn BatchProgress,
}

impl<'a> Hearing<'a> {
    pub fn begin(
        project: &'a Project,
        engine: &'a Engine,
        progress: &'a dyn BatchProgress,
    ) -> Self {
        let (transcripts, identity) = Transcripts::by(project, engine);
        Self { transcripts, root: &project.root, engine, identity, progress }
    }

    /// Has every take heard quickly, and then with care those that seem to differ from the script.
    pub fn complete(&mut self, takes: &[Take], glossaries: &Glossaries) -> Result<Vec<Diagnostic>> {
        let unheard = |take: &&Take| take.audio.is_some() && self.transcripts.find(take).is_none();
        let unheard: Vec<_> = takes.iter().filter(unheard).copied().collect();
        let mut problems = self.hear(&unheard, false)?;
        let doubtful = |take: &&Take| {
            let quick = self.transcripts.find(take).filter(|found| !found.careful);
            let glossary = glossaries.of_locale(take.locale);
            quick.is_some_and(|found| compare(take.text(), &found.heard, glossary).errors > 0)
        };
        let doubtful: Vec<_> = takes.iter().filter(doubtful).copied().collect();
        problems.extend(self.hear(&doubtful, true)?);
        Ok(problems)
    }

    fn hear(&mut self, takes: &[Take], careful: bool) -> Result<Vec<Diagnostic>> {
        if takes.is_empty() {
            return Ok(Vec::new());
        }
        let workspace = engine::workspace(self.root)?;
        let (jobs, mut problems): (Vec<_>, Vec<_>) =
            takes.par_iter().enumerate().partition_map(|(index, take)| {
                let job = job(take, careful, workspace.path().join(format!("{index}.wav")));
                job.map_or_else(
                    |cause| rayon::iter::Either::Right(not_heard(take, &cause)),
                    rayon::iter::Either::Left,
                )
            });
        let mut waiting: HashMap<_, _> =
            jobs.iter().map(|job| (&job.request.key, &job.take)).collect();
        let mut answers = self.engine.start("whisper_engine.py", workspace.path(), &jobs)?;
        self.progress.start(jobs.len());
        while let Some(answer) = answers.next().inspect_err(|_| self.transcripts.save())? {
            let Some(take) = waiting.remove(&answer.key) else { continue };
            if let Some(heard) = answer.heard {
                let careful = careful || answer.careful == Some(true);
                self.transcripts.insert(take, Transcript { heard, engine: self.identity, careful });
            } else {
                problems.push(not_heard(take, answer.error.as_deref().unwrap_or("no transcript")));
            }
            self.progress.advance();
            if waiting.len() % SAVE_EVERY == 0 {
                self.transcripts.save();
            }
        }
        self.transcripts.save();
        let skipped = jobs.iter().filter(|job| waiting.contains_key(&job.request.key));
        problems.extend(skipped.map(|job| not_heard(&job.take, "the engine skipped it")));
        Ok(problems)
    }
}

fn job<'a>(take: &Take<'a>, careful: bool, audio: PathBuf) -> std::result::Result<Job<'a>, String> {
    let seconds = write_take(take, &audio)?;
    let digits = take.speech().contains(|c: char| c.is_ascii_digit());
    let key = take.key().to_string();
    let request =
        Request { key, locale: take.locale, audio, seconds, digits, careful, alternatives: false };
    Ok(Job { request, take: *take })
}

fn not_heard(take: &Take, cause: &str) -> Diagnostic {
    take.line.locate(engine::failed(format!("cannot transcribe {}: {cause}", take.key())))
}
