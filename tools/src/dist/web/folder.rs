//! Replacing the site's folder as a whole, and keeping what other people have put in it.
//!
//! The new site is written beside the old one, and two renames exchange them. The old folder then
//! gives up other people's files. It is never a draft, since abandoned drafts are deleted.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use cavern_project::Diagnostic;
use cavern_project::files::{self, DraftFolder};
use cavern_project::outputs::Ledger;

use crate::overwrite::Overwrite;

const DRAFT_SITE: &str = "site";

pub fn replace(
    folder: &Path,
    site: &BTreeMap<String, Vec<u8>>,
    overwrite: Overwrite,
) -> Result<(), Vec<Diagnostic>> {
    // A link to the folder stays a link.
    let linked = fs::read_link(folder).map(|target| folder.with_file_name("").join(target));
    let folder = linked.as_deref().unwrap_or(folder);
    retire_previous(folder).map_err(|problem| vec![problem])?;

    let old = Ledger::open(folder);
    let at_stake: BTreeSet<_> = old.names().into_iter().chain(site.keys().cloned()).collect();
    let refusal = |name: &String| overwrite.or_check(|| old.may_replace(name)).err();
    let refusals: Vec<_> = at_stake.iter().filter_map(refusal).collect();
    if !refusals.is_empty() {
        return Err(refusals);
    }
    let exchange = || {
        let draft = write_draft(folder, site)?;
        if folder.is_dir() {
            at_stake.iter().for_each(|name| old.claim(name));
            old.save()?;
            rename(folder, &previous(folder))?;
        }
        rename(&draft.path().join(DRAFT_SITE), folder)?;
        retire_previous(folder)
    };
    exchange().map_err(|problem| vec![problem])
}

fn write_draft(folder: &Path, site: &BTreeMap<String, Vec<u8>>) -> Result<DraftFolder, Diagnostic> {
    let parent = folder.parent().unwrap_or(folder);
    let draft = fs::create_dir_all(parent).and_then(|()| DraftFolder::new_in(parent));
    let draft = draft.map_err(unwritable(parent))?;
    let ledger = Ledger::open(&draft.path().join(DRAFT_SITE));
    site.iter().try_for_each(|(name, bytes)| ledger.write(name, bytes))?;
    Ok(draft)
}

fn previous(folder: &Path) -> PathBuf {
    folder.with_file_name(format!(
        ".cavern-previous-{}",
        folder.file_name().unwrap_or_default().display()
    ))
}

/// Also finishes the work of a command that was killed, from whichever step it had reached.
fn retire_previous(folder: &Path) -> Result<(), Diagnostic> {
    let previous = previous(folder);
    if !previous.is_dir() {
        return Ok(());
    }
    if !folder.exists() {
        return rename(&previous, folder);
    }
    let ledger = Ledger::open(&previous);
    let mut untouched = ledger.names().into_iter().filter(|name| ledger.may_replace(name).is_ok());
    untouched.try_for_each(|name| ledger.remove(&name))?;
    ledger.delete()?;
    merge(&previous, folder)
}

/// Moves everything in `from` into `to`, over nothing, and removes `from`.
fn merge(from: &Path, to: &Path) -> Result<(), Diagnostic> {
    let is_folder = |path: &Path| path.symlink_metadata().map(|found| found.is_dir()).ok();
    match (is_folder(from), is_folder(to)) {
        (_, None) => rename(from, to),
        (Some(true), Some(true)) => {
            for entry in fs::read_dir(from).map_err(unwritable(from))? {
                let name = entry.map_err(unwritable(from))?.file_name();
                merge(&from.join(&name), &to.join(&name))?;
            }
            fs::remove_dir(from).map_err(unwritable(from))
        }
        _ => {
            let message = format!("it cannot go back to {}, which is taken", to.display());
            Err(Diagnostic::error("would-overwrite", message)
                .in_file(from.display().to_string())
                .with_fix("move it or delete it, and run the command again"))
        }
    }
}

fn rename(from: &Path, to: &Path) -> Result<(), Diagnostic> {
    cavern_retry::rename(from, to).map_err(unwritable(to))
}

fn unwritable(path: &Path) -> impl Fn(io::Error) -> Diagnostic {
    move |error| files::write_error(path.display().to_string(), &error)
}
