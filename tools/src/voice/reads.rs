//! `voice takes`, `voice select` and `voice trim`: a line's reads.

use cavern_desk::Selection;
use cavern_desk::reads::{self, ListedRead};
use serde_json::json;

use super::{Filter, printable};
use crate::context::{Context, Outcome};
use crate::diagnostics;

#[derive(clap::Args)]
pub struct TakesArgs {
    /// The lines, by ID or key; `*` stands for any characters
    #[arg(required = true, value_name = "ID")]
    ids: Vec<String>,
    #[command(flatten)]
    filter: Filter,
}

#[derive(clap::Args)]
struct OneTake {
    /// The line, by ID or key
    id: String,
    /// Needed if the line has such reads in more than one locale
    #[arg(long)]
    locale: Option<String>,
    /// Needed if the line has such reads in more than one voice
    #[arg(long, visible_alias = "speaker")]
    gender: Option<String>,
}

#[derive(clap::Args)]
pub struct SelectArgs {
    #[command(flatten)]
    take: OneTake,
    /// The read, as `voice takes` numbers it
    #[arg(value_parser = read_number)]
    number: u32,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("points").required(true).multiple(true))]
pub struct TrimArgs {
    #[command(flatten)]
    take: OneTake,
    /// The read, as `voice takes` numbers it [default: the selected one]
    #[arg(value_parser = read_number)]
    number: Option<u32>,
    /// The in point [default: where it is]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, group = "points")]
    from: Option<f64>,
    /// The out point [default: where it is]
    #[arg(long, value_name = "SECONDS", value_parser = seconds, group = "points")]
    to: Option<f64>,
    /// Use the whole file again
    #[arg(long, group = "points", conflicts_with_all = ["from", "to"])]
    whole: bool,
}

fn read_number(text: &str) -> Result<u32, &'static str> {
    text.parse().map_err(|_| "give the read's number, which `voice takes` lists first in its row")
}

/// Also as editors and `voice split` write a time.
fn seconds(text: &str) -> Result<f64, &'static str> {
    let (minutes, seconds) = text.split_once(':').unwrap_or(("0", text));
    let parts = minutes.parse::<u32>().ok().zip(seconds.replace(',', ".").parse::<f64>().ok());
    let (minutes, seconds) = parts.ok_or("give seconds, such as 1.9 or 0:01.9")?;
    Ok(f64::from(minutes) * 60.0 + seconds)
}

impl OneTake {
    fn selection(&self) -> Selection {
        Selection {
            ids: vec![self.id.clone()],
            locales: Vec::from_iter(self.locale.clone()),
            genders: Vec::from_iter(self.gender.clone()),
            ..Selection::default()
        }
    }
}

pub fn takes(args: &TakesArgs, context: &Context) -> anyhow::Result<Outcome> {
    let project = super::open(context)?;
    show(&reads::list(&project, &args.filter.selection(&args.ids).takes(&project)?)?, context)
}

pub fn select(args: &SelectArgs, context: &Context) -> anyhow::Result<Outcome> {
    show(&reads::select(&context.root()?, &args.take.selection(), args.number)?, context)
}

pub fn trim(args: &TrimArgs, context: &Context) -> anyhow::Result<Outcome> {
    let points = if args.whole { reads::WHOLE_FILE } else { [args.from, args.to] };
    show(&reads::trim(&context.root()?, &args.take.selection(), args.number, points)?, context)
}

fn show(reads: &[ListedRead], context: &Context) -> anyhow::Result<Outcome> {
    if context.json {
        let document = super::rows::with_keys(&json!({ "takes": reads }), &super::open(context)?)?;
        return diagnostics::conclude(&document, &[], "", context);
    }
    for of_take in reads.chunk_by(|a, b| a.key == b.key) {
        say!("{}", of_take[0].key);
        of_take.iter().for_each(|read| say!("{}", printable(&row(read))));
    }
    if reads.is_empty() {
        say!("Nothing has been recorded yet.");
    }
    Ok(Outcome::errors_if(false))
}

fn row(read: &ListedRead) -> String {
    let ListedRead { number, selected, seconds, trim, status, note, doubtful, name, .. } = read;
    let length = seconds.map_or("not audio".into(), |seconds| format!("{seconds:.2} s"));
    let remarks = [
        name.clone(),
        trim.map(|trim| format!("used from {} s to {} s", trim.start, trim.end)),
        doubtful.then(|| "doubtful".into()),
        (!read.flags.is_empty()).then(|| read.flags.join(", ")),
        (!note.is_empty()).then(|| format!("note: {note}")),
    ];
    let remarks = Vec::from_iter(remarks.into_iter().flatten()).join("; ");
    let selected = if *selected { "selected" } else { "" };
    format!("{number:4}  {selected:8}  {length:>9}  {:8}  {remarks}", status.name())
        .trim_end()
        .into()
}
