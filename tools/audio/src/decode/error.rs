use std::fmt;

use crate::spool::SpoolFailure;

/// Why a file cannot be used, and what to do. The caller adds the file's name.
#[derive(Debug)]
#[non_exhaustive]
pub enum DecodeError {
    /// The file could not be read.
    Io(std::io::Error),
    /// The file has no bytes.
    Empty,
    /// Git LFS has not fetched the file.
    LfsPointer,
    /// The file ends before its audio does.
    Truncated(String),
    /// The file breaks its format's rules.
    Malformed(String),
    /// The format or the codec is not one that is read.
    Unsupported(String),
    /// A sample is NaN, infinite or absurdly large.
    BadSample {
        /// Where the first such sample is.
        frame: usize,
        /// Its value.
        value: f32,
    },
    /// The file is past one of the stated limits.
    OverLimit(String),
    /// The temporary file of a long recording could not be written.
    Scratch(std::io::Error),
}

impl DecodeError {
    /// What is wrong, without the [fix](Self::fix).
    pub fn problem(&self) -> String {
        self.problem_and_fix().0
    }

    /// What to do about it, if that is known.
    pub fn fix(&self) -> Option<String> {
        self.problem_and_fix().1
    }

    fn problem_and_fix(&self) -> (String, Option<String>) {
        const AGAIN: &str = "export or copy it again";
        let (problem, fix) = match self {
            Self::Io(error) => return (format!("cannot read the file: {error}"), None),
            Self::Empty => ("the file is empty".into(), AGAIN),
            Self::LfsPointer => {
                ("this is a Git LFS pointer, not the audio".into(), "run `git lfs pull`")
            }
            Self::Truncated(cause) => (format!("the file is truncated ({cause})"), AGAIN),
            Self::Malformed(cause) => (format!("the file is damaged ({cause})"), AGAIN),
            Self::Unsupported(cause) => (cause.clone(), "export it as WAV or FLAC"),
            Self::BadSample { frame, value } => {
                (format!("the sample at frame {frame} is {value}"), "render the file again")
            }
            Self::OverLimit(limit) => (limit.clone(), "split, resample or mix it down to fit"),
            Self::Scratch(error) => match error.get_ref().and_then(|inner| inner.downcast_ref()) {
                Some(failure @ SpoolFailure { .. }) => (failure.problem(), SpoolFailure::FIX),
                None => return (error.to_string(), None),
            },
        };
        (problem, Some(fix.into()))
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.problem_and_fix() {
            (problem, Some(fix)) => write!(f, "{problem}; {fix}"),
            (problem, None) => f.write_str(&problem),
        }
    }
}

impl std::error::Error for DecodeError {}

pub(super) fn truncated(cause: &str) -> DecodeError {
    DecodeError::Truncated(cause.to_owned())
}

pub(super) fn end_is_missing() -> DecodeError {
    truncated("its end is missing")
}

pub(super) fn missing_frames(found: usize, promised: usize) -> DecodeError {
    DecodeError::Truncated(format!("it holds {found} of its {promised} frames"))
}

pub(super) fn malformed(cause: impl ToString) -> DecodeError {
    DecodeError::Malformed(cause.to_string())
}

pub(super) fn unread_coding(what: impl fmt::Display) -> DecodeError {
    DecodeError::Unsupported(format!("its coding is not read ({what})"))
}

pub(super) fn no_audio_track() -> DecodeError {
    DecodeError::Unsupported("it holds no audio track that can be read".into())
}

pub(super) fn from_symphonia(error: symphonia::core::errors::Error) -> DecodeError {
    use symphonia::core::errors::Error;
    match error {
        Error::IoError(error) if error.kind() == std::io::ErrorKind::UnexpectedEof => {
            end_is_missing()
        }
        Error::Unsupported(what) => unread_coding(what),
        Error::DecodeError(cause) => malformed(cause),
        other => malformed(other),
    }
}
