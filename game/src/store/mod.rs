//! The data folder: the save and its backup, the settings and the replays.

mod disk;
mod guard;
mod load;

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use cavern_front::{BACKUP, Record, SAVE, SETTINGS};
use cavern_play::{Content, MAX_STORED_BYTES, Notice, Replay, Save, Settings};

pub use disk::read_up_to;

use crate::error::{Error, Result, report};
use guard::{APART, Guard, Occupant};
use load::Loader;

const REPLAYS: &str = "replays";
const LOCK: &str = "lock";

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

pub struct Store {
    folder: PathBuf,
    claim: Claim,
    guard: Guard,
    /// Whether the save is from a newer version, beside which nothing is saved.
    has_newer_save: bool,
    /// Settings and replays that could not be written. Each later write tries them again.
    unwritten: Vec<Record>,
    /// What the player was last told is wrong, so that it is not said at every step.
    fault: Option<Notice>,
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
            guard: Guard::default(),
            has_newer_save: false,
            unwritten: Vec::new(),
            fault: None,
        };
        let claimed = store.claim();
        let may_move = matches!(claimed, Ok(true));
        let claim_notice = match claimed {
            Ok(true) => None,
            Ok(false) => store.tell(Notice::SecondInstance),
            Err(cause) => store.fail(&cause),
        };
        let mut loader = Loader { folder: &store.folder, guard: &mut store.guard, may_move };
        let (save, mut save_notice) = loader.save(content);
        let (settings, settings_notice) = loader.settings();
        store.has_newer_save = save_notice == Some(Notice::SaveNewer);
        if save_notice == Some(Notice::KeptApart) {
            save_notice = may_move.then(|| store.tell(Notice::KeptApart)).flatten();
        }
        let notices = [claim_notice, save_notice, settings_notice].into_iter().flatten().collect();
        (store, Loaded { save, settings, notices })
    }

    /// Stores a record. Returns a notice when a fault begins, and when it ends.
    pub fn write(&mut self, record: Record) -> Option<Notice> {
        let is_save = matches!(record, Record::Save(_));
        if matches!(record, Record::Settings(_)) {
            self.unwritten.retain(|older| !matches!(older, Record::Settings(_)));
        }
        let mut unwritten = std::mem::take(&mut self.unwritten);
        unwritten.retain(|older| self.try_write(older).is_err());
        self.unwritten = unwritten;
        match self.try_write(&record) {
            Ok(Some(fault)) => self.tell(fault),
            Ok(None) if is_save && !self.has_newer_save => {
                self.fault.take().map(|_| Notice::SavingAgain)
            }
            Ok(None) => None,
            Err(cause) => {
                self.unwritten.extend((!is_save).then_some(record));
                self.fail(&cause)
            }
        }
    }

    /// Returns why the record is not in its own place, if the player has to be told.
    fn try_write(&mut self, record: &Record) -> io::Result<Option<Notice>> {
        if !self.claim()? {
            return Ok(Some(Notice::SecondInstance));
        }
        let is_in_place = match record {
            Record::Save(_) if self.has_newer_save => return Ok(None),
            Record::Save(save) => self.write_save(&save.to_json())?,
            Record::Settings(settings) => self.write_settings(&settings.to_json())?,
            Record::Replay(replay) => return self.write_replay(replay).map(|()| None),
            _ => unreachable!("every kind of record has its place in the folder"),
        };
        Ok((!is_in_place).then_some(Notice::KeptApart))
    }

    fn write_save(&mut self, json: &str) -> io::Result<bool> {
        let (save, backup) = (self.folder.join(SAVE), self.folder.join(BACKUP));
        // The next launch would load a backup that stands alone, and a new save would hide it.
        let hides_backup = matches!(self.guard.occupant(&save), Occupant::Nothing)
            && matches!(self.guard.occupant(&backup), Occupant::Unknown);
        if hides_backup || !self.guard.write(&save, json)? {
            return self.guard.write_apart(&save, json).map(|()| false);
        }
        // Two files written in turn: whatever befalls one, the other is at most a step old.
        self.guard.write(&backup, json).map(|_| true)
    }

    fn write_settings(&mut self, json: &str) -> io::Result<bool> {
        let path = self.folder.join(SETTINGS);
        let is_in_place = self.guard.write(&path, json)?;
        if !is_in_place {
            self.guard.write_apart(&path, json)?;
        }
        Ok(is_in_place)
    }

    fn write_replay(&self, replay: &Replay) -> io::Result<()> {
        let folder = self.folder.join(REPLAYS);
        fs::create_dir_all(&folder)?;
        let earlier = fs::read_dir(&folder)?.count() as u32;
        let named =
            |number| folder.join(format!("{:04}-seed-{}.json", earlier + number, replay.seed));
        disk::replace(&disk::first_unused(named), replay.to_json().as_bytes())
    }

    fn tell(&mut self, fault: Notice) -> Option<Notice> {
        (self.fault.replace(fault) != Some(fault)).then_some(fault)
    }

    fn fail(&mut self, cause: &io::Error) -> Option<Notice> {
        self.tell(Notice::SaveFailed).inspect(|_| {
            let advice = "mend that, or name another --data-dir";
            report(Error::file(&self.folder, format!("cannot save: {cause}; {advice}")))
        })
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
                Ok(()) | Err(TryLockError::Error(_)) => {
                    remove_leftovers(&self.folder);
                    Claim::Held { _lock: lock }
                }
            };
        }
        Ok(matches!(self.claim, Claim::Held { .. }))
    }
}

/// Removes the half-written files of a game that was killed, and nobody else's.
fn remove_leftovers(folder: &Path) {
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    disk::remove_staged(folder, |name| {
        let stand_in = name.split_once(&format!(".{APART}-")).filter(|(_, end)| is_number(end));
        [SAVE, BACKUP, SETTINGS].contains(&stand_in.map_or(name, |(name, _)| name))
    });
    disk::remove_staged(&folder.join(REPLAYS), |name| {
        let numbers = name.strip_suffix(".json").and_then(|name| name.split_once("-seed-"));
        numbers.is_some_and(|(number, seed)| is_number(number) && is_number(seed))
    });
}
