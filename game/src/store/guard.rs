//! Writes a file only over what this game has itself read or written.
//!
//! The lock cannot promise that: a drive may be mounted over the folder, and a sync program or a
//! person may put a file there, at any time.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::disk;
use crate::error::{Error, report};

pub const APART: &str = "apart";

#[derive(Default)]
pub struct Guard {
    /// Every version and not only the last, since a drive that was away comes back with an older one.
    known: HashSet<u64>,
    hasher: RandomState,
    /// For each file that was in the way, the one that is written in its stead.
    stand_ins: HashMap<PathBuf, PathBuf>,
}

/// What is at a path just now.
pub enum Occupant {
    Nothing,
    Known(Vec<u8>),
    /// Something that this game has not read, or cannot read.
    Unknown,
}

impl Guard {
    /// Allows these bytes to be written over.
    pub fn learn(&mut self, bytes: &[u8]) {
        self.known.insert(self.hasher.hash_one(bytes));
    }

    /// Protects what is at `path` again, although it has been read.
    pub fn spare(&mut self, path: &Path) {
        if let Occupant::Known(bytes) = self.occupant(path) {
            self.known.remove(&self.hasher.hash_one(&bytes[..]));
        }
    }

    pub fn occupant(&self, path: &Path) -> Occupant {
        match disk::read_if_present(path) {
            Ok(None) => Occupant::Nothing,
            Ok(Some(bytes)) if self.known.contains(&self.hasher.hash_one(&bytes[..])) => {
                Occupant::Known(bytes)
            }
            _ => Occupant::Unknown,
        }
    }

    /// Writes `text`, unless something unknown is in the way. Returns whether it did.
    pub fn write(&mut self, path: &Path, text: &str) -> io::Result<bool> {
        match self.occupant(path) {
            Occupant::Unknown => return Ok(false),
            Occupant::Known(bytes) if bytes == text.as_bytes() => {}
            _ => {
                self.learn(text.as_bytes());
                disk::replace(path, text.as_bytes())?;
            }
        }
        if let Some(outdated) = self.stand_ins.remove(path)
            && matches!(self.occupant(&outdated), Occupant::Known(_))
        {
            let _ = fs::remove_file(outdated);
        }
        Ok(true)
    }

    /// Keeps `text` beside `path`, in one file for as long as `path` cannot be written.
    pub fn write_apart(&mut self, path: &Path, text: &str) -> io::Result<()> {
        if let Some(stand_in) = self.stand_ins.get(path).cloned()
            && self.write(&stand_in, text)?
        {
            return Ok(());
        }
        let stand_in = disk::beside(path, APART);
        self.learn(text.as_bytes());
        disk::replace(&stand_in, text.as_bytes())?;
        report(Error::file(
            path,
            format!(
                "the folder holds a version that this game has not read, so that is left alone and \
                 this game writes to {} instead; start the game again to go on with the first, or \
                 quit and rename the second over it",
                stand_in.display()
            ),
        ));
        self.stand_ins.insert(path.to_owned(), stand_in);
        Ok(())
    }
}
