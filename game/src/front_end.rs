//! Chooses where live play is shown.

use std::io::{self, IsTerminal};

use crate::cli::Options;
use crate::error::{Error, Result};
use crate::live::Live;
use crate::performer::Performer;
use crate::startup::{Role, Startup};
use crate::{terminal, window};

/// Plays in a window, or failing that in the terminal.
pub fn run(options: &Options, role: Role, performer: Performer) -> Result<()> {
    let display = if options.terminal { None } else { window::Display::connect() };
    let keyboard = io::stdin().is_terminal() && io::stdout().is_terminal();
    if display.is_none() && !keyboard && performer.is_player() {
        return Err(Error::NowhereToPlay);
    }
    let live = Live::new(Startup::new(options, role)?, performer);
    match display {
        Some(display) => display.run(live),
        None => terminal::run(live, keyboard),
    }
}
