//! The record of a change to several files, from which it is undone if it does not finish.
//!
//! The folder holds `steps.json` and a copy of each file that is to be replaced. The change counts
//! as made once `steps.json` is gone. It is not in the cache, which may be deleted at any time.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{read_limited, write_atomic};
use crate::{Diagnostic, Hash};

pub(super) const FOLDER: &str = "voice-manifest/.unfinished";
const STEPS: &str = "steps.json";
const LIMIT_MB: u64 = 64;

/// Paths are relative to the project.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Step {
    Write { file: String, existed: bool, new: Hash },
    Move { from: String, to: String },
}

pub(super) fn exists(root: &Path) -> bool {
    root.join(FOLDER).is_dir()
}

/// The file itself, where `file` is a link.
pub(super) fn target(root: &Path, file: &str) -> PathBuf {
    let path = root.join(file);
    path.canonicalize().unwrap_or(path)
}

fn old_copy(root: &Path, step: usize) -> PathBuf {
    root.join(FOLDER).join(format!("{step}.old"))
}

/// Keeps what is needed to undo `steps`. None may be taken before this returns.
pub(super) fn begin(root: &Path, steps: &[Step]) -> io::Result<()> {
    fs::create_dir_all(root.join(FOLDER))?;
    for (index, step) in steps.iter().enumerate() {
        if let Step::Write { file, existed: true, .. } = step {
            let (original, copy) = (target(root, file), old_copy(root, index));
            write_atomic(&copy, &fs::read(&original)?)?;
            fs::set_permissions(&copy, fs::metadata(&original)?.permissions())?;
        }
    }
    write_atomic(&root.join(FOLDER).join(STEPS), &serde_json::to_vec(steps)?)
}

pub(super) fn finish(root: &Path) -> io::Result<()> {
    fs::remove_file(root.join(FOLDER).join(STEPS))?;
    // The change stands now. If the copies stay, the next command removes them.
    _ = fs::remove_dir_all(root.join(FOLDER));
    Ok(())
}

/// Puts back whatever an unfinished change has touched. It may itself be killed and run again.
pub(super) fn undo_unfinished(root: &Path) -> Result<(), Diagnostic> {
    let undo_all = || -> io::Result<()> {
        let steps: Vec<Step> = match read_limited(&root.join(FOLDER).join(STEPS), LIMIT_MB) {
            Ok(bytes) => serde_json::from_slice(&bytes)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            Err(error) => return Err(error),
        };
        steps.iter().enumerate().rev().try_for_each(|(index, step)| undo(root, index, step))?;
        fs::remove_dir_all(root.join(FOLDER))
    };
    if !exists(root) {
        return Ok(());
    }
    undo_all().map_err(|error| {
        Diagnostic::error("cannot-write", format!("cannot undo an unfinished change: {error}"))
            .in_file(FOLDER)
            .with_fix("make the project's files writable, and run the command again")
    })
}

fn undo(root: &Path, index: usize, step: &Step) -> io::Result<()> {
    match step {
        Step::Write { file, existed, new } => {
            let (path, old) = (target(root, inside_project(file)?), old_copy(root, index));
            // With other content, the step was never taken, or someone has edited the file since.
            if Hash::of_file(&path).ok() != Some(*new) {
                Ok(())
            } else if !existed {
                fs::remove_file(path)
            } else if old.exists() {
                // Renaming needs no room, but cannot follow a link to another disk.
                cavern_retry::rename(&old, &path).or_else(|_| write_atomic(&path, &fs::read(&old)?))
            } else {
                Ok(())
            }
        }
        Step::Move { from, to } => {
            let (from, to) = (root.join(inside_project(from)?), root.join(inside_project(to)?));
            let is_there = |path: &Path| path.symlink_metadata().is_ok();
            if is_there(&to) && !is_there(&from) { cavern_retry::rename(to, from) } else { Ok(()) }
        }
    }
}

/// A journal may arrive with someone else's project, so it must not reach beyond it.
fn inside_project(file: &str) -> io::Result<&str> {
    if super::stays_inside(file) {
        Ok(file)
    } else {
        Err(io::Error::other(format!("it names {file}, which is outside the project")))
    }
}
