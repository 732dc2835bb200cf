//! What every command shares: the global flags and the exit status.

use std::path::PathBuf;
use std::process::ExitCode;

use cavern_project::{Project, layout};

use crate::output;

/// The flags that every command takes.
#[derive(clap::Args)]
#[command(next_help_heading = "Global options", about = None, long_about = None)]
pub struct Context {
    /// The project's folder [default: found from the working directory upward]
    #[arg(long, global = true, value_name = "DIR")]
    pub project: Option<PathBuf>,
    /// Print one JSON document and nothing else on stdout
    #[arg(long, global = true)]
    pub json: bool,
}

/// How a command that ran to its end went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// Exit status 0, perhaps with warnings.
    Fine,
    /// Exit status 1. The command has said what is wrong.
    Errors,
}

impl Outcome {
    pub fn errors_if(errors: bool) -> Self {
        if errors { Self::Errors } else { Self::Fine }
    }
}

/// An error in how the command was called, which exits with status 2. Others exit with 1.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Usage(pub String);

impl Context {
    /// The project's folder.
    pub fn root(&self) -> anyhow::Result<PathBuf> {
        let root = match &self.project {
            Some(folder) if folder.join(layout::MANIFEST).is_file() => std::path::absolute(folder)?,
            Some(folder) => {
                let (folder, manifest) = (folder.display(), layout::MANIFEST);
                let message = format!("{folder} has no {manifest}; `cavern-tools init` makes one");
                return Err(Usage(message).into());
            }
            None => Project::find(&std::env::current_dir()?).map_err(|problem| {
                Usage(format!("{}; {}", problem.message, problem.fix.unwrap_or_default()))
            })?,
        };
        Ok(root)
    }

    /// Reports an error, makes sure that `--json` has printed a document, and gives the status.
    pub fn finish(&self, result: anyhow::Result<Outcome>) -> ExitCode {
        let (status, document) = match result {
            Ok(outcome) => (u8::from(outcome == Outcome::Errors), serde_json::json!({})),
            Err(error) => {
                note!("error: {error:#}");
                let status = if error.is::<Usage>() { 2 } else { 1 };
                (status, serde_json::json!({ "error": format!("{error:#}") }))
            }
        };
        if self.json && !output::has_printed() {
            say!("{document}");
        }
        if let Some(error) = output::failure() {
            note!("error: cannot write the output: {error}");
            return ExitCode::FAILURE;
        }
        ExitCode::from(status)
    }
}
