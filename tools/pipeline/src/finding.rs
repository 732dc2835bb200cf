//! What can be wrong with a source, and how each is told.

use std::io;
use std::ops::Range;

use cavern_audio::DecodeError;
use cavern_project::{Diagnostic, Side};
use serde::{Deserialize, Serialize};

use crate::plan::Source;

/// A shorter silence before an effect may well be meant, as when it is to follow another.
pub(crate) const LATE_START_MS: usize = 150;

/// A problem with a source. It names no file, so that it holds for any file of this content.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Finding {
    /// The file could not be read just now, or changed while it was.
    Unavailable(Failure),
    Undecodable(Failure),
    Unencodable(String),
    /// A temporary file failed.
    TempFileFailed(Failure),
    Silent,
    /// By the filters and fades.
    Silenced,
    TooManyChannels(usize),
    /// At the bank's rate.
    TooLong,
    WrongSide {
        wanted: Side,
        found: String,
    },
    BadLoop {
        points: Range<usize>,
        frames: usize,
    },
    OneChannel(Side),
    LoopClick(f64),
    /// What is wrong with the marked loop.
    IgnoredLoop(String),
    LoopGap,
    /// As a share of full scale.
    Offset(f32),
    /// The decibels lost in mono.
    OutOfPhase(f64),
    /// In dBFS.
    RoomTone(f64),
    LateStart,
}

/// Why a file could not be used, and what to do.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Failure {
    pub problem: String,
    pub fix: String,
}

impl Finding {
    /// Whether the same content might fare better next time, so that this must not be cached.
    pub fn is_transient(&self) -> bool {
        matches!(self, Self::Unavailable(_) | Self::Unencodable(_) | Self::TempFileFailed(_))
    }

    pub fn diagnostic(&self, source: &Source) -> Diagnostic {
        self.unplaced().in_file(&source.file.file).with_id(source.id)
    }

    /// The diagnostic, with no file and no ID.
    pub fn unplaced(&self) -> Diagnostic {
        let (error, warning) = (Diagnostic::error, Diagnostic::warning);
        let (diagnostic, fix) = match self {
            Self::Unavailable(failure) | Self::Undecodable(failure) => {
                (error("unreadable-audio", failure.problem.clone()), failure.fix.as_str())
            }
            Self::TempFileFailed(failure) => {
                (error("cannot-write", failure.problem.clone()), failure.fix.as_str())
            }
            Self::Unencodable(cause) => (
                error("cannot-encode", cause.clone()),
                "give the bank a usual `sample_rate` in sounds.yaml, or `codec: pcm`",
            ),
            Self::Silent => (
                error("silent-audio", "the file is silent: nothing in it reaches -60 dBFS".into()),
                "export it again, and check that the track is not muted",
            ),
            Self::Silenced => (
                error("silent-audio", "after its filters and fades, nothing in it reaches -60 dBFS".into()),
                "lower `high_pass_hz`, or shorten the fades, of its bank or its speaker",
            ),
            Self::TooManyChannels(count) => (
                error(
                    "too-many-channels",
                    format!("the file has {count} channels, and a bank holds one or two"),
                ),
                "export it as mono or stereo",
            ),
            Self::TooLong => (
                error("over-limit", "at its bank's rate it is over 268 million samples".into()),
                "split it, or lower the bank's `sample_rate` in sounds.yaml",
            ),
            Self::WrongSide { wanted, found } => (
                error(
                    "wrong-side",
                    format!("it must sound on the {} alone, but {found}", name(*wanted)),
                ),
                "export it as mono, or with the other channel silent, or change its `side` in sounds.yaml",
            ),
            Self::BadLoop { points: Range { start, end }, frames } => (
                error(
                    "bad-loop",
                    format!("its loop, frames {start} to {end}, is not inside its {frames} frames"),
                ),
                "set the loop again in an editor, or remove it",
            ),
            Self::OneChannel(side) => (
                warning(
                    "one-channel-take",
                    format!(
                        "the take is on the {} channel only, and is centred in the bank",
                        name(*side)
                    ),
                ),
                "export it as mono",
            ),
            Self::LoopClick(db) => (
                warning("loop-click", format!("the loop clicks at its seam, at {db:.0} dBFS")),
                "crossfade its end into its start, or move the loop points",
            ),
            Self::IgnoredLoop(why) => (
                warning("ignored-loop", format!("the loop marked in the file {why}, so it is not used")),
                "mark an endless forward loop in an editor, remove the mark, or say `loop: false` in sounds.yaml",
            ),
            Self::LoopGap => (
                warning("loop-gap", "the file does not state the silence that its encoder added, so the loop has a gap".into()),
                "export it from the original as WAV, FLAC or Ogg Vorbis",
            ),
            Self::Offset(offset) => (
                warning("dc-offset", format!("the wave is off centre by {:.2}% of full scale, which is removed in the bank", offset.abs() * 100.0)),
                "remove the DC offset in an editor, and check the recorder's input",
            ),
            Self::OutOfPhase(db) => (
                warning("out-of-phase", format!("its channels oppose each other, so it loses {db:.0} dB in one ear or on one speaker")),
                "invert one channel, or export only one of them as mono",
            ),
            Self::RoomTone(db) => (
                warning("room-tone", format!("the take holds only steady noise at {db:.0} dBFS, which the build raises to the level of speech")),
                "check that it is the right file, and that the right microphone was recorded",
            ),
            Self::LateStart => (
                warning("late-start", format!("its first {LATE_START_MS} ms are silent, so the effect will sound late")),
                "cut the silence off in an editor, or give the bank `trim_silence: true`",
            ),
        };
        diagnostic.with_fix(fix)
    }
}

pub(crate) fn name(side: Side) -> &'static str {
    match side {
        Side::Left => "left",
        Side::Right => "right",
    }
}

impl From<DecodeError> for Finding {
    fn from(error: DecodeError) -> Self {
        let failure = |usual_fix: &str| Failure {
            problem: error.problem(),
            fix: error.fix().unwrap_or_else(|| usual_fix.into()),
        };
        match error {
            DecodeError::Io(_) => Self::Unavailable(failure("check that you may read it")),
            DecodeError::Scratch(_) => Self::TempFileFailed(failure("try again")),
            _ => Self::Undecodable(failure("export it again")),
        }
    }
}

/// Once a source is decoded, the only files are temporary ones.
impl From<io::Error> for Finding {
    fn from(error: io::Error) -> Self {
        DecodeError::Scratch(error).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_semicolon_in_a_cause_is_not_taken_for_a_fix() {
        let found = Finding::from(DecodeError::Io(io::Error::other("busy; locked"))).unplaced();
        assert_eq!(&*found.message, "cannot read the file: busy; locked");
        assert_eq!(found.fix.as_deref(), Some("check that you may read it"));
    }
}
