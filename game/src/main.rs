//! Echo Cavern on a real machine: the window, the terminal, the gamepad, the mixer and the files
//! around the pure game in `cavern-play`.

mod audience;
mod banks;
mod cli;
mod error;
mod headless;
mod heard_file;
mod live;
mod mixer;
mod offline;
mod overwrite;
mod performer;
mod recorder;
mod session;
mod simulate;
mod sound_captions;
mod store;
mod terminal;
mod typed;
mod wav;
mod window;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

use cli::{Cli, Command};
use error::{Error, Result};

use offline::Offline;
use performer::Performer;
use session::Role;

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Streams(cause)) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            error::report(error);
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    for flag in cli.idle_flags() {
        error::report(format!("{flag} has no effect on this command"));
    }
    let Cli { command, options } = cli;
    match command {
        None => live::start(&options, Role::Player, Performer::Player),
        Some(Command::Headless { wav }) => {
            headless::run(Offline::new(&options, Role::Script, wav.as_deref())?)
        }
        Some(Command::Demo { wav, seconds }) => audience::demo(&options, wav.as_deref(), seconds),
        Some(Command::Simulate(simulate)) => simulate::run(&options, &simulate),
        Some(Command::Replay { file, wav, check }) => {
            audience::replay(&options, &file, wav.as_deref(), check)
        }
    }
}
