//! `coverage`: how much is recorded, and what remains.

mod summary;
mod table;

use std::path::PathBuf;

use cavern_desk::coverage::{self, Reach, Row, Totals};
use cavern_desk::{Error, sheet};
use cavern_project::Status;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::context::{Context, Outcome};
use crate::output;
use crate::voice::{self, Filter};

#[derive(clap::Args)]
pub struct Args {
    /// How to print it; --json is the other choice
    #[arg(long, value_enum, default_value = "table", conflicts_with = "json")]
    format: Format,
    /// Exit with status 1 if less than this percentage of the takes is done
    #[arg(long, value_name = "PERCENT", value_parser = percentage, conflicts_with = "status")]
    fail_under: Option<f64>,
    /// The statuses that count as done
    #[arg(long, value_name = "STATUS", value_delimiter = ',', value_parser = status())]
    #[arg(default_value = "approved,recorded,scratch")]
    done: Vec<Status>,
    /// Join a game's record of the lines that it played
    #[arg(long, value_name = "FILE")]
    heard: Option<PathBuf>,
    #[command(flatten)]
    filter: Filter,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Table,
    Csv,
    Markdown,
}

fn percentage(text: &str) -> Result<f64, &'static str> {
    let number = text.trim_end_matches('%').parse().ok();
    number.filter(|n| (0.0..=100.0).contains(n)).ok_or("write a number from 0 to 100")
}

fn status() -> impl TypedValueParser<Value = Status> {
    PossibleValuesParser::new(Status::ALL.map(Status::name))
        .try_map(|name| Status::ALL.into_iter().find(|s| s.name() == name).ok_or("no such status"))
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    voice::reported(print(args, context), context)
}

fn print(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let project = voice::open(context)?;
    let takes = args.filter.selection(&[]).takes(&project)?;
    let reach = args.heard.as_deref().map(Reach::read).transpose().map_err(Error::from)?;
    if let Some(ids @ [first, ..]) = reach.as_ref().map(|r| r.strangers(&project)).as_deref() {
        let ids = output::count(ids.len(), "line");
        note!("warning: the record has {ids} that the script lacks, such as {first:?}");
    }
    let rows = coverage::rows(&project, &takes, reach.as_ref());
    let totals = Totals::of(&rows);
    let done = totals.percent(&args.done);
    match args.format {
        _ if context.json => output::json(&Document { takes: &rows, totals: &totals, done })?,
        Format::Csv => say!("{}", csv(&rows, reach.is_some()).trim_end_matches('\n')),
        format => summary::print(&project, &rows, &args.done, format == Format::Markdown),
    }
    let missed = args.fail_under.filter(|least| done < *least);
    if let Some(least) = missed {
        note!("error: {} of the takes are done, under the {least}% asked for", percent(done));
    }
    Ok(Outcome::errors_if(missed.is_some()))
}

#[derive(serde::Serialize)]
struct Document<'a> {
    takes: &'a [Row<'a>],
    totals: &'a Totals,
    #[serde(rename = "percent_done")]
    done: f64,
}

/// Rounds down, so that 100% means all.
fn percent(share: f64) -> String {
    format!("{:.1}%", (share * 10.0).floor() / 10.0)
}

fn csv(rows: &[Row], with_plays: bool) -> String {
    let mut header =
        vec!["pack", "id", "locale", "gender", "status", "category", "seconds", "text"];
    if with_plays {
        header.extend(["asked", "started", "finished"]);
    }
    let cells = |row: &Row| {
        let seconds = row.seconds.map(|seconds| seconds.to_string()).unwrap_or_default();
        let (status, category) = (row.status.name(), row.category.name());
        let named =
            [row.pack, row.id, row.locale, row.gender, status, category, &seconds, row.text];
        let plays = row.heard.iter().flat_map(|plays| [plays.asked, plays.started, plays.finished]);
        named.map(String::from).into_iter().chain(plays.map(|n| n.to_string())).collect()
    };
    sheet::csv(&header, rows.iter().map(cells))
}
