//! `bank list`, `verify`, `diff` and `extract`.

mod diff;
mod extract;

use std::path::PathBuf;

use cavern_bank::{Bank, Cue, Sound};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::context::{Context, Outcome};
use crate::output::{self, count, level, level_text, size};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List a bank's cues with their length, level, size and caption
    List {
        /// A .bank file
        bank: PathBuf,
    },
    /// Check every checksum and decode every cue
    Verify {
        /// One or more .bank files
        #[arg(required = true, value_name = "BANK")]
        banks: Vec<PathBuf>,
    },
    /// Show the cues added, removed and changed between two banks
    Diff {
        /// The earlier bank
        old: PathBuf,
        /// The later bank
        new: PathBuf,
    },
    /// Write cues as <id>.wav, at the level that the game hears
    Extract(extract::Args),
}

pub fn run(command: &Command, context: &Context) -> anyhow::Result<Outcome> {
    match command {
        Command::List { bank } => list(&Bank::open(bank)?, context)?,
        Command::Verify { banks } => return verify(banks, context),
        Command::Diff { old, new } => diff::run(&Bank::open(old)?, &Bank::open(new)?, context)?,
        Command::Extract(args) => return extract::run(args, context),
    }
    Ok(Outcome::Fine)
}

/// A cue as `list` and `diff` show it.
#[derive(Serialize)]
struct Row<'a> {
    id: &'a str,
    caption: &'a str,
    placeholder: bool,
    seconds: f64,
    frames: Option<usize>,
    sample_rate: Option<u32>,
    channels: Option<usize>,
    codec: Option<String>,
    lufs: Option<f64>,
    true_peak: Option<f64>,
    loop_points: Option<[u32; 2]>,
    bytes: usize,
}

impl<'a> Row<'a> {
    fn new(cue: &'a Cue) -> Self {
        let sound = cue.sound.as_ref();
        Self {
            id: &cue.id,
            caption: &cue.caption,
            placeholder: sound.is_none(),
            seconds: cue.duration().as_secs_f64(),
            frames: sound.map(Sound::frames),
            sample_rate: sound.map(Sound::sample_rate),
            channels: sound.map(Sound::channels),
            codec: sound.map(|sound| sound.codec().to_string()),
            lufs: sound.and_then(|sound| level(sound.lufs)),
            true_peak: sound.and_then(|sound| level(sound.true_peak)),
            loop_points: sound.and_then(|s| s.loop_points.as_ref()).map(|p| [p.start, p.end]),
            bytes: sound.map_or(0, Sound::size),
        }
    }

    fn format(&self) -> String {
        let (Some(codec), Some(rate)) = (&self.codec, self.sample_rate) else {
            return "caption only".to_owned();
        };
        let channels = if self.channels == Some(1) { "mono" } else { "stereo" };
        let repeat = self.loop_points.map(|[start, end]| format!(" loop {start}..{end}"));
        format!("{codec} {rate} {channels}{}", repeat.unwrap_or_default())
    }

    /// The caption on one line, with nothing that a terminal would obey.
    fn plain_caption(&self) -> String {
        self.caption.replace(char::is_control, " ")
    }
}

fn list(bank: &Bank, context: &Context) -> anyhow::Result<()> {
    let rows: Vec<_> = bank.cues().iter().map(Row::new).collect();
    let id_hash = format!("{:016x}", bank.id_hash());
    if context.json {
        return output::json(&json!({ "id_hash": id_hash, "bytes": bank.size(), "cues": rows }));
    }
    let width = rows.iter().map(|row| row.id.len()).fold(2, usize::max);
    say!("{:width$}  seconds   LUFS   dBTP      size  {:18}  caption", "id", "format");
    for row in &rows {
        let Row { id, seconds, .. } = row;
        let [lufs, peak] = [row.lufs, row.true_peak].map(level_text);
        let (size, format, caption) = (size(row.bytes), row.format(), row.plain_caption());
        let line = format!(
            "{id:width$} {seconds:>8.3} {lufs:>6} {peak:>6} {size:>9}  {format:18}  {caption}"
        );
        say!("{}", line.trim_end());
    }
    let seconds = rows.iter().fold(0.0, |sum, row| sum + row.seconds);
    say!("{}, {seconds:.1} s, {}, ID hash {id_hash}", count(rows.len(), "cue"), size(bank.size()));
    Ok(())
}

fn verify(paths: &[PathBuf], context: &Context) -> anyhow::Result<Outcome> {
    let check = |path: &PathBuf| {
        let bank = Bank::open(path)?;
        bank.verify().map(|()| bank.cues().len())
    };
    let results: Vec<_> = paths.par_iter().map(check).collect();
    let mut banks = Vec::new();
    for (path, result) in paths.iter().zip(&results) {
        match result {
            Ok(cues) if !context.json => say!("{}: ok, {}", path.display(), count(*cues, "cue")),
            Ok(_) => {}
            Err(error) => note!("error: {error}"),
        }
        let (cues, error) = (result.as_ref().ok(), result.as_ref().err().map(ToString::to_string));
        banks.push(json!({ "file": path.display().to_string(), "cues": cues, "error": error }));
    }
    if context.json {
        output::json(&json!({ "banks": banks }))?;
    }
    Ok(Outcome::errors_if(results.iter().any(Result::is_err)))
}
