//! Removing the banks of voices that have left the manifest.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use cavern_project::Hash;

use crate::cache::{Built, BuiltFile};

/// Removes the banks in `out` that are not `live`: those that are still as the last build made
/// them, and, since the cache may be gone, those that have the name and the header of ours.
pub(crate) fn remove(out: &Path, live: &BTreeMap<String, Built>, last: &BTreeMap<String, Built>) {
    let entries = fs::read_dir(out).into_iter().flatten().flatten();
    let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
    let names: BTreeSet<_> = files.filter_map(|file| file.file_name().into_string().ok()).collect();
    // A file system that ignores case may list a live bank by an earlier spelling.
    let is_live = |name: &String| {
        let listed_as = |bank: &String| !names.contains(bank) && bank.eq_ignore_ascii_case(name);
        live.contains_key(name) || live.keys().any(listed_as)
    };
    for name in names.iter().filter(|name| !is_live(name)) {
        let path = out.join(name);
        let holds = |file: &BuiltFile| Hash::of_file(&path).is_ok_and(|hash| hash.0 == file.hash);
        let as_built = |built: &Built| built.files.iter().any(holds);
        let named = names_a_voice(name) && !live.keys().any(|bank| is_copy_of(bank, name));
        if last.get(name).is_some_and(as_built) || named && cavern_bank::is_bank(&path) {
            let _ = fs::remove_file(path);
        }
    }
}

/// Whether `name` is `voice-<locale>-<gender>.bank`.
fn names_a_voice(name: &str) -> bool {
    let voice = name.strip_prefix("voice-").and_then(|name| name.strip_suffix(".bank"));
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    voice.is_some_and(|voice| voice.contains('-') && voice.bytes().all(allowed))
}

/// People keep a bank for comparison under a name such as `voice-en-female-old.bank`.
fn is_copy_of(bank: &str, name: &str) -> bool {
    let added = name.strip_prefix(bank.trim_end_matches(".bank"));
    added.is_some_and(|added| !added.starts_with(|next: char| next.is_ascii_alphabetic()))
}
