//! `measure`: plain BS.1770 of files as they are.

use std::path::{Path, PathBuf};

use cavern_audio::{DecodeError, Loudness, Recording};
use rayon::prelude::*;
use serde::Serialize;

use crate::context::{Context, Outcome};
use crate::output::{self, level, level_text};

#[derive(clap::Args)]
pub struct Args {
    /// WAV, AIFF, FLAC, Ogg, Opus, WebM, MP3, AAC or M4A files
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Default, Serialize)]
struct Measurement {
    file: String,
    frames: Option<usize>,
    sample_rate: Option<u32>,
    channels: Option<usize>,
    lufs: Option<f64>,
    true_peak: Option<f64>,
    /// The measure for effects, with mono in both ears.
    loudest_100ms: Option<f64>,
    format: Option<String>,
    loop_points: Option<[usize; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let measure_or_explain = |path: &PathBuf| Measurement {
        file: path.display().to_string(),
        ..open_and_measure(path).unwrap_or_else(|error| Measurement {
            error: Some(error.to_string()),
            ..Default::default()
        })
    };
    let measurements: Vec<_> = args.files.par_iter().map(measure_or_explain).collect();
    if context.json {
        output::json(&measurements)?;
    } else {
        say!("   LUFS    dBTP  100 ms   seconds      Hz  ch  file");
        measurements.iter().for_each(print);
    }
    Ok(Outcome::errors_if(measurements.iter().any(|file| file.error.is_some())))
}

fn open_and_measure(path: &Path) -> Result<Measurement, DecodeError> {
    measure(&Recording::open(path)?).map_err(DecodeError::Scratch)
}

fn measure(recording: &Recording) -> std::io::Result<Measurement> {
    let tape = &recording.tape;
    let sounds = tape.sample_peak()? > 0.0;
    Ok(Measurement {
        frames: Some(tape.frames()),
        sample_rate: Some(tape.sample_rate()),
        channels: Some(tape.channel_count()),
        lufs: tape.integrated_loudness()?.and_then(level),
        true_peak: level(tape.true_peak()?),
        loudest_100ms: level(tape.loudness(Loudness::Loudest100Ms)?).filter(|_| sounds),
        format: Some(recording.format.clone()),
        loop_points: recording.loop_points().map(|points| [points.start, points.end]),
        ..Default::default()
    })
}

fn print(row: &Measurement) {
    let (Some(frames), Some(rate), Some(channels), Some(format)) =
        (row.frames, row.sample_rate, row.channels, &row.format)
    else {
        return note!("error: {}: {}", row.file, row.error.as_deref().unwrap_or_default());
    };
    let [lufs, peak, loudest] = [row.lufs, row.true_peak, row.loudest_100ms].map(level_text);
    let seconds = frames as f64 / f64::from(rate);
    say!(
        "{lufs:>7} {peak:>7} {loudest:>7} {seconds:>9.3} {rate:>7} {channels:>3}  {} ({format})",
        row.file
    );
}
