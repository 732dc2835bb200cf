//! One problem, where it is, and how to mend it.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

/// Whether a problem stops a build.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The command fails.
    Error,
    /// The command goes on.
    Warning,
}

/// A problem in a project. It is also the error type of whatever reads or writes one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnostic {
    /// The rule's fixed name, such as `missing-take`.
    pub rule: Cow<'static, str>,
    /// Whether it stops a build.
    pub severity: Severity,
    /// What is wrong.
    pub message: Box<str>,
    /// Relative to the project, written with `/`.
    pub file: Option<String>,
    /// Starts at 1.
    pub line: Option<u32>,
    /// The line or sound concerned.
    pub id: Option<String>,
    /// What to do about it.
    pub fix: Option<Box<str>>,
}

impl Diagnostic {
    /// A problem that makes the command fail.
    pub fn error(rule: &'static str, message: impl Into<String>) -> Self {
        let (rule, message) = (rule.into(), message.into().into());
        Self {
            rule,
            severity: Severity::Error,
            message,
            file: None,
            line: None,
            id: None,
            fix: None,
        }
    }

    /// A problem that the command can go on with.
    pub fn warning(rule: &'static str, message: impl Into<String>) -> Self {
        Self::error(rule, message).error_if(false)
    }

    /// Makes this an error if `strict`, and otherwise a warning.
    pub fn error_if(self, strict: bool) -> Self {
        Self { severity: if strict { Severity::Error } else { Severity::Warning }, ..self }
    }

    /// Names the file.
    pub fn in_file(self, file: impl Into<String>) -> Self {
        Self { file: Some(file.into()), ..self }
    }

    /// Names the file and the line in it.
    pub fn at(self, file: impl Into<String>, line: u32) -> Self {
        Self { line: Some(line), ..self.in_file(file) }
    }

    /// Names the line or sound.
    pub fn with_id(self, id: impl Into<String>) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// Says what to do.
    pub fn with_fix(self, fix: impl Into<String>) -> Self {
        Self { fix: Some(fix.into().into()), ..self }
    }

    /// Whether this makes the command fail.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}:{line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, _) => {}
        }
        let severity = if self.is_error() { "error" } else { "warning" };
        write!(f, "{severity}[{}]: {}", self.rule, self.message)?;
        self.fix.iter().try_for_each(|fix| write!(f, "\n  fix: {fix}"))
    }
}

impl std::error::Error for Diagnostic {}
