//! Synthetic takes, which stand in until an actor's arrive.

use std::borrow::Cow;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use cavern_project::{Diagnostic, Hash, LockEntry, Origin, Project, Status, Take};
use serde::Serialize;

use crate::engine::{self, Answer};
use crate::filing::{LockedProject, NewTake};
use crate::{BatchProgress, Engine, Result};

const VORBIS_QUALITY: f32 = 6.0;
/// The most work that an interruption can lose.
const SAVE_EVERY: Duration = Duration::from_secs(3);

/// What a run did.
#[derive(Debug, Default, Serialize)]
pub struct ScratchReport {
    /// Takes that were filed.
    pub made: usize,
    /// The takes that could not be made, and why.
    pub diagnostics: Vec<Diagnostic>,
}

/// Another name for [`ScratchReport`].
pub type Report = ScratchReport;

#[derive(Serialize)]
struct Job<'a> {
    key: String,
    id: &'a str,
    locale: &'a str,
    gender: &'a str,
    speaker: Option<&'a str>,
    /// The speaker's place in the cast, by which an engine can give each a voice of its own.
    part: Option<usize>,
    text: Cow<'a, str>,
    say: Cow<'a, str>,
    direction: Option<&'a str>,
    voice: Option<&'a String>,
    out: PathBuf,
    #[serde(skip)]
    take: Take<'a>,
}

/// Whether a take is missing, or synthetic and out of date. With `again`, any synthetic take is.
pub fn is_wanted(project: &Project, take: &Take, again: bool) -> bool {
    let recast = || {
        let spoke = take.entry().and_then(|entry| entry.voice.as_ref());
        cast(project, take).is_some_and(|voice| Some(voice) != spoke)
    };
    !take.speech().trim().is_empty()
        && (take.audio.is_none()
            || take.is_scratch() && (again || take.status() == Status::Stale || recast()))
}

fn cast<'a>(project: &'a Project, take: &Take) -> Option<&'a String> {
    project.manifest.scratch_voices.get(take.locale)?.get(take.gender)
}

/// Has an engine speak `takes` in one batch, and files them as they come. No recording is touched.
pub fn make(
    project: &Project,
    takes: &[Take],
    engine: &Engine,
    progress: &dyn BatchProgress,
) -> Result<ScratchReport> {
    let mut report = ScratchReport::default();
    if takes.is_empty() {
        return Ok(report);
    }
    let workspace = engine::workspace(&project.root)?;
    let jobs: Vec<_> = (takes.iter().enumerate())
        .map(|(index, take)| job(project, take, workspace.path().join(format!("{index}.wav"))))
        .collect();
    let mut waiting: HashMap<_, _> = jobs.iter().map(|job| (job.key.as_str(), job)).collect();
    let mut answers = engine.start("kokoro_engine.py", workspace.path(), &jobs)?;
    progress.start(jobs.len());
    let (mut ready, mut saved) = (Vec::new(), Instant::now());
    let ending = loop {
        let answer = match answers.next() {
            Ok(Some(answer)) => answer,
            ending => break ending.err(),
        };
        let Some(job) = waiting.remove(answer.key.as_str()) else { continue };
        match encode(job, answer) {
            Ok(arrival) => ready.push(arrival),
            Err(cause) => report.diagnostics.push(not_made(job, &cause)),
        }
        progress.advance();
        if saved.elapsed() >= SAVE_EVERY {
            report.made += save(&project.root, std::mem::take(&mut ready))?;
            saved = Instant::now();
        }
    };
    report.made += save(&project.root, ready)?;
    match ending {
        Some(failure) => report.diagnostics.push(failure),
        None => {
            let skipped = jobs.iter().filter(|job| waiting.contains_key(job.key.as_str()));
            report.diagnostics.extend(skipped.map(|job| not_made(job, "the engine skipped it")));
        }
    }
    Ok(report)
}

fn job<'a>(project: &'a Project, take: &Take<'a>, out: PathBuf) -> Job<'a> {
    Job {
        key: take.key().to_string(),
        id: &take.line.id,
        locale: take.locale,
        gender: take.gender,
        speaker: take.line.speaker.as_deref(),
        part: project.cast.speakers().iter().position(|speaker| speaker.id == take.gender),
        text: take.speech(),
        say: engine::say(take),
        direction: take.line.direction.as_deref(),
        voice: cast(project, take),
        out,
        take: *take,
    }
}

fn not_made(job: &Job, cause: &str) -> Diagnostic {
    let problem = engine::failed(format!("cannot make {}: {cause}", job.key));
    job.take.line.locate_text(job.locale, problem)
}

/// Turns the engine's file into Ogg Vorbis, which is small enough to commit.
fn encode(job: &Job, answer: Answer) -> std::result::Result<NewTake, Box<str>> {
    fn text(cause: impl ToString) -> Box<str> {
        cause.to_string().into()
    }
    answer.error.map_or(Ok(()), |error| Err(text(error)))?;
    let audio = cavern_audio::decode_file(&job.out).map_err(text)?.audio;
    if audio.is_silent() {
        return Err("the engine's audio is silent".into());
    }
    let bytes = cavern_audio::encode_ogg(&audio, VORBIS_QUALITY).map_err(text)?;
    std::fs::write(&job.out, &bytes).map_err(text)?;
    let entry = LockEntry::new(Origin::Scratch, job.take.line, job.locale, Hash::of(&bytes));
    let entry = LockEntry { voice: job.voice.cloned().or(answer.voice), ..entry };
    Ok(NewTake {
        key: job.take.key(),
        entry,
        source: job.out.clone(),
        extension: "ogg".into(),
        answers_sheet: false,
    })
}

fn save(root: &Path, mut ready: Vec<NewTake>) -> Result<usize> {
    let mut locked = LockedProject::begin(root)?;
    // A recording may have been imported while the engine spoke.
    ready.retain(|arrival| {
        let take = locked.project.take(&arrival.key);
        take.is_some_and(|take| take.audio.is_none() || take.is_scratch())
    });
    locked.file(&ready)?;
    Ok(ready.len())
}
