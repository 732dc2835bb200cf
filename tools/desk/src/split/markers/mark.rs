//! One marker, from any source.

use std::ops::Range;

use cavern_project::Diagnostic;

pub(super) const MAX_MARKS: usize = 100_000;
/// No more of a name is read, here or in a WAV.
const MAX_NAME_BYTES: usize = 4096;

#[derive(Clone, Debug)]
pub(in crate::split) struct Mark {
    /// Empty for a point.
    pub seconds: Range<f64>,
    pub name: String,
    /// In its file, if that is text.
    pub line: Option<u32>,
}

impl Mark {
    pub(super) fn on_line(line: u32, seconds: Range<f64>, name: &str) -> Result<Self, Diagnostic> {
        if seconds.end < seconds.start {
            return Err(bad_line(line, "the marker ends before it starts", "correct its times"));
        }
        let name = name.trim();
        let name = name[..name.floor_char_boundary(MAX_NAME_BYTES)].into();
        Ok(Self { seconds, name, line: Some(line) })
    }
}

pub(super) fn bad_markers(message: impl Into<String>, fix: &str) -> Diagnostic {
    Diagnostic::error("bad-markers", message).with_fix(fix)
}

pub(super) fn bad_line(line: u32, message: impl Into<String>, fix: &str) -> Diagnostic {
    Diagnostic { line: Some(line), ..bad_markers(message, fix) }
}
