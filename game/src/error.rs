//! Why the program could not do what it was asked.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("{}: {cause}", path.display())]
    File { path: PathBuf, cause: String },
    #[error(transparent)]
    Bank(#[from] cavern_bank::BankError),
    #[error(
        "the built-in {0} does not match the game's cues; run `cargo tools codegen` and build again"
    )]
    StaleBank(String),
    #[error("the window failed: {0}; run `echo-cavern --terminal` to play without one")]
    Window(String),
    #[error("cannot use the standard streams: {0}")]
    Streams(#[source] io::Error),
    #[error(
        "there is no display and no terminal to play in. Run `echo-cavern` in a terminal, \
         `echo-cavern headless` to play from a script, or `echo-cavern demo --wav demo.wav` to record a bot"
    )]
    NowhereToPlay,
    #[error("there is no home folder to save in; name a folder with --data-dir")]
    NoHome,
    #[error("there is no tier {tier}; the Deep has tiers 1 to {tiers}")]
    NoSuchTier { tier: u8, tiers: usize },
    #[error("--rules-version: {0}")]
    RulesVersion(cavern_play::ContentError),
    #[error("only the Deep has tiers; leave out --tier or --mode classic")]
    ClassicTier,
    #[error("{runs} runs from seed {first} would pass the last seed; use a --seed of at most {}", u32::MAX - runs)]
    TooFewSeeds { first: u32, runs: u32 },
}

impl Error {
    pub fn file(path: &Path, cause: impl Display) -> Error {
        Error::File { path: path.to_owned(), cause: cause.to_string() }
    }
}

/// Reports on standard error. Unlike `eprintln!`, it survives a closed pipe and suits a raw terminal.
pub fn report(message: impl Display) {
    let raw = crossterm::terminal::is_raw_mode_enabled().unwrap_or(false);
    let _ = write!(io::stderr(), "echo-cavern: {message}{}", if raw { "\r\n" } else { "\n" });
}
