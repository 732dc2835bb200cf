//! The console that Windows gives a program that is started by a double-click.
//!
//! The game stays a console program, because a shell neither waits for any other kind nor lets it
//! have the keyboard. Its manifest asks for no console of its own, which Windows 11 24H2 grants.
//! An older Windows opens one all the same, and the game closes it at once.

#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(windows), path = "other.rs")]
mod system;

use std::fmt::Display;

/// Where the player will see an error.
#[derive(Clone, Copy, Debug)]
pub struct Console {
    /// Whether no shell and no other program has the standard streams.
    is_unwatched: bool,
}

impl Console {
    /// Finds out how the program was started. Call it before anything else.
    pub fn find() -> Console {
        Console { is_unwatched: system::is_unwatched() }
    }

    /// Closes a console that was opened only for this program.
    pub fn close(self) {
        if self.is_unwatched {
            system::close();
        }
    }

    /// Opens a console, if the program was started with none.
    pub fn open(self) {
        if self.is_unwatched {
            system::open();
        }
    }

    /// Shows an error in a dialog until it is dismissed, if nobody would see standard error.
    pub fn alert(self, title: &str, error: impl Display) {
        if self.is_unwatched {
            system::alert(title, &error.to_string());
        }
    }
}
