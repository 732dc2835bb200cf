//! Whether a file holds generated IDs and nothing else.
//!
//! Two generated files differ only in the rows that list the IDs. So any other line in the old file
//! is someone's work. When a template loses a line, add that line to `is_row`.

use std::collections::HashSet;
use std::path::Path;

use crate::Diagnostic;
use crate::outputs::{self, Refusal};

/// Each format's own words for the hash of the IDs, which it has near its top.
const HASH_ROWS: [&str; 3] =
    ["pub const ID_HASH: u64 = 0x", "#define CUE_ID_HASH 0x", "\"id_hash\": \""];
/// Generating the file again is how a merge conflict in it is settled.
const CONFLICT_MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

/// Fails unless writing the generated `code` to `path` would lose nothing.
pub fn may_replace(path: &Path, code: &str) -> Result<(), Diagnostic> {
    let Some(old) = outputs::at_stake(path)? else { return Ok(()) };
    let old = String::from_utf8_lossy(&old);
    let known: HashSet<_> = code.lines().map(bare).collect();
    if !HASH_ROWS.iter().any(|row| code.contains(row) && old.contains(row)) {
        Err(Refusal::Foreign.at(path))
    } else if old.lines().map(bare).all(|line| known.contains(line) || is_row(line)) {
        Ok(())
    } else {
        Err(Refusal::Edited.at(path))
    }
}

fn bare(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim().trim_end_matches(',')
}

fn is_row(line: &str) -> bool {
    let is_name = |text: &str| {
        let name = text.trim_matches('"');
        name.split("::")
            .all(|part| part.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c)))
    };
    let field = |name: &str| line.strip_prefix(&format!("\"{name}\": "));
    let is_list = |value: &str| matches!(value, "[" | "[]");
    let hash = HASH_ROWS.iter().find_map(|row| line.strip_prefix(row));
    line.split(" => ").all(is_name)
        || hash.is_some_and(|digits| is_name(digits.trim_end_matches(';')))
        || ["id", "pack", "category"].into_iter().filter_map(field).any(is_name)
        || ["lines", "sfx", "music"].into_iter().filter_map(field).any(is_list)
        || matches!(line, "{" | "}" | "]")
        || CONFLICT_MARKERS.iter().any(|marker| line.starts_with(marker))
}
