//! One line in one locale and gender, and how far along it is.

use std::fmt;

use serde::Serialize;

use crate::{AudioFile, Line, LockEntry, Origin, Verdict, layout};

/// Names a take. It is written `<locale>/<gender>/<id>`, like the take's path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct TakeKey {
    /// The language.
    pub locale: String,
    /// The voice.
    pub gender: String,
    /// The line.
    pub id: String,
}

impl TakeKey {
    /// The key of these three names.
    pub fn new(locale: &str, gender: &str, id: &str) -> Self {
        Self { locale: locale.into(), gender: gender.into(), id: id.into() }
    }

    /// Reads `<locale>/<gender>/<id>`.
    pub fn parse(text: &str) -> Option<Self> {
        let (locale, rest) = text.split_once('/')?;
        let (gender, id) = rest.split_once('/')?;
        Some(Self::new(locale, gender, id))
    }

    /// The take's file, relative to the project and without an extension.
    pub fn stem(&self) -> String {
        format!("{}/{self}", layout::VOICE)
    }
}

impl fmt::Display for TakeKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.locale, self.gender, self.id)
    }
}

/// Where a take stands: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// There is no file.
    Missing,
    /// The words have changed since it was made.
    Stale,
    /// The director asked for it again.
    Rejected,
    /// The director passed this audio for these words.
    Approved,
    /// A speech engine made it.
    Scratch,
    /// It waits for review.
    Recorded,
}

impl Status {
    /// Every status, in the order in which they apply.
    pub const ALL: [Self; 6] =
        [Self::Missing, Self::Stale, Self::Rejected, Self::Approved, Self::Scratch, Self::Recorded];

    /// As reports write it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Missing => "missing",
            Self::Stale => "stale",
            Self::Rejected => "rejected",
            Self::Approved => "approved",
            Self::Scratch => "scratch",
            Self::Recorded => "recorded",
        }
    }

    /// Whether the take has yet to be made, or to be made again.
    pub const fn needs_recording(self) -> bool {
        matches!(self, Self::Missing | Self::Stale | Self::Rejected)
    }
}

/// A take that the manifest calls for, whether or not it exists.
#[derive(Clone, Copy, Debug)]
pub struct Take<'a> {
    /// What it says.
    pub line: &'a Line,
    /// Its language.
    pub locale: &'a str,
    /// Its voice.
    pub gender: &'a str,
    /// Its file.
    pub audio: Option<&'a AudioFile>,
    pub(crate) locked: Option<&'a LockEntry>,
}

impl<'a> Take<'a> {
    /// Its name.
    pub fn key(&self) -> TakeKey {
        TakeKey::new(self.locale, self.gender, &self.line.id)
    }

    /// The words that it should say.
    pub fn text(&self) -> &'a str {
        self.line.text_in(self.locale)
    }

    /// Its entry in `takes.lock`, unless the audio has been replaced since that was written.
    pub fn entry(&self) -> Option<&'a LockEntry> {
        let (locked, hash) = (self.locked?, self.audio?.hash()?);
        [locked].into_iter().chain(locked.previous.as_deref()).find(|entry| entry.audio == hash)
    }

    /// Whether a speech engine made the file that is there now.
    pub fn is_scratch(&self) -> bool {
        self.entry().is_some_and(|entry| entry.origin == Origin::Scratch)
    }

    /// Where it stands. This reads the file, unless its hash is already known.
    pub fn status(&self) -> Status {
        let Some(entry) = self.entry() else {
            return if self.audio.is_some() { Status::Recorded } else { Status::Missing };
        };
        let scratch = entry.origin == Origin::Scratch;
        let reworded =
            entry.wording != self.text() && entry.text != self.line.text_hash(self.locale);
        let respelled = scratch && entry.say.as_ref() != self.line.say.get(self.locale);
        match entry.review.as_ref().map(|review| review.verdict) {
            _ if reworded || respelled => Status::Stale,
            Some(Verdict::Rejected) => Status::Rejected,
            Some(Verdict::Approved) => Status::Approved,
            None if scratch => Status::Scratch,
            None => Status::Recorded,
        }
    }
}
