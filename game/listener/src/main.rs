//! A bot that gets only the mixer's samples, works out the cues from them, and plays.
//!
//! `ear` is the listener, and imports nothing else of this crate, so it cannot know what was played.
//! The rest teaches it the sounds, runs the game for it, and marks its answers.

mod babble;
mod banks;
mod ear;
mod exam;
mod hearing;
mod lessons;
mod marks;
mod mix;
mod outing;
mod report;
mod tasting;

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use cavern_bots::Works;
use cavern_play::{Millis, Mode, Work};
use cavern_sound::Banks;
use clap::Parser;

use crate::exam::Exam;
use crate::hearing::Hearing;
use crate::tasting::Tasting;

/// Of each work, the listener learns from this many and is examined on as many.
const INSTANCES: u32 = 200;

/// Plays Echo Cavern from the mixer's samples alone. Exits with 1 if a goal is missed.
#[derive(Parser)]
struct Cli {
    /// Ways of listening, in place of all
    #[arg(long, value_delimiter = ',')]
    hearing: Vec<Hearing>,
    /// One mode, in place of both
    #[arg(long, value_parser = ["classic", "deep"])]
    mode: Option<String>,
    /// The first seed
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u32).range(..1_000_000_000))]
    seed: u32,
    /// Runs of each mode
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=10_000))]
    runs: u32,
    /// Minutes of play after which a run is given up
    #[arg(long, default_value_t = 30, value_parser = clap::value_parser!(Millis).range(1..=180))]
    minutes: Millis,
    /// Listen to the banks in this folder, laid over the built-in ones
    #[arg(long, value_name = "DIR")]
    banks: Option<PathBuf>,
    /// Also list every mistake with the sounds around it, and every lost run
    #[arg(long)]
    list: bool,
    /// In place of runs, tell a better state of each work from a worse, in 200 instances from --seed
    #[arg(long, conflicts_with_all = ["mode", "runs", "minutes", "list", "hearing"])]
    works: bool,
    /// Play the Deep with every work there, and walk past them
    #[arg(long, conflicts_with = "works")]
    valley: bool,
}

/// A reader that has had enough, such as `head`, is no fault.
fn show(text: impl Display) {
    _ = write!(io::stdout(), "{text}");
}

fn main() -> ExitCode {
    let cli = Cli::parse();
    let banks = match cli.banks.as_deref().map_or_else(|| Ok(banks::built_in()), banks::overlaid) {
        Ok(banks) => banks,
        Err(error) => {
            eprintln!("error: {error}");
            return ExitCode::from(2);
        }
    };
    if cli.works {
        return taste(banks, cli.seed);
    }
    let mut exam = Exam::new(banks);
    if cli.valley {
        exam.works = Works::Passed;
    }
    (exam.seeds, exam.limit) = (cli.seed..cli.seed + cli.runs, cli.minutes * 60_000);
    if !cli.hearing.is_empty() {
        exam.hearings = cli.hearing;
    }
    if let Some(mode) = cli.mode {
        exam.modes = vec![if mode == "deep" { Mode::Deep } else { Mode::Classic }];
    }
    let report = exam.run();
    show(&report);
    if cli.list {
        show(format_args!("\n{}", report.list()));
    }
    ExitCode::from(u8::from(!report.rows.iter().all(|row| row.meets_goals())))
}

fn taste(banks: Banks, seed: u32) -> ExitCode {
    let (banks, seeds) = (banks.into(), seed..seed + INSTANCES);
    let tasting = Tasting { banks, settings: Default::default(), seeds, lessons: INSTANCES };
    let mut is_missed = false;
    for work in Work::ALL {
        for hearing in [Hearing::Headphones, Hearing::OneEar, Hearing::Phone] {
            let verdict = tasting.examine(*work, hearing);
            show(format_args!("{verdict}\n"));
            is_missed |= !verdict.meets_goal();
        }
    }
    ExitCode::from(u8::from(is_missed))
}
