//! Bringing `takes.lock` up to date with the files that are there. No take's status changes.

use std::path::Path;

use cavern_project::{Diagnostic, TakeKey};
use serde::Serialize;

use crate::Result;
use crate::filing::LockedProject;

/// What was done to the lock file.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct Tidied {
    /// Takes whose entries now have the name and the hash of a moved or converted file.
    pub settled: Vec<TakeKey>,
    /// Entries that were dropped.
    pub forgotten: Vec<TakeKey>,
    /// Warnings of the orphaned entries that remain.
    pub diagnostics: Vec<Diagnostic>,
}

/// Settles every entry, and gives each the hash of its samples. With `forget_orphans`, it drops
/// the entries of takes that the manifest does not call for.
pub fn tidy(root: &Path, forget_orphans: bool) -> Result<Tidied> {
    let mut locked = LockedProject::begin(root)?;
    let settled = locked.settle()?;
    let project = &mut locked.project;
    let orphans = project.orphaned_entries().map(|(key, _)| key.clone());
    let forgotten: Vec<_> = orphans.filter(|_| forget_orphans).collect();
    for key in &forgotten {
        project.lock.entries.remove(key);
    }
    let diagnostics = project.orphan_warnings();
    locked.changed = project.lock.entries.keys().cloned().collect();
    locked.save_lock()?;
    Ok(Tidied { settled, forgotten, diagnostics })
}
