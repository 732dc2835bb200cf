//! Keeps an output flag from destroying anyone's work. Each output carries a checksum of itself,
//! so it is known again wherever it has been moved, and nothing is stored beside it.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use crate::error::{Error, Result};

/// Where a file that is in the way came from.
#[derive(Debug, PartialEq)]
pub enum Provenance {
    /// This command wrote it, and it is unchanged.
    Own,
    Edited,
    Foreign,
}

/// Refuses `path` unless writing to it would lose nothing, or the user has allowed it.
pub fn check(
    path: &Path,
    overwrite: bool,
    provenance: fn(File) -> io::Result<Provenance>,
) -> Result<()> {
    // A device, a pipe or an empty file holds nothing to lose.
    if overwrite || !fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0) {
        return Ok(());
    }
    let cause = match File::open(path).and_then(provenance) {
        Ok(Provenance::Own) => return Ok(()),
        Ok(Provenance::Edited) => "it has been edited since the game wrote it".into(),
        Ok(Provenance::Foreign) => "it exists, and is not known as this command's output".into(),
        Err(cause) => format!("it exists, and cannot be read ({cause})"),
    };
    Err(Error::file(path, format!("{cause}; name another file, or add --overwrite to replace it")))
}
