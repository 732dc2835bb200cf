//! The data folder: the save and its backup, the settings and the replays.

mod disk;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use cavern_play::{Content, MAX_STORED_BYTES, Notice, Replay, Save, Settings, StoredError};

pub use disk::read_up_to;

use crate::error::{Error, Result, report};

const SAVE: &str = "save.json";
const BACKUP: &str = "save.json.bak";
const SETTINGS: &str = "settings.json";
const REPLAYS: &str = "replays";
const LOCK: &str = "lock";

/// Something to store.
pub enum Record {
    Save(Box<Save>),
    Settings(Settings),
    Replay(Box<Replay>),
}

/// What a data folder held, and what the player must be told about it.
#[derive(Default)]
pub struct Loaded {
    pub save: Save,
    pub settings: Settings,
    pub notices: Vec<Notice>,
}

/// This process's right to write in the folder.
enum Claim {
    /// The system lets go of the lock when the process ends, however it ends.
    Held { _lock: File },
    /// Another instance has it. This one never writes, since its save is out of date.
    Taken,
    /// The folder could not be written to. Each write tries again.
    Pending,
}

enum Found<T> {
    Whole(T),
    Absent,
    Damaged,
    Newer,
}

pub struct Store {
    folder: PathBuf,
    claim: Claim,
    /// Files that could not be read or set aside, and so must never be written over.
    untouchable: Vec<&'static str>,
    last_save: String,
    failing: bool,
}

/// The platform's folder for the player's data.
pub fn default_folder() -> Result<PathBuf> {
    let base = directories::BaseDirs::new().ok_or(Error::NoHome)?;
    Ok(base.data_dir().join("echo-cavern"))
}

/// Reads the settings alone, changing nothing.
pub fn peek_settings(folder: &Path) -> Settings {
    let bytes = read_up_to(&folder.join(SETTINGS), MAX_STORED_BYTES);
    bytes.ok().and_then(|bytes| Settings::parse(&bytes).ok()).unwrap_or_default()
}

impl Store {
    /// Claims a folder and loads it. No fault here stops the game: each becomes a notice.
    pub fn open(folder: PathBuf, content: &Content) -> (Store, Loaded) {
        let mut store = Store {
            folder,
            claim: Claim::Pending,
            untouchable: Vec::new(),
            last_save: String::new(),
            failing: false,
        };
        let mut notices = Vec::new();
        match store.claim() {
            Ok(true) => {}
            Ok(false) => notices.push(Notice::SecondInstance),
            Err(cause) => notices.extend(store.fail(&cause)),
        }
        let save = store.load_save(content, &mut notices);
        let settings = match store.load(SETTINGS, Settings::parse) {
            Found::Whole(settings) => settings,
            Found::Absent => Settings::default(),
            Found::Damaged | Found::Newer => {
                notices.push(Notice::SettingsReset);
                Settings::default()
            }
        };
        (store, Loaded { save, settings, notices })
    }

    /// Stores a record. The first failure of a series returns a notice.
    pub fn write(&mut self, record: Record) -> Option<Notice> {
        let written = match self.claim() {
            Ok(true) => self.write_claimed(record),
            Ok(false) => Ok(()),
            Err(cause) => Err(cause),
        };
        written.err().and_then(|cause| self.fail(&cause))
    }

    fn write_claimed(&mut self, record: Record) -> io::Result<()> {
        match record {
            Record::Save(save) => {
                let json = save.to_json();
                if json != self.last_save && !self.untouchable.contains(&SAVE) {
                    // Two files written in turn: whatever befalls one, the other is at most a step old.
                    self.replace(SAVE, &json)?;
                    self.replace(BACKUP, &json)?;
                    self.last_save = json;
                    self.failing = false;
                }
                Ok(())
            }
            Record::Settings(settings) => self.replace(SETTINGS, &settings.to_json()),
            Record::Replay(replay) => {
                let folder = self.folder.join(REPLAYS);
                fs::create_dir_all(&folder)?;
                let earlier = fs::read_dir(&folder)?.count() as u32;
                let named = |number| {
                    folder.join(format!("{:04}-seed-{}.json", earlier + number, replay.seed))
                };
                disk::replace(&disk::first_unused(named), replay.to_json().as_bytes())
            }
        }
    }

    fn replace(&self, name: &'static str, text: &str) -> io::Result<()> {
        if self.untouchable.contains(&name) {
            return Ok(());
        }
        disk::replace(&self.folder.join(name), text.as_bytes())
    }

    fn fail(&mut self, cause: &io::Error) -> Option<Notice> {
        if std::mem::replace(&mut self.failing, true) {
            return None;
        }
        report(Error::file(
            &self.folder,
            format!("cannot save: {cause}; mend that, or name another --data-dir"),
        ));
        Some(Notice::SaveFailed)
    }

    /// Whether this process may write.
    fn claim(&mut self) -> io::Result<bool> {
        if matches!(self.claim, Claim::Pending) {
            fs::create_dir_all(&self.folder)?;
            let lock = File::options()
                .create(true)
                .truncate(false)
                .write(true)
                .open(self.folder.join(LOCK))?;
            self.claim = match lock.try_lock() {
                Err(TryLockError::WouldBlock) => Claim::Taken,
                // Some network drives cannot lock, and saving matters more.
                Ok(()) | Err(TryLockError::Error(_)) => Claim::Held { _lock: lock },
            };
        }
        Ok(matches!(self.claim, Claim::Held { .. }))
    }

    fn load_save(&mut self, content: &Content, notices: &mut Vec<Notice>) -> Save {
        let parse = |bytes: &[u8]| Save::parse(bytes, content);
        let (save, notice) = match self.load(SAVE, parse) {
            Found::Whole(save) => return save,
            Found::Newer => (None, Some(Notice::SaveNewer)),
            main => match (main, self.load(BACKUP, parse)) {
                (_, Found::Whole(save)) => (Some(save), Some(Notice::SaveRestored)),
                (_, Found::Newer) => (None, Some(Notice::SaveNewer)),
                (Found::Absent, Found::Absent) => (None, None),
                _ => (None, Some(Notice::SaveLost)),
            },
        };
        notices.extend(notice);
        if notice == Some(Notice::SaveNewer) {
            self.untouchable.push(SAVE);
        } else if self.untouchable.contains(&SAVE) {
            notices.extend(
                self.fail(&io::Error::other(format!("{SAVE} can be neither read nor moved"))),
            );
        }
        save.unwrap_or_default()
    }

    fn load<T>(
        &mut self,
        name: &'static str,
        parse: impl Fn(&[u8]) -> Result<T, StoredError>,
    ) -> Found<T> {
        let path = self.folder.join(name);
        let cause = match read_up_to(&path, MAX_STORED_BYTES).map(|bytes| parse(&bytes)) {
            Ok(Ok(value)) => return Found::Whole(value),
            Ok(Err(cause @ StoredError::Newer)) => {
                report(Error::file(&path, cause));
                self.untouchable.push(name);
                return Found::Newer;
            }
            Ok(Err(cause)) => cause.to_string(),
            Err(_) if !path.exists() => return Found::Absent,
            Err(cause) => cause.to_string(),
        };
        match matches!(self.claim, Claim::Held { .. }).then(|| disk::set_aside(&path)) {
            Some(Ok(aside)) => {
                report(Error::file(&path, format!("{cause}; it is kept as {}", aside.display())))
            }
            _ => {
                report(Error::file(&path, cause));
                self.untouchable.push(name);
            }
        }
        Found::Damaged
    }
}
