//! `voice`: the director's commands.

mod confirm;
mod flags;
mod import;
mod listen;
mod reads;
mod rename;
mod review;
mod rows;
mod scratch;
mod sheets;
mod split;
mod tones;
mod verdicts;

use cavern_desk::Error;
use cavern_desk::sheet::Kind;
use cavern_project::Project;

use crate::context::{Context, Outcome, Usage};
use crate::diagnostics;

pub use flags::Filter;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write the script as a sheet for each actor
    Script(sheets::ExportArgs),
    /// Take an edited sheet back into the script
    ImportScript(sheets::ImportArgs),
    /// Cut a session's recording into a folder that `voice import` takes
    ///
    /// It cuts at the markers if there are any. Otherwise the recognizer finds the reads.
    Split(split::Args),
    /// File a studio's folder of recordings
    Import(import::Args),
    /// List a line's reads, and which of them is its take
    Takes(reads::TakesArgs),
    /// Make another read the line's take, with the verdict and note that it had
    Select(reads::SelectArgs),
    /// Move a read's in and out points, without changing its file
    Trim(reads::TrimArgs),
    /// Listen, compare, record, approve and reject in a browser
    Review(review::Args),
    /// Pass takes as fit to ship
    Approve(verdicts::Approve),
    /// Ask for takes again
    Reject(verdicts::Reject),
    /// Say that translations still fit a source line that was rewritten
    Confirm(confirm::Args),
    /// Write a sheet of the takes that are missing, stale or rejected, with the reasons
    Pickups(sheets::ExportArgs),
    /// Make synthetic takes for the lines that have none, or an outdated synthetic one
    Scratch(scratch::Args),
    /// List the takes that look silent, clipped, cut off, noisy, the wrong length or copied
    Suspects(listen::SuspectArgs),
    /// Transcribe takes, and list those that say something other than the script
    ///
    /// Names and other spellings pass if they are under `glossary` in the manifest.
    Listen(listen::Args),
    /// Check the readings and tones of the directions and numbers in Mandarin takes
    ///
    /// It follows each syllable's pitch, and needs no model. The manifest's `key_words` count too.
    Tones(tones::Args),
    /// Give a line another ID, with its takes and their statuses
    Rename(rename::RenameArgs),
    /// Bring takes.lock up to date with files that were moved or converted
    Tidy(rename::TidyArgs),
}

pub fn run(command: &Command, context: &Context) -> anyhow::Result<Outcome> {
    let result = match command {
        Command::Script(args) => sheets::export(args, Kind::Script, context),
        Command::ImportScript(args) => sheets::import(args, context),
        Command::Split(args) => split::run(args, context),
        Command::Import(args) => import::run(args, context),
        Command::Takes(args) => reads::takes(args, context),
        Command::Select(args) => reads::select(args, context),
        Command::Trim(args) => reads::trim(args, context),
        Command::Review(args) => review::run(args, context),
        Command::Approve(args) => verdicts::approve(args, context),
        Command::Reject(args) => verdicts::reject(args, context),
        Command::Confirm(args) => confirm::run(args, context),
        Command::Pickups(args) => sheets::export(args, Kind::Pickups, context),
        Command::Scratch(args) => scratch::run(args, context),
        Command::Suspects(args) => listen::suspects(args, context),
        Command::Listen(args) => listen::run(args, context),
        Command::Tones(args) => tones::run(args, context),
        Command::Rename(args) => rename::rename(args, context),
        Command::Tidy(args) => rename::tidy(args, context),
    };
    reported(result, context)
}

/// The project, if all its files can be read.
pub fn open(context: &Context) -> anyhow::Result<Project> {
    Ok(Project::open(&context.root()?).map_err(Error::from)?)
}

/// Prints the desk's errors as `check` prints its own, and gives them their exit status.
pub fn reported(result: anyhow::Result<Outcome>, context: &Context) -> anyhow::Result<Outcome> {
    result.or_else(|error| match error.downcast::<Error>()? {
        Error::Usage(message) => Err(Usage(message).into()),
        Error::Content(problems) => diagnostics::report(&problems, context),
    })
}

/// Text from a file, without the control characters that a terminal would act on.
fn printable(text: &str) -> String {
    text.replace('\n', "\\n").replace(char::is_control, " ")
}
