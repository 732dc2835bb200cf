//! Reads the save and the settings at launch, and sets aside what is damaged.

use std::fmt::Display;
use std::io::ErrorKind;
use std::path::Path;

use cavern_play::{Content, Notice, Save, Settings, StoredError};

use super::disk;
use super::guard::Guard;
use super::names::{BACKUP, SAVE, SETTINGS};
use crate::error::{Error, report};

enum Found<T> {
    Whole(T),
    Absent,
    Damaged,
    Newer,
    /// It may well be whole, so it stays where it is.
    Unreadable,
}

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
        if matches!(main, Found::Newer) {
            return (Save::default(), Some(Notice::SaveNewer));
        }
        let notice = match (main, self.load(BACKUP, parse)) {
            (Found::Whole(save), Found::Whole(backup)) if is_ahead(&backup, &save) => {
                // In case it cannot be moved just now.
                self.guard.spare(&self.folder.join(BACKUP));
                self.set_aside(BACKUP, "kept", format!("it holds more progress than {SAVE}"));
                return (save, None);
            }
            (Found::Whole(save), _) => return (save, None),
            (main, Found::Whole(backup)) => {
                // The backup is at most a step older, so play goes on from it.
                if matches!(main, Found::Unreadable) && !self.folder.join(SAVE).is_symlink() {
                    self.set_aside(SAVE, "damaged", "its backup is loaded");
                }
                return (backup, Some(Notice::SaveRestored));
            }
            (_, Found::Newer) => Some(Notice::SaveNewer),
            (Found::Absent, Found::Absent) => None,
            (Found::Unreadable, _) | (_, Found::Unreadable) => Some(Notice::KeptApart),
            _ => Some(Notice::SaveLost),
        };
        (Save::default(), notice)
    }

    pub fn settings(&mut self) -> (Settings, Option<Notice>) {
        match self.load(SETTINGS, Settings::parse) {
            Found::Whole(settings) => (settings, None),
            Found::Absent => (Settings::default(), None),
            // With the whole folder out of reach, nothing says that there were any settings.
            Found::Unreadable if self.folder.join(SETTINGS).symlink_metadata().is_err() => {
                (Settings::default(), None)
            }
            Found::Newer | Found::Unreadable => (Settings::default(), Some(Notice::SettingsUnread)),
            Found::Damaged => (Settings::default(), Some(Notice::SettingsReset)),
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

/// These counts never fall, so a backup that is ahead is not an earlier step of this save.
fn is_ahead(backup: &Save, save: &Save) -> bool {
    let (backup, save) = (&backup.meta, &save.meta);
    backup.gold > save.gold || backup.runs > save.runs || backup.kills > save.kills
}
