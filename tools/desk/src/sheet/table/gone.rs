//! Lines that a table has lost.

use cavern_project::Diagnostic;
use serde::Serialize;

use crate::sheet::problems::some_of;

/// A line that its table no longer has.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Gone {
    /// The line.
    pub id: String,
    /// The game's own name for it.
    pub key: String,
}

impl Gone {
    pub(in crate::sheet) fn warning(gone: &[Self]) -> Option<Diagnostic> {
        let keys = some_of(gone.iter().map(|line| format!("`{:.80}`", line.key)));
        let message = match gone.len() {
            0 => return None,
            1 => format!("the line {keys} has gone from the table, and stays in the script"),
            n => format!("{n} lines have gone from the table, and stay in the script: {keys}"),
        };
        let fix = "delete each from its pack, or move it to deprecated.yaml";
        Some(Diagnostic::warning("gone-line", message).with_fix(fix))
    }
}
