//! `voice script`, `voice pickups` and `voice import-script`.

use std::path::PathBuf;

use cavern_desk::sheet::{self, Change, ImportOptions, Kind, SheetReport, Written};

use super::Filter;
use crate::context::{Context, Outcome};
use crate::diagnostics;
use crate::output::count;
use crate::overwrite::Overwrite;

#[derive(clap::Args)]
pub struct ExportArgs {
    /// An .xlsx or .csv file; `{locale}` and `{gender}` in its name make one for each actor
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    filter: Filter,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    /// An .xlsx workbook, or text with commas, semicolons or tabs
    file: PathBuf,
    /// Show the changes, and make none
    #[arg(long)]
    dry_run: bool,
    /// Make new lines of the rows with new IDs
    #[arg(long)]
    add: bool,
    /// Let an edit win where the script too has changed since the sheet was written
    #[arg(long)]
    overwrite: bool,
    /// The language of the `text` column, where the rows do not say
    #[arg(long)]
    locale: Option<String>,
    /// The encoding of a text file, such as big5 [default: found from the file]
    #[arg(long)]
    encoding: Option<String>,
}

pub fn export(args: &ExportArgs, kind: Kind, context: &Context) -> anyhow::Result<Outcome> {
    let project = super::open(context)?;
    let takes = args.filter.selection(&[]).takes(&project)?;
    let sending = sheet::send(&project, &takes, kind, &args.out, args.overwrite.overwrite)?;
    let line = |Written { file, takes }: &Written| {
        format!("Wrote {} to {}.", count(*takes, "take"), file.display())
    };
    let lines: Vec<_> = sending.written.iter().map(line).collect();
    let summary =
        if lines.is_empty() { "There are no takes to list.".into() } else { lines.join("\n") };
    diagnostics::conclude(&sending, &sending.diagnostics, &summary, context)
}

pub fn import(args: &ImportArgs, context: &Context) -> anyhow::Result<Outcome> {
    let ImportArgs { dry_run, add, overwrite, .. } = *args;
    let (locale, encoding) = (args.locale.clone(), args.encoding.clone());
    let options = ImportOptions { locale, encoding, add, overwrite, dry_run };
    let report = sheet::import(&context.root()?, &args.file, &options)?;
    if !context.json {
        for Change { id, field, old, new } in &report.changes {
            say!("{id} ({field})");
            old.iter().for_each(|old| say!("  - {}", super::printable(old)));
            say!("  + {}", super::printable(new));
        }
    }
    diagnostics::conclude(&report, &report.diagnostics, &summary(&report), context)
}

fn summary(report: &SheetReport) -> String {
    let read = format!("Read {} as {}.", count(report.rows, "row"), report.read_as);
    let changes = count(report.changes.len(), "change");
    let stale = count(report.outdated.len(), "take");
    if report.diagnostics.iter().any(|problem| problem.is_error()) {
        format!("{read} Nothing was changed: {}.", diagnostics::tally(&report.diagnostics))
    } else if report.changes.is_empty() {
        format!("{read} There is nothing to change.")
    } else if report.written {
        format!("{read} Made {changes}, which made {stale} stale.")
    } else {
        format!("{read} Would make {changes}, and {stale} stale.")
    }
}
