//! File operations that a kill or a full disk cannot leave half done.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use cavern_play::MAX_STORED_BYTES;

/// Added to a file's name while it is being written.
const STAGED: &str = "tmp";

/// Reads a file, stopping one byte past `limit` so that the caller can tell it was too long.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let file = cavern_retry::opening(|| File::open(path))?;
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a stored file. `None` means that there is surely none, and a link that leads nowhere is
/// an error: its drive may be away.
pub fn read_if_present(path: &Path) -> io::Result<Option<Vec<u8>>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match read_up_to(path, MAX_STORED_BYTES) {
        Err(cause) if matches!(cause.kind(), NotFound | NotADirectory) && !path.is_symlink() => {
            Ok(None)
        }
        read => read.map(Some),
    }
}

/// Puts `bytes` at `path`, whole or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A file that is a link, as into a synced folder, stays one.
    let path = &if path.is_symlink() { fs::canonicalize(path)? } else { path.to_owned() };
    let staged = path.with_added_extension(STAGED);
    let result = write_synced(&staged, bytes).and_then(|()| cavern_retry::rename(&staged, path));
    if result.is_err() {
        let _ = fs::remove_file(&staged);
    } else if let Some(folder) = path.parent().and_then(|folder| File::open(folder).ok()) {
        // Makes the rename outlast a power cut. Windows cannot open a folder this way.
        let _ = folder.sync_all();
    }
    result
}

fn write_synced(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = cavern_retry::opening(|| File::create(path))?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Removes what a kill left of [`replace`], for the files whose name `is_own`.
pub fn remove_staged(folder: &Path, is_own: impl Fn(&str) -> bool) {
    for path in fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()) {
        let name = path.file_stem().and_then(|name| name.to_str());
        if path.extension().is_some_and(|end| end == STAGED) && name.is_some_and(&is_own) {
            let _ = fs::remove_file(path);
        }
    }
}

/// Renames a file so that nothing overwrites it, and returns its new path.
pub fn set_aside(path: &Path, label: &str) -> io::Result<PathBuf> {
    let aside = beside(path, label);
    cavern_retry::rename(path, &aside)?;
    Ok(aside)
}

/// An unused name such as `save.json.label-1`.
pub fn beside(path: &Path, label: &str) -> PathBuf {
    first_unused(|number| path.with_added_extension(format!("{label}-{number}")))
}

/// The first of `named(1)`, `named(2)` and so on that does not exist.
pub fn first_unused(named: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..)
        .map(named)
        .find(|path| path.symlink_metadata().is_err())
        .expect("a folder holds finitely many files")
}
