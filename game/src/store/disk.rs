//! File operations that a kill or a full disk cannot leave half done.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// Reads a file, stopping one byte past `limit` so that the caller can tell it was too long.
pub fn read_up_to(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Puts `bytes` at `path`, whole or not at all.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let staged = path.with_added_extension("tmp");
    let result = write_synced(&staged, bytes).and_then(|()| fs::rename(&staged, path));
    if result.is_err() {
        let _ = fs::remove_file(&staged);
    } else if let Some(folder) = path.parent().and_then(|folder| File::open(folder).ok()) {
        // Makes the rename outlast a power cut. Windows cannot open a folder this way.
        let _ = folder.sync_all();
    }
    result
}

fn write_synced(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = File::create(path)?;
    file.write_all(bytes)?;
    file.sync_all()
}

/// Renames a damaged file so that nothing overwrites it, and returns its new path.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = first_unused(|number| path.with_added_extension(format!("damaged-{number}")));
    fs::rename(path, &aside)?;
    Ok(aside)
}

/// The first of `named(1)`, `named(2)` and so on that does not exist.
pub fn first_unused(named: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..)
        .map(named)
        .find(|path| path.symlink_metadata().is_err())
        .expect("a folder holds finitely many files")
}
