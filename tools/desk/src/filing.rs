//! Putting new takes in place so that, whenever the process dies, each take is the old or the new
//! one, and `takes.lock` tells the truth about it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use cavern_project::files::{self, Transaction, WriteGuard};
use cavern_project::{AudioFile, LockEntry, Project, Sent, TakeKey};
use rayon::prelude::*;

use crate::Result;

/// A project that this process alone may change.
pub(crate) struct Editing {
    pub project: Project,
    guard: WriteGuard,
    /// The takes whose entries have been set.
    changed: Vec<TakeKey>,
}

/// A new take, waiting in a file outside `raw-audio`.
pub(crate) struct Arrival {
    pub key: TakeKey,
    pub entry: LockEntry,
    pub source: PathBuf,
    pub extension: String,
}

impl Editing {
    pub fn begin(root: &Path) -> Result<Self> {
        let guard = WriteGuard::acquire(root)?;
        Ok(Self { project: Project::open(root)?, guard, changed: Vec::new() })
    }

    /// Sets entries in memory.
    pub fn set_entries(&mut self, entries: Vec<(TakeKey, LockEntry)>) {
        // The entry under one of these names may be that of a file which has moved to another.
        let mut takes = entries.iter().filter_map(|(key, _)| self.project.take(key));
        if takes.any(|take| !take.is_settled()) {
            self.changed.extend(self.project.settle_entries());
        }
        self.changed.extend(entries.iter().map(|(key, _)| key.clone()));
        self.project.lock.entries.extend(entries);
    }

    pub fn save_lock(&self) -> Result<()> {
        self.commit(self.lock_change())
    }

    /// A change that writes the lock file, to which other files can be added.
    pub fn lock_change(&self) -> Transaction {
        let mut change = Transaction::default();
        self.project.stage_lock(&self.changed, &mut change);
        change
    }

    pub fn commit(&self, change: Transaction) -> Result<()> {
        Ok(change.commit(&self.project.root, &self.guard)?)
    }

    /// Files the takes in place of any that are there, and then saves `sent`. Set aside first what
    /// must be kept.
    pub fn file(mut self, arrivals: &[Arrival], sent: Option<&Sent>) -> Result<()> {
        if arrivals.is_empty() {
            return Ok(());
        }
        let while_replaced = |Arrival { key, entry, .. }: &Arrival| {
            let previous = self.project.take(key).and_then(|take| take.settled_entry());
            (key.clone(), LockEntry { previous: previous.map(Box::new), ..entry.clone() })
        };
        let entries = arrivals.iter().map(while_replaced).collect();
        // The lock is to hold the hash of each new file's samples.
        arrivals
            .par_iter()
            .for_each(|new| _ = self.project.samples_of(new.entry.audio, &new.source));
        self.set_entries(entries);
        self.save_lock()?;
        for arrival in arrivals {
            let file = format!("{}.{}", arrival.key.stem(), arrival.extension);
            let old = self.project.files_at(&arrival.key.stem());
            replace(old, &arrival.source, &self.project.root.join(&file))
                .map_err(|error| files::write_error(file, &error))?;
            self.project.lock.entries.insert(arrival.key.clone(), arrival.entry.clone());
        }
        let mut change = self.lock_change();
        sent.inspect(|sent| sent.stage(&self.project, &mut change));
        self.commit(change)
    }
}

fn replace(old: &[AudioFile], source: &Path, target: &Path) -> io::Result<()> {
    // Audio is known by its content, so it can take the old name first. There is then never a
    // moment with two files for the take, or with none.
    let first = old.first().map_or(target, |old| &old.path);
    old.iter().skip(1).try_for_each(|rival| fs::remove_file(&rival.path))?;
    files::write_atomic(first, &fs::read(source)?)?;
    if first == target { Ok(()) } else { fs::rename(first, target) }
}
