//! Putting new takes in place so that, whenever the process dies, each take is the old or the new
//! one, and `takes.lock` tells the truth about it.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use cavern_project::files::{self, WriteGuard};
use cavern_project::{AudioFile, LockEntry, Project, TakeKey};

use crate::Result;

/// A project that this process alone may change.
pub(crate) struct Editing {
    pub project: Project,
    pub guard: WriteGuard,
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
        Ok(Self { project: Project::open(root)?, guard })
    }

    pub fn save_lock(&self) -> Result<()> {
        Ok(self.project.lock.write(&self.project.root, &self.guard)?)
    }

    /// Files the takes in place of any that are there. Set aside first what must be kept.
    pub fn file(mut self, arrivals: &[Arrival]) -> Result<()> {
        if arrivals.is_empty() {
            return Ok(());
        }
        for Arrival { key, entry, .. } in arrivals {
            let old = self.project.take(key).and_then(|take| take.entry());
            let previous = old.map(|old| Box::new(LockEntry { previous: None, ..old.clone() }));
            self.project.lock.entries.insert(key.clone(), LockEntry { previous, ..entry.clone() });
        }
        self.save_lock()?;
        for arrival in arrivals {
            let file = format!("{}.{}", arrival.key.stem(), arrival.extension);
            let old = self.project.files_at(&arrival.key.stem());
            replace(old, &arrival.source, &self.project.root.join(&file))
                .map_err(|error| files::write_error(file, &error))?;
            self.project.lock.entries.insert(arrival.key.clone(), arrival.entry.clone());
        }
        self.save_lock()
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
