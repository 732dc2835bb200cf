//! Results that are slow to make, kept in `build/cache` under a hash of what they came from.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use cavern_project::{Hash, files, layout};
use serde::Serialize;
use serde::de::DeserializeOwned;

const LIMIT_MB: u64 = 1024;

/// A cache that is missing, damaged or cannot be written only costs time.
pub(crate) struct ResultCache<T> {
    pub entries: HashMap<Hash, T>,
    path: PathBuf,
}

impl<T: Serialize + DeserializeOwned> ResultCache<T> {
    pub fn open(root: &Path, name: &str) -> Self {
        let file = format!("{name}-{}.json", env!("CARGO_PKG_VERSION"));
        let path = root.join(layout::CACHE).join(file);
        let bytes = files::read_limited(&path, LIMIT_MB).unwrap_or_default();
        Self { entries: serde_json::from_slice(&bytes).unwrap_or_default(), path }
    }

    pub fn save(&self) {
        if let Ok(bytes) = serde_json::to_vec(&self.entries) {
            _ = files::write_atomic(&self.path, &bytes);
        }
    }
}
