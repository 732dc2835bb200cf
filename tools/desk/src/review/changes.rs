//! The changes that the page asks for, and taking them back.

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

use cavern_project::{Hash, Review, Status, TakeKey, Trim, Verdict, files};
use cavern_serve::StatusCode;
use serde::Deserialize;

use super::data;
use super::refusal::{Refusal, Reply};
use crate::faults::faults;
use crate::filing::LockedProject;
use crate::measure::Measures;
use crate::reads::{Booth, Done, WHOLE_FILE};
use crate::{Error, decision, engine};

/// How many changes can be taken back.
const MAX_UNDOS: usize = 2000;

/// The take that a change is for, and how the page last saw it.
#[derive(Deserialize)]
pub(super) struct Target {
    pub take: String,
    pub rev: Option<Hash>,
    /// Names only the audio and the words. Programs that predate `rev` send this.
    pub seen: Option<Hash>,
}

#[derive(Deserialize)]
pub(super) struct Decision {
    #[serde(flatten)]
    target: Target,
    /// `None` clears the decision.
    verdict: Option<Verdict>,
    #[serde(default)]
    note: String,
    read: Option<u32>,
    #[serde(default)]
    accept_stale: bool,
}

#[derive(Deserialize)]
pub(super) struct Choice {
    #[serde(flatten)]
    target: Target,
    read: u32,
}

#[derive(Deserialize)]
pub(super) struct Points {
    #[serde(flatten)]
    target: Target,
    read: u32,
    trim: Option<Trim>,
}

#[derive(Deserialize)]
pub(super) struct Undo {
    undo: String,
}

/// A change that was carried out, or that had been already.
pub(super) struct Made {
    pub key: TakeKey,
    /// Takes it back. There is none where nothing changed.
    pub undo: Option<String>,
}

/// The latest changes, each under a name that a later server will not use again.
#[derive(Default)]
pub(super) struct Changes(Mutex<VecDeque<(String, Done)>>);

impl Changes {
    pub fn decide(&self, root: &Path, decision: Decision) -> Reply<Made> {
        let Decision { target, verdict, note, read, accept_stale } = decision;
        let review = verdict.map(|verdict| Review { verdict, note: note.trim().into() });
        let name = if note.trim().is_empty() { "needs-note" } else { "long-note" };
        let refusal = |why| Refusal::new(StatusCode::BAD_REQUEST, name, why);
        review.iter().try_for_each(decision::check_note).map_err(refusal)?;
        self.make(root, &target, |booth| Ok(booth.decide(read, review.as_ref(), accept_stale)?))
    }

    pub fn select(&self, root: &Path, Choice { target, read }: Choice) -> Reply<Made> {
        self.make(root, &target, |booth| Ok(booth.select(read)?))
    }

    pub fn trim(&self, root: &Path, Points { target, read, trim }: Points) -> Reply<Made> {
        let points = trim.map_or(WHOLE_FILE, |trim| [Some(trim.start), Some(trim.end)]);
        self.make(root, &target, |booth| Ok(booth.trim(Some(read), points)?))
    }

    /// Files a WAV from the microphone as a new read.
    pub fn record(&self, root: &Path, target: &Target, wav: &[u8]) -> Reply<Made> {
        let refusal = |why: &str| Refusal::new(StatusCode::BAD_REQUEST, "bad-recording", why);
        // Before decoding, since a small file of another format can hold hours.
        if !wav.starts_with(b"RIFF") {
            return Err(refusal("the recording is not a WAV file"));
        }
        let decoded = cavern_audio::decode(wav).map_err(|error| refusal(&error.problem()))?;
        let workspace = engine::workspace(root).map_err(Error::from)?;
        let path = workspace.path().join("recording.wav");
        std::fs::write(&path, wav)
            .map_err(|error| Error::from(files::write_error(path.to_string_lossy(), &error)))?;
        self.make(root, target, |booth| {
            let findings = cavern_pipeline::judge_take(booth.project(), &decoded);
            if let Some(error) = findings.iter().find(|finding| finding.is_error()) {
                return Err(refusal(&error.message));
            }
            let take = booth.take();
            let is_suspect = !faults(&Measures::of(&decoded.audio), &take.speech()).is_empty();
            let is_selected = !(is_suspect && take.status() == Status::Approved);
            booth.add(path.clone(), Hash::of(wav), is_selected);
            Ok(())
        })
    }

    pub fn undo(&self, root: &Path, Undo { undo }: Undo) -> Reply<Made> {
        let done = self.done().iter().find(|(name, _)| *name == undo).map(|(_, done)| done.clone());
        let why = "That change is too old to take back, or the server has been started again.";
        let done = done.ok_or_else(|| Refusal::new(StatusCode::GONE, "no-undo", why))?;
        let mut booth = open(root, done.key())?;
        booth.undo(&done)?;
        booth.save()?;
        Ok(Made { key: done.key().clone(), undo: None })
    }

    fn make(
        &self,
        root: &Path,
        target: &Target,
        work: impl FnOnce(&mut Booth) -> Reply<()>,
    ) -> Reply<Made> {
        let key = TakeKey::parse(&target.take).ok_or_else(Refusal::changed)?;
        let mut booth = open(root, &key)?;
        let take = booth.take();
        let is_as_shown = match (target.rev, target.seen) {
            (Some(rev), _) => rev == data::revision(booth.project(), &take),
            (None, Some(seen)) if Some(seen) == data::seen(&take) => true,
            (None, Some(_)) => return Err(Refusal::changed()),
            (None, None) => return Err(Refusal::request(StatusCode::BAD_REQUEST, "Send `rev`.")),
        };
        let result = work(&mut booth);
        // A change that is sent again, after its answer was lost, finds nothing left to do.
        if !is_as_shown && (result.is_err() || booth.has_changes()) {
            return Err(Refusal::changed());
        }
        result?;
        Ok(Made { key, undo: booth.save()?.map(|done| self.remember(done)) })
    }

    fn remember(&self, done: Done) -> String {
        let (name, mut all) = (format!("{:016x}", RandomState::new().hash_one(0)), self.done());
        all.truncate(MAX_UNDOS - 1);
        all.push_front((name.clone(), done));
        name
    }

    fn done(&self) -> MutexGuard<'_, VecDeque<(String, Done)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn open(root: &Path, key: &TakeKey) -> Reply<Booth> {
    let locked = LockedProject::begin(root)?;
    locked.project.take(key).ok_or_else(Refusal::changed)?;
    Ok(Booth::open(locked, key)?)
}
