//! Hashes of decoded audio, by which a take is known after new tags or a lossless conversion.
//!
//! Decoding is slow, so each file's result is added to a list in the cache.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use cavern_audio::Recording;

use crate::lock::SampleHashes;
use crate::{Hash, layout};

/// By the hash of a file. There is no hash of samples for one that does not decode.
type Learned = HashMap<Hash, Option<Hash>>;

/// The hashes of samples that a project knows.
#[derive(Debug, Default)]
pub(crate) struct Samples {
    /// Those that `takes.lock` holds.
    locked: SampleHashes,
    cache_file: PathBuf,
    learned: OnceLock<Mutex<Learned>>,
}

impl Samples {
    pub fn new(root: &Path, locked: SampleHashes) -> Self {
        let cache_file = root.join(layout::CACHE).join("samples");
        Self { locked, cache_file, learned: OnceLock::new() }
    }

    pub fn is_locked(&self, file: Hash) -> bool {
        self.locked.contains_key(&file)
    }

    /// For a file that may be gone.
    pub fn recall(&self, file: Hash) -> Option<Hash> {
        self.locked.get(&file).copied().or_else(|| *self.learned().get(&file)?)
    }

    /// For the file at `path`, whose bytes have the hash `file`.
    pub fn of(&self, file: Hash, path: &Path) -> Option<Hash> {
        if self.is_locked(file) || self.learned().contains_key(&file) {
            return self.recall(file);
        }
        // The file must not have changed since it was hashed.
        let samples = hash(path).filter(|_| Hash::of_file(path).ok() == Some(file));
        self.learned().insert(file, samples);
        if let Some(samples) = samples {
            // A cache that cannot be written only costs time.
            _ = self.append(&format!("{file} {samples}\n"));
        }
        samples
    }

    fn append(&self, line: &str) -> std::io::Result<()> {
        self.cache_file.parent().map_or(Ok(()), fs::create_dir_all)?;
        File::options().create(true).append(true).open(&self.cache_file)?.write_all(line.as_bytes())
    }

    fn learned(&self) -> MutexGuard<'_, Learned> {
        let read = || {
            let entry = |line: &str| {
                let (file, samples) = line.split_once(' ')?;
                Some((Hash::parse(file)?, Some(Hash::parse(samples)?)))
            };
            let text = fs::read_to_string(&self.cache_file).unwrap_or_default();
            Mutex::new(text.lines().filter_map(entry).collect())
        };
        self.learned.get_or_init(read).lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn hash(path: &Path) -> Option<Hash> {
    let (tape, mut hasher) = (Recording::open(path).ok()?.tape, blake3::Hasher::new());
    cavern_audio::canonical_bytes(&tape, &mut |bytes| _ = hasher.update(bytes)).ok()?;
    Some(hasher.finalize().into())
}
