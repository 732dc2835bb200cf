//! Reading one file within a limit, and replacing one in one step.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use tempfile::NamedTempFile;

use super::drafts;
use crate::Diagnostic;

/// Reads a whole file, and refuses one of more than `limit_mb` megabytes.
pub fn read_limited(path: &Path, limit_mb: u64) -> io::Result<Vec<u8>> {
    let limit = limit_mb << 20;
    let file = cavern_retry::opening(|| File::open(path))?;
    let mut bytes = Vec::with_capacity(file.metadata()?.len().min(limit) as usize + 1);
    file.take(limit + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit {
        let message = format!("it is larger than the limit of {limit_mb} MB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// Replaces a file in one step, making its folder if need be. On failure the old file is whole.
pub fn write_atomic(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_with(path, |file| file.write_all(bytes))
}

/// As [`write_atomic`], with what `fill` writes.
pub(crate) fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<()> {
    put_in_place(draft_of(path, fill)?, path)
}

/// Renames a draft to `path`. On failure the draft is removed.
pub(super) fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    let mut unplaced = Some(draft);
    cavern_retry::renaming(|| {
        let Some(Err(failure)) = unplaced.take().map(|draft| draft.persist(path)) else {
            return Ok(());
        };
        unplaced = Some(failure.file);
        Err(failure.error)
    })
}

/// A complete draft beside `path`, which can take its place without needing more room.
pub(super) fn draft_of(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> io::Result<NamedTempFile> {
    /// Folders already cleared of abandoned drafts. A command may write thousands of files to one.
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    if SWEPT.lock().unwrap_or_else(PoisonError::into_inner).insert(folder.into()) {
        drafts::sweep(folder, 0);
    }
    let mut draft = drafts::create(folder)?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    fill(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

/// The diagnostic for a file that could not be written.
pub fn write_error(file: impl Into<String>, error: &io::Error) -> Diagnostic {
    Diagnostic::error("cannot-write", format!("cannot write the file: {error}"))
        .in_file(file)
        .with_fix("check that the disk has room, and that the file is neither read-only nor open")
}

/// The diagnostic for a file that could not be read.
pub fn read_error(file: impl Into<String>, error: &io::Error) -> Diagnostic {
    let fix = match error.kind() {
        io::ErrorKind::FileTooLarge => "check that it is the right file, or split it",
        _ => "check that it exists and that you may read it",
    };
    Diagnostic::error("cannot-read", format!("cannot read the file: {error}"))
        .in_file(file)
        .with_fix(fix)
}

/// Whether `file` is relative and free of `..`, so that it names something within its folder.
pub fn stays_inside(file: &str) -> bool {
    Path::new(file).components().all(|part| matches!(part, Component::Normal(_)))
}
