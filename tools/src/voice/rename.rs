//! `voice rename` and `voice tidy`: keep `takes.lock` in step with IDs and files.

use cavern_desk::{rename, tidy};

use crate::context::{Context, Outcome};
use crate::diagnostics;
use crate::output::count;

#[derive(clap::Args)]
pub struct RenameArgs {
    /// The line's ID
    old: String,
    /// The ID that it is to have
    new: String,
    /// Show what would change, and change nothing
    #[arg(long)]
    dry_run: bool,
}

#[derive(clap::Args)]
pub struct TidyArgs {
    /// Also drop the entries of takes that the manifest no longer calls for
    #[arg(long)]
    forget_orphans: bool,
}

pub fn rename(args: &RenameArgs, context: &Context) -> anyhow::Result<Outcome> {
    let RenameArgs { old, new, dry_run } = args;
    let renamed = rename::rename(&context.root()?, old, new, *dry_run)?;
    if !context.json {
        renamed.edited.iter().for_each(|file| say!("{file}"));
        for (from, to) in &renamed.moved {
            say!("{}", super::printable(&format!("{from} -> {to}")));
        }
    }
    let files = count(renamed.moved.len(), "file");
    let summary = if *dry_run {
        format!("Would rename `{old}` to `{new}`, and move {files}.")
    } else {
        format!("Renamed `{old}` to `{new}`, and moved {files}. `build` gives the game the new ID.")
    };
    diagnostics::conclude(&renamed, &renamed.diagnostics, &summary, context)
}

pub fn tidy(args: &TidyArgs, context: &Context) -> anyhow::Result<Outcome> {
    let tidied = tidy::tidy(&context.root()?, args.forget_orphans)?;
    let summary = format!(
        "takes.lock is up to date: {} moved or converted, {} forgotten.",
        count(tidied.settled.len(), "take"),
        tidied.forgotten.len()
    );
    diagnostics::conclude(&tidied, &tidied.diagnostics, &summary, context)
}
