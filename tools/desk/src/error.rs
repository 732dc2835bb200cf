//! Why a piece of work stopped.

use std::fmt;

use cavern_project::Diagnostic;

/// The result of work at the desk.
pub type Result<T> = std::result::Result<T, Error>;

/// Why a piece of work stopped.
#[derive(Debug)]
pub enum Error {
    /// The request is incomplete, or names something that the project lacks.
    Usage(String),
    /// The files are at fault.
    Content(Vec<Diagnostic>),
}

impl From<Diagnostic> for Error {
    fn from(problem: Diagnostic) -> Self {
        Self::Content(vec![problem])
    }
}

impl From<Vec<Diagnostic>> for Error {
    fn from(problems: Vec<Diagnostic>) -> Self {
        Self::Content(problems)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Usage(message) => f.write_str(message),
            Self::Content(problems) => {
                let lines: Vec<_> = problems.iter().map(Diagnostic::to_string).collect();
                f.write_str(&lines.join("\n"))
            }
        }
    }
}

impl std::error::Error for Error {}
