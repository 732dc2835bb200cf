//! Reads the save and the settings at launch, and sets aside what is damaged.

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::Path;

use cavern_front::{BACKUP, Found, SAVE, SETTINGS, is_ahead, recover};
use cavern_play::{Content, Notice, Save, Settings, StoredError};

use super::disk;
use super::guard::Guard;
use crate::error::{Error, report};

pub struct Loader<'a> {
    pub folder: &'a Path,
    pub guard: &'a mut Guard,
    /// Only the instance that holds the lock moves files.
    pub may_move: bool,
}

impl Loader<'_> {
    pub fn save(&mut self, content: &Content) -> (Save, Option<Notice>) {
        let parse = |bytes: &[u8]| Save::parse(bytes, content);
        let main = self.load(SAVE, parse);
        // Beside a newer save nothing is touched, a damaged backup included.
        let backup =
            if matches!(main, Found::Newer) { Found::Absent } else { self.load(BACKUP, parse) };
        match (&main, &backup) {
            (Found::Whole(save), Found::Whole(backup)) if is_ahead(backup, save) => {
                // In case it cannot be moved just now.
                self.guard.spare(&self.folder.join(BACKUP));
                self.set_aside(BACKUP, "kept", format!("it holds more progress than {SAVE}"));
            }
            (Found::Unreadable, Found::Whole(_)) if !self.folder.join(SAVE).is_symlink() => {
                self.set_aside(SAVE, "damaged", "its backup is loaded");
            }
            _ => {}
        }
        recover(main, backup)
    }

    pub fn settings(&mut self) -> (Settings, Option<Notice>) {
        match self.load(SETTINGS, Settings::parse) {
            // With the whole folder out of reach, nothing says that there were any settings.
            Found::Unreadable if self.folder.join(SETTINGS).symlink_metadata().is_err() => {
                (Settings::default(), None)
            }
            found => found.or_defaults(),
        }
    }

    fn load<T>(&mut self, name: &str, parse: impl Fn(&[u8]) -> Result<T, StoredError>) -> Found<T> {
        let path = self.folder.join(name);
        let damage = match disk::read_if_present(&path) {
            Ok(None) => return Found::Absent,
            Ok(Some(bytes)) => match parse(&bytes) {
                Ok(value) => {
                    self.guard.learn(&bytes);
                    return Found::Whole(value);
                }
                Err(cause @ StoredError::Newer) => {
                    let or_else = ", or give the `--rules` file that it was played with";
                    let or_else = if name == SETTINGS { "" } else { or_else };
                    report(Error::file(&path, format!("{cause}{or_else}")));
                    return Found::Newer;
                }
                Err(cause) => cause.to_string(),
            },
            Err(cause) if cause.kind() == ErrorKind::IsADirectory => cause.to_string(),
            Err(cause) => {
                report(Error::file(&path, format!("it cannot be read: {cause}")));
                return Found::Unreadable;
            }
        };
        self.set_aside(name, "damaged", damage);
        Found::Damaged
    }

    fn set_aside(&self, name: &str, label: &str, why: impl Display) {
        let path = self.folder.join(name);
        match self.may_move.then(|| disk::set_aside(&path, label)) {
            Some(Ok(aside)) => {
                report(Error::file(&path, format!("{why}; it is kept as {}", aside.display())))
            }
            _ => report(Error::file(&path, why)),
        }
    }
}
