//! Taking turns to change a project, and tidying up after a command that was killed in its turn.

use std::fs::{self, File};
use std::path::Path;

use super::{drafts, journal, write_error};
use crate::{Diagnostic, layout};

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
        let guard = lock().map_err(|error| write_error(&file, &error))?;
        journal::undo_unfinished(root)?;
        Ok(guard)
    }
}

/// Undoes a change that was left half made, and clears away abandoned drafts. Those among the
/// source audio are cleared as it is scanned.
pub(crate) fn recover(root: &Path) -> Result<(), Diagnostic> {
    if journal::exists(root) {
        // If the change is still being made, this waits for its end.
        WriteGuard::acquire(root)?;
    }
    let folders = [
        (layout::VOICE_MANIFEST, 1),
        (layout::REPLACED, 2),
        (layout::CACHE, 0),
        (layout::CUES, 1),
        (layout::REPORTS, 0),
        (layout::DIST, 0),
    ];
    for (folder, levels) in folders {
        drafts::sweep(&root.join(folder), levels);
    }
    Ok(())
}
