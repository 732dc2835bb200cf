//! Temporary files, which the next command clears away if their writer was killed.
//!
//! A writer holds a lock on its draft, and the system frees the locks of a process that dies. So a
//! draft that can be locked has been abandoned.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::{NamedTempFile, TempDir};

const PREFIX: &str = ".cavern-draft-";
/// The file that is locked in place of a folder.
const FOLDER_LOCK: &str = "in-use";

/// A temporary folder. Dropping it removes it.
#[derive(Debug)]
#[non_exhaustive]
pub struct DraftFolder {
    _locked: File,
    folder: TempDir,
}

impl DraftFolder {
    /// Makes one inside `parent`, which must exist.
    pub fn new_in(parent: &Path) -> io::Result<Self> {
        loop {
            let folder = TempDir::with_prefix_in(PREFIX, parent)?;
            let lock = folder.path().join(FOLDER_LOCK);
            match File::create_new(&lock) {
                Ok(file) if hold(&file, &lock) => return Ok(Self { _locked: file, folder }),
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for DraftFolder {
    fn drop(&mut self) {
        empty_but_for_lock(self.path());
    }
}

/// The lock goes last, since a folder that has files and no lock is never taken for abandoned.
fn empty_but_for_lock(folder: &Path) {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_name() != FOLDER_LOCK) {
        _ = fs::remove_file(entry.path()).or_else(|_| fs::remove_dir_all(entry.path()));
    }
}

/// A new, empty draft in `folder`.
pub(crate) fn create(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        // `File::create_new` gives the usual permissions, where a temporary file's are private.
        let draft = tempfile::Builder::new()
            .prefix(PREFIX)
            .make_in(folder, |path| File::create_new(path))?;
        if hold(draft.as_file(), draft.path()) {
            return Ok(draft);
        }
    }
}

/// Locks a new draft. It is false if another command cleared the draft away just before that.
fn hold(file: &File, path: &Path) -> bool {
    // On a file system without locks, nobody can take a draft for abandoned either.
    _ = file.lock();
    path.exists()
}

pub(crate) fn is_draft(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(PREFIX.as_bytes())
}

/// Removes the abandoned drafts in `folder`, and in `levels` of folders below it.
pub(crate) fn sweep(folder: &Path, levels: u8) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if is_draft(&entry.file_name()) {
            remove_if_abandoned(&entry.path());
        } else if levels > 0 && entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            sweep(&entry.path(), levels - 1);
        }
    }
}

/// A draft that cannot be removed does no harm, so failures are passed over.
pub(crate) fn remove_if_abandoned(draft: &Path) {
    let Ok(kind) = fs::symlink_metadata(draft).map(|found| found.file_type()) else { return };
    let take_over = |lock: &Path| File::open(lock).ok().filter(|file| file.try_lock().is_ok());
    if kind.is_file() {
        _ = take_over(draft).map(|_held| fs::remove_file(draft));
    } else if kind.is_dir() {
        _ = match take_over(&draft.join(FOLDER_LOCK)) {
            Some(_held) => {
                empty_but_for_lock(draft);
                fs::remove_dir_all(draft)
            }
            // This removes only an empty one, whose writer died before it made the lock.
            None => fs::remove_dir(draft),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sweep_takes_abandoned_drafts_and_leaves_those_in_use() {
        let folder = tempfile::tempdir().unwrap();
        let folder = folder.path();
        let in_use = (create(folder).unwrap(), DraftFolder::new_in(folder).unwrap());
        let abandoned = create(folder).unwrap().keep().unwrap().1;
        let abandoned_folder = folder.join(format!("{PREFIX}killed"));
        fs::create_dir_all(abandoned_folder.join("inner")).unwrap();
        fs::write(abandoned_folder.join(FOLDER_LOCK), "").unwrap();
        fs::write(folder.join(".tmpOthers"), "another program's").unwrap();
        sweep(folder, 0);
        assert!(!abandoned.exists() && !abandoned_folder.exists());
        assert!(in_use.0.path().exists() && in_use.1.path().exists());
        assert_eq!(folder.read_dir().unwrap().count(), 3);
    }
}
