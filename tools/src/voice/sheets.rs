//! `voice script`, `voice pickups` and `voice import-script`.

use std::path::PathBuf;

use cavern_desk::sheet::{
    self, CastChange, Change, ImportOptions, Kind, Mapping, SendOptions, SheetReport, Written,
};

use super::Filter;
use crate::context::{Context, Outcome};
use crate::diagnostics;
use crate::output::count;
use crate::overwrite::Overwrite;

#[derive(clap::Args)]
pub struct ExportArgs {
    /// An .xlsx or .csv file; `{locale}` with `{gender}`, `{speaker}` or `{actor}` in its name makes
    /// one for each
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Leave markup such as `[i]` in the text, for writers and translators
    #[arg(long)]
    markup: bool,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    filter: Filter,
}

#[derive(clap::Args)]
pub struct ImportArgs {
    /// A sheet, or a game's own table: .xlsx, .ods, gettext, or text with commas, semicolons or tabs
    file: PathBuf,
    /// Show the changes, and make none
    #[arg(long)]
    dry_run: bool,
    /// Make new lines of the rows with new IDs or keys, and add their speakers to the cast
    #[arg(long)]
    add: bool,
    /// Let an edit win where the script too has changed since the sheet was written
    #[arg(long)]
    overwrite: bool,
    /// The language of the `text` column, where the rows do not say; in a game's own table, whatever
    /// they say
    #[arg(long)]
    locale: Option<String>,
    /// Which column holds the id, text, speaker, scene, direction, tags, category, actor, locale or
    /// pack, or a locale's text, such as `id=Name` or `de=German`
    #[arg(long, value_name = "WHAT=HEADER", value_parser = column)]
    column: Vec<(String, String)>,
    /// The pack of the new lines [default: that of the line before, or the only one]
    #[arg(long)]
    pack: Option<String>,
    /// The encoding of a text file, such as big5 [default: found from the file]
    #[arg(long)]
    encoding: Option<String>,
}

fn column(flag: &str) -> Result<(String, String), &'static str> {
    let pair = flag.split_once('=').filter(|(_, heading)| !heading.trim().is_empty());
    let (name, heading) =
        pair.ok_or("write what the column holds, `=` and its heading, such as id=Name")?;
    Ok((name.trim().into(), heading.into()))
}

pub fn export(args: &ExportArgs, kind: Kind, context: &Context) -> anyhow::Result<Outcome> {
    let project = super::open(context)?;
    let mut options = SendOptions::default();
    (options.overwrite, options.markup) = (args.overwrite.overwrite, args.markup);
    let sending =
        sheet::send_selection(&project, &args.filter.selection(&[]), kind, &args.out, options)?;
    let line = |Written { file, takes }: &Written| match takes {
        0 if sending.texts > 0 => format!("Wrote {}.", file.display()),
        _ => format!("Wrote {} to {}.", count(*takes, "take"), file.display()),
    };
    let mut lines: Vec<_> = sending.written.iter().map(line).collect();
    if sending.texts > 0 {
        lines.push(format!("Listed {} for translation only.", count(sending.texts, "line")));
    }
    let summary =
        if lines.is_empty() { "There are no takes to list.".into() } else { lines.join("\n") };
    diagnostics::conclude(&sending, &sending.diagnostics, &summary, context)
}

pub fn import(args: &ImportArgs, context: &Context) -> anyhow::Result<Outcome> {
    let ImportArgs { dry_run, add, overwrite, .. } = *args;
    let (locale, encoding) = (args.locale.clone(), args.encoding.clone());
    let options = ImportOptions { locale, encoding, add, overwrite, dry_run };
    let mut mapping = Mapping::default();
    (mapping.columns, mapping.pack) = (args.column.clone(), args.pack.clone());
    let report = sheet::import_mapped(&context.root()?, &args.file, &options, &mapping)?;
    if !context.json {
        for Change { id, field, old, new } in &report.changes {
            say!("{id} ({field})");
            old.iter()
                .filter(|old| !old.is_empty())
                .for_each(|old| say!("  - {}", super::printable(old)));
            say!("  + {}", super::printable(new));
        }
        for CastChange { speaker, name, new, actors, .. } in &report.cast {
            say!("{speaker} (cast)");
            new.then(|| say!("  + {}", super::printable(name)));
            actors
                .iter()
                .for_each(|(locale, actor)| say!("  + {locale}: {}", super::printable(actor)));
        }
        for line in &report.gone {
            say!("{} (gone)\n  {}", line.id, super::printable(&line.key));
        }
    }
    diagnostics::conclude(&report, &report.diagnostics, &summary(&report), context)
}

fn summary(report: &SheetReport) -> String {
    let read = format!("Read {} as {}.", count(report.rows, "row"), report.read_as);
    let changes = count(report.changes.len() + report.cast.len(), "change");
    let stale = count(report.outdated.len(), "take");
    if report.diagnostics.iter().any(|problem| problem.is_error()) {
        format!("{read} Nothing was changed: {}.", diagnostics::tally(&report.diagnostics))
    } else if report.changes.is_empty() && report.cast.is_empty() {
        format!("{read} There is nothing to change.")
    } else if report.written {
        format!("{read} Made {changes}, which made {stale} stale.")
    } else {
        format!("{read} Would make {changes}, and {stale} stale.")
    }
}
