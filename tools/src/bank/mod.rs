//! `bank list`, `verify`, `diff` and `extract`.

mod diff;

use std::path::{Path, PathBuf};

use anyhow::Context as _;
use cavern_audio::Audio;
use cavern_bank::{Bank, Cue, Sound};
use rayon::prelude::*;
use serde::Serialize;
use serde_json::json;

use crate::context::{Context, Outcome, Usage};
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
    Extract {
        /// A .bank file
        bank: PathBuf,
        /// The cues to write [default: all]
        #[arg(value_name = "ID")]
        ids: Vec<String>,
        /// The folder to write to
        #[arg(long, value_name = "DIR")]
        out: PathBuf,
    },
}

pub fn run(command: &Command, context: &Context) -> anyhow::Result<Outcome> {
    match command {
        Command::List { bank } => list(&Bank::open(bank)?, context)?,
        Command::Verify { banks } => return verify(banks, context),
        Command::Diff { old, new } => diff::run(&Bank::open(old)?, &Bank::open(new)?, context)?,
        Command::Extract { bank, ids, out } => extract(bank, ids, out, context)?,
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

fn extract(path: &Path, ids: &[String], out: &Path, context: &Context) -> anyhow::Result<()> {
    let bank = Bank::open(path)?;
    if let Some(id) = ids.iter().find(|id| bank.get(id).is_none()) {
        let message = format!("{} has no cue `{id}`; `bank list` shows its IDs", path.display());
        return Err(Usage(message).into());
    }
    std::fs::create_dir_all(out).with_context(|| format!("cannot create {}", out.display()))?;
    let wanted = bank.cues().iter().filter(|cue| ids.is_empty() || ids.contains(&cue.id));
    let (sounds, placeholders): (Vec<_>, Vec<_>) = wanted.partition(|cue| cue.sound.is_some());
    sounds.par_iter().try_for_each(|cue| {
        let file = out.join(format!("{}.wav", cue.id));
        let sounds = cue.sound.iter().try_for_each(|sound| write_wav(sound, &file));
        sounds.with_context(|| format!("cannot extract {} to {}", path.display(), file.display()))
    })?;
    if context.json {
        let ids = |cues: &[&Cue]| cues.iter().map(|cue| cue.id.clone()).collect::<Vec<_>>();
        return output::json(
            &json!({ "written": ids(&sounds), "placeholders": ids(&placeholders) }),
        );
    }
    say!("Wrote {} to {}", count(sounds.len(), "file"), out.display());
    if !placeholders.is_empty() {
        say!("Left out {} with no audio", count(placeholders.len(), "placeholder"));
    }
    Ok(())
}

fn write_wav(sound: &Sound, file: &Path) -> anyhow::Result<()> {
    let audio = Audio { sample_rate: sound.sample_rate(), channels: sound.decode()? };
    let points =
        sound.loop_points.as_ref().map(|points| points.start as usize..points.end as usize);
    Ok(std::fs::write(file, cavern_audio::encode_wav(&audio, points)?)?)
}
