//! Making the files say what a changed set of reads says.
//!
//! Whatever is about to be replaced is copied to the shelf first, so a kill loses no read.

use std::fs;

use cavern_project::{Project, TakeKey, files};
use rayon::prelude::*;

use super::read::{Read, Reads};
use super::shelf::Shelf;
use crate::Result;
use crate::filing::{LockedProject, NewTake};

/// A take's reads as they are on the disk, and as they are to be.
pub(crate) struct Change {
    pub before: Reads,
    pub after: Reads,
    /// Whether the read that it selects is an actor's new reading of the line's present words.
    pub answers_sheet: bool,
}

impl Change {
    pub fn of(reads: Reads) -> Self {
        Self { before: reads.clone(), after: reads, answers_sheet: false }
    }

    /// Whether another file, or none, is to be the take.
    pub fn replaces_file(&self) -> bool {
        let file = |reads: &Reads| reads.selected().map(|read| read.entry.audio);
        file(&self.before) != file(&self.after)
    }

    fn shelve(&self, project: &Project, shelf: &Shelf) -> Result<()> {
        let key = &self.after.key;
        if self.replaces_file() {
            let own = project.files_at(&key.stem());
            own.iter().try_for_each(|audio| shelf.keep(project, key, &audio.path))?;
        }
        // A read that comes from the shelf has its card brought up to date before it is the take.
        let was_waiting = |read: &Read| {
            self.before.present().any(|old| old.samples == read.samples && !old.selected)
        };
        for read in self.after.all.iter().filter(|read| !read.selected || was_waiting(read)) {
            read.path.iter().try_for_each(|path| shelf.keep(project, key, path))?;
            shelf.label(project, key, read)?;
        }
        Ok(())
    }

    fn arrival(&self) -> Option<NewTake> {
        let Read { path, entry, .. } = self.after.selected().filter(|_| self.replaces_file())?;
        let source = path.clone()?;
        let extension = source.extension()?.to_string_lossy().to_lowercase();
        let (key, entry) = (self.after.key.clone(), entry.clone());
        Some(NewTake { key, entry, source, extension, answers_sheet: self.answers_sheet })
    }

    /// Changes the lock files in memory, but for an arrival's entry. Says whether it did.
    fn note(&self, locked: &mut LockedProject) -> Result<bool> {
        let (key, mut has_changed) = (&self.after.key, false);
        for read in &self.after.all {
            let Some(old) = self.before.find(read.samples) else { continue };
            let is_redecided =
                read.entry.review != old.entry.review || read.entry.wording != old.entry.wording;
            // A card has no revision, by which an open page could tell that it has changed.
            if read.edits != old.edits || is_redecided && !read.selected {
                locked.project.edits.set(key, read.samples, read.edits.clone());
                has_changed = true;
            }
            if read.selected && !self.replaces_file() && read.entry != old.entry {
                locked.set_entries(vec![(key.clone(), read.entry.clone())])?;
                has_changed = true;
            }
        }
        if self.replaces_file() && self.after.selected().is_none() {
            for audio in locked.project.files_at(&key.stem()) {
                fs::remove_file(&audio.path)
                    .map_err(|error| files::write_error(&audio.file, &error))?;
            }
            locked.project.lock.entries.remove(key);
            has_changed = true;
        }
        Ok(has_changed)
    }
}

/// `shelf` has the files of every take that changes.
pub(crate) fn store(locked: &mut LockedProject, shelf: &Shelf, changes: &[Change]) -> Result<()> {
    changes.par_iter().try_for_each(|change| change.shelve(&locked.project, shelf))?;
    let mut has_changed = false;
    for change in changes {
        has_changed |= change.note(locked)?;
    }
    let arrivals: Vec<_> = changes.iter().filter_map(Change::arrival).collect();
    if !arrivals.is_empty() {
        locked.file(&arrivals)?;
    } else if has_changed {
        locked.save_lock()?;
    }
    // Last, so that after a kill the new take is not mistaken for one that was passed over.
    changes.par_iter().try_for_each(|change| copy_selected(&locked.project, shelf, &change.after))
}

/// Takes the last steps of a [`store`] that was killed with its take already in place.
pub(super) fn finish(locked: &LockedProject, shelf: &Shelf, reads: &Reads) -> Result<()> {
    // Such a take's entry was settled in memory when it was opened.
    if locked.changed.contains(&reads.key) {
        locked.save_lock()?;
    }
    copy_selected(&locked.project, shelf, reads)
}

/// Gives the shelf the verdicts that these takes now have, where they are one read of several.
pub(crate) fn copy_verdicts(project: &Project, keys: &[TakeKey]) -> Result<()> {
    let shelf = Shelf::list(project);
    let takes = keys.par_iter().filter(|key| !shelf.files(key).is_empty());
    (takes.filter_map(|key| project.take(key)))
        .try_for_each(|take| copy_selected(project, &shelf, &shelf.reads(project, &take)?))
}

/// One read of several is on the shelf even while it is selected. So it outlives a merge that
/// makes another read the take, and so does its verdict.
fn copy_selected(project: &Project, shelf: &Shelf, reads: &Reads) -> Result<()> {
    let has_shelf = reads.all.len() > 1 || !shelf.files(&reads.key).is_empty();
    if let Some(read) = reads.selected().filter(|_| has_shelf) {
        read.path.iter().try_for_each(|path| shelf.keep(project, &reads.key, path))?;
        shelf.label(project, &reads.key, read)?;
    }
    Ok(())
}
