//! The list of the files that the tool has written in a folder, with their hashes.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::{Refusal, at_stake};
use crate::{Diagnostic, Hash, files};

const FILE: &str = ".cavern-made";

/// A file has two hashes while it is being replaced.
type Made = BTreeMap<String, Vec<Hash>>;

/// A folder of outputs. Names are relative to it, and written with `/`.
#[derive(Debug)]
#[non_exhaustive]
pub struct Ledger {
    folder: PathBuf,
    file: String,
    made: Mutex<Made>,
}

impl Ledger {
    /// Reads the list in `folder`. Without one, nothing there is the tool's.
    pub fn open(folder: &Path) -> Self {
        Self::named(folder, FILE)
    }

    /// As [`open`](Self::open), with the list in another `file`, for a command that may share its
    /// folder with others.
    pub fn named(folder: &Path, file: &str) -> Self {
        let mut made = Made::new();
        let bytes = fs::read(folder.join(file)).unwrap_or_default();
        let text = String::from_utf8_lossy(whole_lines(&bytes));
        for (hash, name) in text.lines().filter_map(|line| line.split_once(' ')) {
            // The list may come from elsewhere, so it must not reach beyond its folder.
            if files::stays_inside(name) {
                made.entry(name.into()).or_default().extend(Hash::parse(hash));
            }
        }
        Self { folder: folder.into(), file: file.into(), made: made.into() }
    }

    /// The files that were written.
    pub fn names(&self) -> Vec<String> {
        self.made().keys().cloned().collect()
    }

    /// Counts the file that is there as the tool's own.
    pub fn claim(&self, name: &str) {
        if let Ok(hash) = Hash::of_file(&self.folder.join(name)) {
            self.made().insert(name.into(), vec![hash]);
        }
    }

    /// Fails unless `name` is free, or holds what was written there.
    pub fn may_replace(&self, name: &str) -> Result<(), Diagnostic> {
        let path = self.folder.join(name);
        let Some(found) = at_stake(&path)?.map(Hash::of) else { return Ok(()) };
        self.vouch_for(name, Some(found)).map_err(|refusal| refusal.at(&path))
    }

    /// Fails unless content with this hash was written to `name`. An unreadable file has no hash.
    pub fn vouch_for(&self, name: &str, found: Option<Hash>) -> Result<(), Refusal> {
        match self.made().get(name) {
            Some(hashes) if found.is_some_and(|found| hashes.contains(&found)) => Ok(()),
            Some(_) => Err(Refusal::Edited),
            None => Err(Refusal::Foreign),
        }
    }

    /// Whether the list has these files, each with only this hash, and no others.
    pub fn lists_only(&self, files: &[(&str, Hash)]) -> bool {
        let made = self.made();
        let is_listed =
            |(name, hash): &(&str, Hash)| made.get(*name).is_some_and(|h| h == &[*hash]);
        made.len() == files.len() && files.iter().all(is_listed)
    }

    /// Whether `name` holds what was written there. The file may be larger than memory.
    pub fn is_untouched(&self, name: &str) -> bool {
        let (path, hashes) = (self.folder.join(name), self.made().get(name).cloned());
        let holds = |hashes: Vec<Hash>| Hash::of_file(&path).is_ok_and(|h| hashes.contains(&h));
        path.is_file() && hashes.is_some_and(holds)
    }

    /// Also counts content with this hash as the tool's own, for a file that the caller writes.
    /// Says whether that is news, which [`save`](Self::save) should keep before the file is written.
    pub fn expect(&self, name: &str, hash: Hash) -> bool {
        let mut made = self.made();
        let hashes = made.entry(name.into()).or_default();
        let is_news = !hashes.contains(&hash);
        hashes.extend(is_news.then_some(hash));
        is_news
    }

    /// Forgets all but these files and hashes, and says whether there was anything else.
    pub fn keep_only<'a>(&self, files: impl IntoIterator<Item = (&'a str, Hash)>) -> bool {
        let kept: Made = files.into_iter().map(|(name, hash)| (name.into(), vec![hash])).collect();
        let mut made = self.made();
        std::mem::replace(&mut *made, kept) != *made
    }

    /// Writes a file in one step. It is listed first, so that a kill leaves none unlisted.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<(), Diagnostic> {
        let (path, hash) = (self.folder.join(name), Hash::of(bytes));
        let write = || {
            self.append(name, hash)?;
            if Hash::of_file(&path).ok() != Some(hash) {
                files::write_atomic(&path, bytes)?;
            }
            Ok(())
        };
        write().map_err(|error| files::write_error(path.display().to_string(), &error))?;
        self.made().insert(name.into(), vec![hash]);
        Ok(())
    }

    /// As [`write`](Self::write), with what `fill` writes, which may be larger than memory.
    pub fn write_with(
        &self,
        name: &str,
        fill: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> Result<(), Diagnostic> {
        let (path, mut written) = (self.folder.join(name), None);
        files::write_with(&path, |file| {
            fill(file)?;
            file.rewind()?;
            let hash = blake3::Hasher::new().update_reader(file)?.finalize().into();
            self.append(name, *written.insert(hash))
        })
        .map_err(|error| files::write_error(path.display().to_string(), &error))?;
        self.made().insert(name.into(), Vec::from_iter(written));
        Ok(())
    }

    fn append(&self, name: &str, hash: Hash) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let (path, _turn) = (self.folder.join(&self.file), self.made());
        let open = || File::options().create(true).read(true).append(true).open(&path);
        if ends_within_a_line(&open()?)? {
            files::write_atomic(&path, whole_lines(&fs::read(&path)?))?;
        }
        open()?.write_all(format!("{hash} {name}\n").as_bytes())
    }

    /// Deletes a file, and the folders that this leaves empty.
    pub fn remove(&self, name: &str) -> Result<(), Diagnostic> {
        let path = self.folder.join(name);
        match fs::remove_file(&path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                return Err(files::write_error(path.display().to_string(), &error));
            }
            _ => self.made().remove(name),
        };
        for folder in path.ancestors().skip(1).take_while(|folder| *folder != self.folder) {
            _ = fs::remove_dir(folder);
        }
        Ok(())
    }

    /// Writes the list afresh, with only the files that are there now.
    pub fn save(&self) -> Result<(), Diagnostic> {
        let mut text = String::new();
        for (name, hashes) in self.made().iter() {
            text.extend(hashes.iter().map(|hash| format!("{hash} {name}\n")));
        }
        let path = self.folder.join(&self.file);
        files::write_atomic(&path, text.as_bytes())
            .map_err(|error| files::write_error(path.display().to_string(), &error))
    }

    /// Deletes the list, after which nothing in the folder is the tool's.
    pub fn delete(self) -> Result<(), Diagnostic> {
        self.remove(&self.file)
    }

    fn made(&self) -> MutexGuard<'_, Made> {
        self.made.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A full disk may have cut the last line short. Its file was not written.
fn whole_lines(list: &[u8]) -> &[u8] {
    &list[..list.iter().rposition(|byte| *byte == b'\n').map_or(0, |last| last + 1)]
}

fn ends_within_a_line(mut list: &File) -> io::Result<bool> {
    let mut last = *b"\n";
    if list.metadata()?.len() > 0 {
        list.seek(SeekFrom::End(-1))?;
        list.read_exact(&mut last)?;
    }
    Ok(last != *b"\n")
}
