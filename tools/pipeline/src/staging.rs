//! New banks wait beside the old ones until all are written, and then take their places.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use cavern_project::{Diagnostic, files};

pub(crate) struct Staging<'a> {
    folder: &'a Path,
    /// For naming a bank in a diagnostic.
    root: &'a Path,
    names: Vec<&'a str>,
}

impl<'a> Staging<'a> {
    pub fn new(folder: &'a Path, root: &'a Path) -> Self {
        Self { folder, root, names: Vec::new() }
    }

    pub fn add(&mut self, name: &'a str, bytes: &[u8]) -> Result<(), Diagnostic> {
        self.names.push(name);
        let write = || {
            fs::create_dir_all(self.folder)?;
            // The name is fixed, so that what a killed build leaves is replaced by the next.
            let _ = fs::remove_file(self.draft(name));
            let mut file = File::create_new(self.draft(name))?;
            file.write_all(bytes)?;
            file.sync_all()
        };
        write().map_err(|error| files::write_error(self.shown(name), &error))
    }

    pub fn commit(self) -> Result<(), Diagnostic> {
        self.names.iter().try_for_each(|name| {
            fs::rename(self.draft(name), self.folder.join(name))
                .map_err(|error| files::write_error(self.shown(name), &error))
        })
    }

    fn draft(&self, name: &str) -> PathBuf {
        self.folder.join(format!(".{name}.part"))
    }

    fn shown(&self, name: &str) -> String {
        let path = self.folder.join(name);
        let relative = path.strip_prefix(self.root).unwrap_or(&path);
        relative.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
    }
}

impl Drop for Staging<'_> {
    fn drop(&mut self) {
        for name in &self.names {
            let _ = fs::remove_file(self.draft(name));
        }
    }
}
