//! One stretch of a session, and what it was found to be.

use std::ops::Range;

use cavern_project::TakeKey;
use serde::Serialize;

/// What a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Kind {
    /// Surely a read of its line.
    Read,
    /// Perhaps a read of its line.
    Doubtful,
    /// The announcement of a take.
    Slate,
    /// The beginning of a line, broken off.
    FalseStart,
    /// Words that are not in the script.
    Talk,
    /// Sound with no words.
    Noise,
    /// A read of a line that the filters leave out.
    OtherLine,
    /// A marker whose name means nothing here.
    Unknown,
}

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::Read,
        Self::Doubtful,
        Self::Slate,
        Self::FalseStart,
        Self::Talk,
        Self::Noise,
        Self::OtherLine,
        Self::Unknown,
    ];

    /// As labels and lists write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Doubtful => "doubtful",
            Self::Slate => "slate",
            Self::FalseStart => "false start",
            Self::Talk => "talk",
            Self::Noise => "noise",
            Self::OtherLine => "other line",
            Self::Unknown => "unknown",
        }
    }

    /// Whether it is delivered as a take, and not set aside.
    pub fn is_take(self) -> bool {
        matches!(self, Self::Read | Self::Doubtful)
    }
}

/// One stretch of a session.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Piece {
    /// In seconds of the session.
    pub start: f64,
    /// In seconds of the session.
    pub end: f64,
    /// What it is.
    pub kind: Kind,
    /// Its path in the delivery, written with `/`.
    pub file: String,
    /// Whose take it is, unless it is set aside.
    #[serde(flatten)]
    pub take: Option<TakeKey>,
    /// Its number among that line's takes.
    pub number: Option<u32>,
    /// The name of its marker.
    pub label: Option<String>,
    /// What the recognizer wrote.
    pub heard: Option<String>,
    /// The reason for its kind.
    pub why: String,
    /// Carries its label's `_SELECT`, `_PU` or `_alt` on to the import.
    #[serde(skip)]
    pub(super) suffix: &'static str,
}

impl Piece {
    pub(super) fn new(seconds: Range<f64>, kind: Kind, why: impl Into<String>) -> Self {
        let (Range { start, end }, why, file) = (seconds, why.into(), String::new());
        Self {
            start,
            end,
            kind,
            file,
            take: None,
            number: None,
            label: None,
            heard: None,
            why,
            suffix: "",
        }
    }
}

/// A time as editors show it, such as `12:05.3`.
pub fn clock(seconds: f64) -> String {
    let tenths = (seconds * 10.0).round() as u64;
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// The frames of some seconds.
pub(super) fn frames(seconds: &Range<f64>, session: &cavern_audio::SessionFile) -> Range<usize> {
    let frame = |time: f64| (time * f64::from(session.sample_rate())).round() as usize;
    frame(seconds.start).min(session.frames())..frame(seconds.end).min(session.frames())
}
