//! What is known of one take.

use serde::{Deserialize, Serialize};

use crate::{Hash, Line, words};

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

/// What is known of a take. It holds only for the audio that it was written for.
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

    /// Whether the take was made from the words that the line has now.
    pub fn fits(&self, line: &Line, locale: &str) -> bool {
        let pronounced = |say: Option<&String>| say.map(|say| words::composed(say));
        // The stored hash is not compared, as version 1 gave "we'll" and "well" the same one.
        words::sound_alike(&self.wording, line.text_in(locale))
            && (self.origin != Origin::Scratch
                || pronounced(self.say.as_ref()) == pronounced(line.say.get(locale)))
    }
}
