//! Echo Cavern on a real machine: the window, the terminal, the gamepad, the audio device and the
//! files around `cavern-play` and `cavern-sound`, which have none of those.

mod bank_folder;
mod cli;
mod driver;
mod embedded;
mod error;
mod flags;
mod front_end;
mod headless;
mod heard_file;
mod held_keys;
mod live;
mod offline;
mod overwrite;
mod performer;
mod playback;
mod recorder;
mod simulate;
mod startup;
mod store;
mod terminal;
mod title;
mod typed_key;
mod wav;
mod window;

use std::fmt::Display;
use std::io::ErrorKind;
use std::panic;
use std::process::ExitCode;

use cavern_system::Console;
use clap::Parser;

use cli::{Cli, Command};
use error::{Error, Result};
use offline::Offline;
use performer::Performer;
use startup::Role;
use title::TITLE;

fn main() -> ExitCode {
    let console = Console::find();
    let cli = Cli::try_parse();
    // A dialog would hold up a script that a scheduler has started.
    let is_for_player = cli.as_ref().map_or_else(|_| !Cli::names_command(), Cli::is_live);
    let alert = move |error: &dyn Display| {
        if is_for_player {
            console.alert(TITLE, error);
        }
    };
    let print_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        print_panic(panic);
        alert(panic);
    }));
    let cli = cli.unwrap_or_else(|usage| {
        alert(&usage);
        usage.exit()
    });
    if cli.is_live() && !cli.options.terminal {
        console.close()
    } else {
        console.open()
    }
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Error::Streams(cause)) if cause.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            error::report(&error);
            alert(&error);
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
        None => front_end::run(&options, Role::Player, Performer::Player),
        Some(Command::Headless { wav }) => {
            headless::run(Offline::new(&options, Role::Script, wav.as_deref())?)
        }
        Some(Command::Demo { wav, seconds }) => playback::demo(&options, wav.as_deref(), seconds),
        Some(Command::Simulate(simulate)) => simulate::run(&options, &simulate),
        Some(Command::Replay { file, wav, check }) => {
            playback::replay(&options, &file, wav.as_deref(), check)
        }
    }
}
