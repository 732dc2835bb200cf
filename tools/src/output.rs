//! Printing that survives a closed pipe, where `println!` would panic.

use std::fmt::Arguments;
use std::io::{ErrorKind, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

static PRINTED: AtomicBool = AtomicBool::new(false);
static FAILURE: OnceLock<std::io::Error> = OnceLock::new();

/// Prints a line of the result on stdout.
macro_rules! say {
    ($($format:tt)*) => { $crate::output::stdout_line(format_args!($($format)*)) };
}

/// Prints a line on stderr, which `--json` leaves free for people.
macro_rules! note {
    ($($format:tt)*) => { $crate::output::stderr_line(format_args!($($format)*)) };
}

pub fn stdout_line(line: Arguments) {
    PRINTED.store(true, Ordering::Relaxed);
    // A reader that has left, as `head` does, is no reason to stop the work or to fail.
    if let Err(error) = writeln!(std::io::stdout().lock(), "{line}")
        && error.kind() != ErrorKind::BrokenPipe
    {
        FAILURE.get_or_init(|| error);
    }
}

pub fn stderr_line(line: Arguments) {
    // There is nowhere left to report a failure.
    let _ = writeln!(std::io::stderr().lock(), "{line}");
}

/// Prints the command's one JSON document.
pub fn json(document: &impl serde::Serialize) -> anyhow::Result<()> {
    say!("{}", serde_json::to_string(document)?);
    Ok(())
}

pub fn has_printed() -> bool {
    PRINTED.load(Ordering::Relaxed)
}

/// The first error in writing to stdout, such as a full disk.
pub fn failure() -> Option<&'static std::io::Error> {
    FAILURE.get()
}

/// `1 cue` or `2 cues`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// A size in decimal units.
pub fn size(bytes: usize) -> String {
    match bytes {
        ..1_000 => format!("{bytes} B"),
        1_000..1_000_000 => format!("{:.1} kB", bytes as f64 / 1e3),
        _ => format!("{:.1} MB", bytes as f64 / 1e6),
    }
}

/// A level to two decimals, or `None` where it is undefined.
pub fn level(db: impl Into<f64>) -> Option<f64> {
    Some((db.into() * 100.0).round() / 100.0).filter(|db| db.is_finite())
}

/// A level for a table, with `-` where it is undefined.
pub fn level_text(db: Option<f64>) -> String {
    db.map_or_else(|| "-".to_owned(), |db| format!("{db:.1}"))
}
