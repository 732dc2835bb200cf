//! Bringing a profile's folder up to date: its banks, its catalog, and what has gone.
//!
//! A pack may have any name, so a file's name does not tell whose it is. The folder's ledger does.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use cavern_project::layout::CATALOG;
use cavern_project::outputs::Ledger;
use cavern_project::{Diagnostic, Hash, files};

use crate::packed::PackedFile;
use crate::staging::Staging;

/// The steps are in an order that lets a kill leave no file unlisted, and no catalog that names a
/// bank which is not there.
pub(crate) fn update(
    staging: Staging,
    banks: &[PackedFile],
    catalog: &[u8],
    overwrite: bool,
) -> Result<(), Diagnostic> {
    let (folder, shown) = (staging.folder, staging.shown(CATALOG));
    let (ledger, path, hash) = (Ledger::open(folder), folder.join(CATALOG), Hash::of(catalog));
    let is_current = path.is_file() && Hash::of_file(&path).ok() == Some(hash);
    if !is_current && !overwrite {
        ledger.may_replace(CATALOG).map_err(|refusal| refusal.in_file(&shown))?;
    }

    let banks = banks.iter().map(|file| (&*file.part.name, Hash(file.built.hash)));
    let live: Vec<_> = banks.chain([(CATALOG, hash)]).collect();
    if live.iter().filter(|(name, hash)| ledger.expect(name, *hash)).count() > 0 {
        ledger.save()?;
    }
    staging.commit()?;
    if !is_current {
        files::write_atomic(&path, catalog).map_err(|error| files::write_error(shown, &error))?;
    }
    remove_the_rest(folder, &ledger, &live.iter().map(|(name, _)| *name).collect())?;
    if ledger.keep_only(live) { ledger.save() } else { Ok(()) }
}

/// Removes the files that are not `live` and are still as a build made them.
fn remove_the_rest(folder: &Path, ledger: &Ledger, live: &HashSet<&str>) -> Result<(), Diagnostic> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let names: HashSet<_> =
        entries.filter_map(|file| file.file_name().into_string().ok()).collect();
    // A file system that ignores case may list a live bank by an earlier spelling.
    let is_live = |name: &str| {
        let listed_as = |bank: &&str| !names.contains(*bank) && bank.eq_ignore_ascii_case(name);
        live.contains(name) || live.iter().any(listed_as)
    };
    let mut gone = names.iter().filter(|name| !is_live(name) && ledger.is_untouched(name));
    gone.try_for_each(|name| ledger.remove(name))
}
