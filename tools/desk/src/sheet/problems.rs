//! A sheet's errors and warnings, up to a limit.

use cavern_project::Diagnostic;

/// The limit on errors, and separately on warnings. Past it the sheet is plainly the wrong one, and
/// suggesting IDs is slow.
const MAX_LISTED: usize = 200;
/// How many rows or columns one message names.
const MAX_NAMED: usize = 12;

pub(super) type Checked<T = ()> = Result<T, Diagnostic>;

#[derive(Default)]
pub(super) struct SheetProblems {
    listed: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
}

impl SheetProblems {
    pub fn push(&mut self, problem: Diagnostic) {
        let count = if problem.is_error() { &mut self.errors } else { &mut self.warnings };
        *count += 1;
        if *count <= MAX_LISTED {
            self.listed.push(problem);
        }
    }

    /// Adds a warning about a whole worksheet, which those about its rows must not crowd out.
    pub fn push_summary(&mut self, warning: Diagnostic) {
        if self.listed.len() < 4 * MAX_LISTED {
            self.listed.push(warning);
        } else {
            self.push(warning);
        }
    }

    pub fn has_errors(&self) -> bool {
        self.errors > 0
    }

    /// Whether to stop reading.
    pub fn is_full(&self) -> bool {
        self.errors >= MAX_LISTED
    }

    pub fn into_list(mut self) -> Vec<Diagnostic> {
        if self.warnings > MAX_LISTED {
            let message = format!("{} more warnings are not listed", self.warnings - MAX_LISTED);
            self.listed.push(Diagnostic::warning("bad-sheet", message));
        }
        if self.is_full() {
            let message = format!("reading stopped after {MAX_LISTED} errors");
            self.listed.push(bad_sheet(message, "mend them and run again"));
        }
        self.listed
    }
}

/// Such as `2, 3 and 40 more`.
pub(super) fn some_of(mut names: impl Iterator<Item = String>) -> String {
    let first = names.by_ref().take(MAX_NAMED).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}

pub(super) fn bad_sheet(message: impl Into<String>, fix: impl Into<String>) -> Diagnostic {
    Diagnostic::error("bad-sheet", message).with_fix(fix)
}

pub(super) fn over_limit(limit: String) -> Diagnostic {
    Diagnostic::error("over-limit", format!("the sheet is over the limit of {limit}"))
        .with_fix("check that it is the right file, or split it")
}
