//! Changing several of a project's files: all of them, or none.

use std::fs;
use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

use super::journal::{self, Step};
use super::single::draft_of;
use super::{WriteGuard, write_error};
use crate::{Diagnostic, Hash};

/// Files to write and to move. Paths are relative to the project.
///
/// After an error nothing has changed. After a kill, whatever loads the project next undoes the
/// part that was done.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Transaction {
    writes: Vec<(String, Vec<u8>)>,
    moves: Vec<(String, String)>,
}

impl Transaction {
    /// Replaces or makes a file.
    pub fn write(&mut self, file: &str, bytes: Vec<u8>) {
        self.writes.retain(|(earlier, _)| earlier != file);
        self.writes.push((file.into(), bytes));
    }

    /// Moves a file to a name that is free.
    pub fn rename(&mut self, from: &str, to: &str) {
        self.moves.push((from.into(), to.into()));
    }

    /// Makes every change.
    pub fn commit(self, root: &Path, _guard: &WriteGuard) -> Result<(), Diagnostic> {
        let mut drafts = Vec::new();
        for (file, bytes) in &self.writes {
            let draft = draft_of(&journal::target(root, file), bytes);
            drafts.push(draft.map_err(|error| write_error(file, &error))?);
        }
        if let Some((_, to)) = self.moves.iter().find(|(_, to)| root.join(to).exists()) {
            return Err(write_error(to, &io::ErrorKind::AlreadyExists.into()));
        }
        if self.writes.len() + self.moves.len() <= 1 {
            return self.apply(root, drafts);
        }
        let in_journal = |error| write_error(journal::FOLDER, &error);
        let result = (journal::begin(root, &self.steps(root)).map_err(in_journal))
            .and_then(|()| self.apply(root, drafts))
            .and_then(|()| journal::finish(root).map_err(in_journal));
        if result.is_err() {
            journal::undo_unfinished(root)?;
        }
        result
    }

    fn steps(&self, root: &Path) -> Vec<Step> {
        let writes = self.writes.iter().map(|(file, bytes)| Step::Write {
            file: file.clone(),
            existed: root.join(file).exists(),
            new: Hash::of(bytes),
        });
        writes.chain(self.moves.iter().cloned().map(|(from, to)| Step::Move { from, to })).collect()
    }

    fn apply(&self, root: &Path, drafts: Vec<NamedTempFile>) -> Result<(), Diagnostic> {
        for ((file, _), draft) in self.writes.iter().zip(drafts) {
            let placed = draft.persist(journal::target(root, file));
            placed.map_err(|failure| write_error(file, &failure.error))?;
        }
        self.moves.iter().try_for_each(|(from, to)| {
            fs::rename(root.join(from), root.join(to)).map_err(|error| write_error(to, &error))
        })
    }
}
