//! One file's errors and warnings, up to a limit.

use crate::Diagnostic;

/// The limit on errors, and separately on warnings.
const MAX_LISTED: usize = 200;

#[derive(Default)]
pub(crate) struct FileProblems {
    listed: Vec<Diagnostic>,
    errors: usize,
    warnings: usize,
}

impl FileProblems {
    pub fn push(&mut self, problem: Diagnostic) {
        let (count, kind) = match problem.is_error() {
            true => (&mut self.errors, "errors"),
            false => (&mut self.warnings, "warnings"),
        };
        *count += 1;
        if *count <= MAX_LISTED {
            self.listed.push(problem);
        } else if *count == MAX_LISTED + 1 {
            let message = format!("only the first {MAX_LISTED} {kind} of the file are listed");
            let last = super::problem("over-limit", 1, message, "mend them and run again");
            let Diagnostic { file, line, severity, .. } = problem;
            self.listed.push(Diagnostic { file, line, severity, ..last });
        }
    }

    /// Whether the file is too wrong to read on.
    pub fn overflowed(&self) -> bool {
        self.errors > MAX_LISTED
    }

    pub fn into_list(self) -> Vec<Diagnostic> {
        self.listed
    }
}
