/// Why a file cannot be used, and what to do. The caller adds the file's name.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The file could not be read.
    #[error("cannot read the file: {0}")]
    Io(std::io::Error),
    /// The file has no bytes.
    #[error("the file is empty; export or copy it again")]
    Empty,
    /// Git LFS has not fetched the file.
    #[error("this is a Git LFS pointer, not the audio; run `git lfs pull`")]
    LfsPointer,
    /// The file ends before its audio does.
    #[error("the file is truncated ({0}); export or copy it again")]
    Truncated(String),
    /// The file breaks its format's rules.
    #[error("the file is damaged ({0}); export or copy it again")]
    Malformed(String),
    /// The format or the codec is not one that is read.
    #[error("{0}; export it as WAV or FLAC")]
    Unsupported(String),
    /// A sample is NaN, infinite or absurdly large.
    #[error("the sample at frame {frame} is {value}; render the file again")]
    BadSample {
        /// Where the first such sample is.
        frame: usize,
        /// Its value.
        value: f32,
    },
    /// The file is past one of the stated limits.
    #[error("{0}")]
    OverLimit(String),
    /// The temporary file of a long recording could not be written.
    #[error("{0}")]
    Scratch(std::io::Error),
}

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

pub(super) fn unread_coding(what: impl std::fmt::Display) -> DecodeError {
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
