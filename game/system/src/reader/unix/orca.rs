//! Whether Orca has quit. It has no interface to ask before version 49, but it names its process
//! and allows each user one.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Orca {
    /// Its folder in `/proc`, when it was last seen.
    process: Option<PathBuf>,
}

impl Orca {
    /// False until it has been seen to run, and again once it is back.
    pub fn has_quit(&mut self) -> bool {
        if self.process.as_deref().is_some_and(is_own_orca) {
            return false;
        }
        let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
        match processes.map(|entry| entry.path()).find(|process| is_own_orca(process)) {
            Some(process) => {
                self.process = Some(process);
                false
            }
            None => self.process.is_some(),
        }
    }
}

fn is_own_orca(process: &Path) -> bool {
    let owner = |process: &Path| fs::metadata(process).map(|folder| folder.uid()).ok();
    let stat = fs::read_to_string(process.join("stat")).unwrap_or_default();
    // The state follows the name. Z is a process that has ended and not yet been collected.
    stat.split_once(" (orca) ").is_some_and(|(_, state)| !state.starts_with('Z'))
        && owner(process) == owner(Path::new("/proc/self"))
}
