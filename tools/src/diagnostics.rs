//! Printing a project's problems.

use cavern_project::Diagnostic;

use crate::context::{Context, Outcome};
use crate::output::{self, count};

/// Prints the problems and their number, or the `--json` document that holds them.
pub fn report(diagnostics: &[Diagnostic], context: &Context) -> anyhow::Result<Outcome> {
    // A tree of JSON values would take several times the memory of the problems themselves.
    let document = std::collections::BTreeMap::from([("diagnostics", diagnostics)]);
    conclude(&document, diagnostics, &tally(diagnostics), context)
}

/// Ends a command: with its `--json` document, or else with its problems and a summary.
pub fn conclude(
    document: &impl serde::Serialize,
    problems: &[Diagnostic],
    summary: &str,
    context: &Context,
) -> anyhow::Result<Outcome> {
    if context.json {
        output::json(document)?;
    } else {
        print(problems);
        say!("{summary}");
    }
    Ok(Outcome::errors_if(problems.iter().any(Diagnostic::is_error)))
}

/// Warnings first, so that the errors are what stays on the screen.
pub fn print(diagnostics: &[Diagnostic]) {
    for errors in [false, true] {
        for diagnostic in diagnostics.iter().filter(|found| found.is_error() == errors) {
            // A message may quote a file, which must not get to command the terminal.
            say!("{}", diagnostic.to_string().replace(|c: char| c.is_control() && c != '\n', " "));
        }
    }
}

/// Such as `1 error, 2 warnings`.
pub fn tally(diagnostics: &[Diagnostic]) -> String {
    let errors = diagnostics.iter().filter(|found| found.is_error()).count();
    format!("{}, {}", count(errors, "error"), count(diagnostics.len() - errors, "warning"))
}
