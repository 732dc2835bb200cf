//! `takes.lock`: what each take was made from, and what the director said of it.

mod entry;
mod format;

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

pub use entry::{LockEntry, Origin, Review, Verdict};

use crate::files::{self, WriteGuard};
use crate::layout::LOCK;
use crate::{Diagnostic, Hash, TakeKey};

/// The whole of `takes.lock`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lock {
    /// In the order of the file.
    pub entries: BTreeMap<TakeKey, LockEntry>,
}

/// From the hash of a file to the hash of its samples.
pub(crate) type SampleHashes = HashMap<Hash, Hash>;

impl Lock {
    /// Reads a project's lock file. A project without one has an empty lock.
    pub fn read(root: &Path) -> Result<Self, Diagnostic> {
        Ok(Self::read_with_samples(root)?.0)
    }

    pub(crate) fn read_with_samples(root: &Path) -> Result<(Self, SampleHashes), Diagnostic> {
        let stored = format::read(root)?;
        let samples = format::sample_hashes(&stored);
        let entries = stored.into_iter().map(|(key, stored)| (key, stored.entry)).collect();
        Ok((Self { entries }, samples))
    }

    /// Replaces the project's lock file in one step.
    pub fn write(&self, root: &Path, _guard: &WriteGuard) -> Result<(), Diagnostic> {
        let text = self.to_text(root, &SampleHashes::new(), std::iter::empty());
        files::write_atomic(&root.join(LOCK), text.as_bytes())
            .map_err(|error| files::write_error(LOCK, &error))
    }

    /// The text that is to replace the project's lock file, with a place kept for each of `wanted`.
    pub(crate) fn to_text(
        &self,
        root: &Path,
        learned: &SampleHashes,
        wanted: impl Iterator<Item = TakeKey>,
    ) -> String {
        // The old file only supplies history and hashes, so a damaged one counts as empty.
        format::text(&self.entries, format::read(root).unwrap_or_default(), learned, wanted)
    }
}
