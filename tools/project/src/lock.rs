//! `takes.lock`: what each take was made from, and what the director said of it.
//!
//! A take is one line, its key and then JSON. Blank lines part them, so that Git can merge changes
//! to neighbours.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::files::{self, WriteGuard};
use crate::layout::LOCK;
use crate::{Diagnostic, Hash, Line, TakeKey};

const LIMIT_MB: u64 = 256;
const HEADER: &str =
    "# Written by cavern-tools: each take's origin, hashes and review.\nschema: 1\n";

/// Who spoke a take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// A speech engine.
    Scratch,
    /// An actor.
    Recorded,
}

/// A director's decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Fit to ship.
    Approved,
    /// To be recorded again.
    Rejected,
}

/// A decision, with the director's words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The decision.
    pub verdict: Verdict,
    /// For a rejection, what the actor should change.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
}

/// What is known of a take. It holds only while the file's hash is `audio`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LockEntry {
    /// Who spoke it.
    pub origin: Origin,
    /// The line's text when the take was made.
    pub wording: String,
    /// The [`Line::text_hash`] of that text.
    pub text: Hash,
    /// The hash of the file.
    pub audio: Hash,
    /// For a scratch take, the pronunciation that the engine was given in place of the text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub say: Option<String>,
    /// For a scratch take, the engine's voice.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub voice: Option<String>,
    /// The decision on this audio for this text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub review: Option<Review>,
    /// While a take is being replaced, the entry of the file that is on its way out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<Box<Self>>,
}

impl LockEntry {
    /// The entry for a take of a line as it now reads.
    pub fn new(origin: Origin, line: &Line, locale: &str, audio: Hash) -> Self {
        let say = line.say.get(locale).filter(|_| origin == Origin::Scratch).cloned();
        let (wording, text) = (line.text_in(locale).into(), line.text_hash(locale));
        Self { origin, wording, text, audio, say, voice: None, review: None, previous: None }
    }
}

/// The whole of `takes.lock`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lock {
    /// In the order of the file.
    pub entries: BTreeMap<TakeKey, LockEntry>,
}

impl Lock {
    /// Reads a project's lock file. A project without one has an empty lock.
    pub fn read(root: &Path) -> Result<Self, Diagnostic> {
        match files::read_limited(&root.join(LOCK), LIMIT_MB) {
            Ok(bytes) => {
                Self::parse(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}'))
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(files::read_error(LOCK, &error)),
        }
    }

    fn parse(text: &str) -> Result<Self, Diagnostic> {
        let mut entries = BTreeMap::new();
        for (line, number) in text.lines().map(str::trim).zip(1..) {
            let bad = |message: String, fix| {
                Diagnostic::error("bad-lock", message).at(LOCK, number).with_fix(fix)
            };
            let restore = "restore the file from version control, or delete this line";
            let (name, value) = line.split_once(": ").unwrap_or((line, ""));
            if line.is_empty() || line.starts_with('#') || line == "schema: 1" {
                continue;
            } else if name == "schema" {
                return Err(bad(
                    format!("the file has version {value}, not 1"),
                    "upgrade cavern-tools",
                ));
            } else if line.starts_with("<<<<<<<") {
                let fix = "keep one line for each take, and remove the markers";
                return Err(bad("a merge conflict is unresolved".into(), fix));
            }
            let key = TakeKey::parse(name)
                .ok_or_else(|| bad("the line is no take's entry".into(), restore))?;
            let entry = serde_json::from_str(value)
                .map_err(|error| bad(format!("the entry of {key} is damaged: {error}"), restore))?;
            if entries.insert(key, entry).is_some() {
                return Err(bad(format!("{name} has two entries"), "keep one"));
            }
        }
        Ok(Self { entries })
    }

    /// Replaces the project's lock file in one step.
    pub fn write(&self, root: &Path, _guard: &WriteGuard) -> Result<(), Diagnostic> {
        let write = || {
            let mut text = String::from(HEADER);
            for (key, entry) in &self.entries {
                text += &format!("\n{key}: {}\n", serde_json::to_string(entry)?);
            }
            files::write_atomic(&root.join(LOCK), text.as_bytes())
        };
        write().map_err(|error| files::write_error(LOCK, &error))
    }
}
