//! The command line.

use std::path::PathBuf;

use cavern_play::{Locale, Mode, Voice, Work};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};

/// Echo Cavern, a roguelike played by ear.
///
/// The arrows or WASD walk, Space sends a pulse and fights, H asks for help, and Escape opens the
/// menu. Wear headphones.
#[derive(Debug, Parser)]
#[command(name = "echo-cavern", version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play from a script: one command a line in, one line of JSON out, on a virtual clock
    Headless {
        /// Record the mix, 48 kHz stereo
        #[arg(long, value_name = "FILE")]
        wav: Option<PathBuf>,
    },
    /// Let a bot play a run, aloud or into a file
    Demo {
        /// Record the mix, 48 kHz stereo, in place of playing aloud
        #[arg(long, value_name = "FILE")]
        wav: Option<PathBuf>,
        /// Stop after this much play, if the run has not ended
        #[arg(long, value_name = "N", default_value_t = 7200)]
        seconds: u32,
    },
    /// Let bots play many runs by ear, and print how they fare
    Simulate(Simulate),
    /// Play back a run from the data folder's replays
    Replay {
        file: PathBuf,
        /// Record the mix, 48 kHz stereo, in place of playing aloud
        #[arg(long, value_name = "FILE")]
        wav: Option<PathBuf>,
        /// Only check the replay against the rules, and print how the run ended
        #[arg(long, conflicts_with = "wav")]
        check: bool,
    },
}

#[derive(Debug, Args)]
pub struct Simulate {
    /// Runs for each row, on the seeds from --seed (or 0) upward
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub runs: u32,
    /// Print one JSON document in place of the table
    #[arg(long)]
    pub json: bool,
    /// Write which lines were heard, for `cavern-tools coverage --heard`
    #[arg(long, value_name = "FILE")]
    pub heard: Option<PathBuf>,
    /// Measure the Valley's works in place of runs: all six, or the one of --work
    #[arg(long, conflicts_with_all = ["heard", "speed"])]
    pub works: bool,
    /// Only time the rules, on one core, with a bot that sees the cave
    #[arg(long, conflicts_with = "heard")]
    pub speed: bool,
}

/// The flags that every command takes.
#[derive(Debug, Args)]
pub struct Options {
    /// Seed for new runs; a saved run keeps its own
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u32>,
    /// Folder for the save, the settings and the replays
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Language for this launch
    #[arg(long, global = true, value_parser = one_of(Locale::ALL, Locale::id))]
    pub locale: Option<Locale>,
    /// Narrator for this launch
    #[arg(long, global = true, value_parser = one_of(Voice::ALL, Voice::id))]
    pub voice: Option<Voice>,
    /// Play the banks in this folder, and reload them when they change
    #[arg(long, global = true, value_name = "DIR")]
    pub banks: Option<PathBuf>,
    /// Go straight to the first floor
    #[arg(long, global = true)]
    pub skip_tutorial: bool,
    /// Mode for new runs
    #[arg(long, global = true, value_parser = one_of(Mode::ALL, mode_name))]
    pub mode: Option<Mode>,
    /// Tier for new runs, which implies --mode deep
    #[arg(long, global = true, value_name = "N")]
    pub tier: Option<u8>,
    /// Open a practice of this work of the Valley, made from --seed
    #[arg(long, global = true, value_parser = one_of(Work::ALL, Work::id))]
    pub work: Option<Work>,
    /// YAML file that overrides the rules' numbers
    #[arg(long, global = true, value_name = "FILE")]
    pub rules: Option<PathBuf>,
    /// Version of the rules for new runs, in place of the newest; a saved run keeps its own
    #[arg(long, global = true, value_name = "N")]
    pub rules_version: Option<u32>,
    /// Stay in the terminal even where a window could open
    #[arg(long, global = true)]
    pub terminal: bool,
    /// Let --wav or --heard replace a file that the game did not make, or that has been edited
    #[arg(long, global = true, visible_alias = "force")]
    pub overwrite: bool,
}

impl Cli {
    /// Whether this command is played to a person, in a window or a terminal.
    pub fn is_live(&self) -> bool {
        matches!(
            self.command,
            None | Some(
                Command::Demo { wav: None, .. } | Command::Replay { wav: None, check: false, .. }
            )
        )
    }

    /// Whether the program's arguments name a command, even if they cannot be parsed.
    pub fn names_command() -> bool {
        let cli = <Cli as clap::CommandFactory>::command();
        std::env::args_os().skip(1).any(|word| cli.find_subcommand(word).is_some())
    }

    /// The flags that were given and that this command has no use for.
    pub fn idle_flags(&self) -> Vec<&'static str> {
        let options = &self.options;
        let flags = match self.command {
            Some(Command::Replay { .. }) => vec![
                ("--seed", options.seed.is_some()),
                ("--mode", options.mode.is_some()),
                ("--tier", options.tier.is_some()),
                ("--rules-version", options.rules_version.is_some()),
                ("--work", options.work.is_some()),
            ],
            Some(Command::Demo { .. }) => vec![("--work", options.work.is_some())],
            Some(Command::Simulate(_)) => vec![
                ("--data-dir", options.data_dir.is_some()),
                ("--locale", options.locale.is_some()),
                ("--voice", options.voice.is_some()),
                ("--banks", options.banks.is_some()),
            ],
            _ => Vec::new(),
        };
        flags.into_iter().filter_map(|(name, is_given)| is_given.then_some(name)).collect()
    }
}

fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Classic => "classic",
        Mode::Deep => "deep",
    }
}

fn one_of<T: Copy + Send + Sync + 'static>(
    choices: &'static [T],
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().copied().map(name_of)).map(move |name| {
        let chosen = choices.iter().find(|choice| name_of(**choice) == name);
        *chosen.expect("clap lets only these names through")
    })
}
