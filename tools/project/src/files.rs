//! Reading within a limit, and writing so that a kill or a full disk loses nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::{Diagnostic, layout};

/// Reads a whole file, and refuses one of more than `limit_mb` megabytes.
pub fn read_limited(path: &Path, limit_mb: u64) -> io::Result<Vec<u8>> {
    let limit = limit_mb << 20;
    let file = File::open(path)?;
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
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    let folder = folder.unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // `File::create_new` gives the usual permissions, where a temporary file's are private.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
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

/// The right to change a project's script, takes and lock file. One process has it at a time, and
/// the system takes it back from one that dies.
#[derive(Debug)]
pub struct WriteGuard {
    _locked: File,
}

impl WriteGuard {
    /// Waits for the right. Load the project afterwards, to see what the last holder wrote.
    pub fn acquire(root: &Path) -> Result<Self, Diagnostic> {
        let file = format!("{}/writer", layout::CACHE);
        let lock = || {
            fs::create_dir_all(root.join(layout::CACHE))?;
            let locked =
                File::options().create(true).append(true).read(true).open(root.join(&file))?;
            locked.lock()?;
            Ok(Self { _locked: locked })
        };
        lock().map_err(|error| write_error(&file, &error))
    }
}
