//! New banks wait beside the old ones until all are written, and then take their places.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use cavern_project::{Diagnostic, Hash, files};

pub(crate) struct Staging<'a> {
    pub folder: &'a Path,
    /// For naming a bank in a diagnostic.
    root: &'a Path,
    names: Vec<&'a str>,
}

impl<'a> Staging<'a> {
    pub fn new(folder: &'a Path, root: &'a Path) -> Self {
        Self { folder, root, names: Vec::new() }
    }

    /// Drafts a bank with what `fill` writes, and gives its hash.
    pub fn add(
        &mut self,
        name: &'a str,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<Hash, Diagnostic> {
        self.may_replace(name)?;
        self.names.push(name);
        let write = || {
            fs::create_dir_all(self.folder)?;
            // The name is fixed, so that what a killed build leaves is replaced by the next.
            let _ = fs::remove_file(self.draft(name));
            let mut file = BufWriter::with_capacity(1 << 18, File::create_new(self.draft(name))?);
            fill(&mut file)?;
            file.into_inner()?.sync_all()?;
            Hash::of_file(&self.draft(name))
        };
        write().map_err(|error| files::write_error(self.shown(name), &error))
    }

    pub fn has(&self, name: &str) -> bool {
        self.names.contains(&name)
    }

    /// Other audio tools also write files called `music.bank`.
    fn may_replace(&self, name: &str) -> Result<(), Diagnostic> {
        let path = self.folder.join(name);
        let holds_nothing =
            fs::metadata(&path).map_or(true, |file| file.is_file() && file.len() == 0);
        if holds_nothing || cavern_bank::is_bank(&path) {
            return Ok(());
        }
        let message = "a bank belongs here, and what is here is not one of this tool's";
        let refusal = Diagnostic::error("would-overwrite", message).in_file(self.shown(name));
        Err(refusal.with_fix("move it elsewhere, or delete it"))
    }

    pub fn commit(self) -> Result<(), Diagnostic> {
        self.names.iter().try_for_each(|name| {
            cavern_retry::rename(self.draft(name), self.folder.join(name))
                .map_err(|error| files::write_error(self.shown(name), &error))
        })
    }

    fn draft(&self, name: &str) -> PathBuf {
        self.folder.join(format!(".{name}.part"))
    }

    /// The path of a file of the folder, as a diagnostic gives it.
    pub fn shown(&self, name: &str) -> String {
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
