//! Whether a file holds generated IDs and nothing else.
//!
//! Two generated files differ only in the rows that list IDs and text, and in the facts that they
//! have. So any other line in the old file is someone's work. When a template loses a line, add
//! that line to `is_row`.

use std::collections::HashSet;
use std::path::Path;

use super::details::Details;
use super::literal::is_literal;
use super::{c, rust, variant};
use crate::Diagnostic;
use crate::outputs::{self, Refusal};

/// Each format's own words for the hash of the IDs, which it has near its top.
const HASH_ROWS: [&str; 3] =
    ["pub const ID_HASH: u64 = 0x", "#define CUE_ID_HASH 0x", "\"id_hash\": \""];
const JSON_LISTS: [&str; 9] =
    ["lines", "sfx", "music", "locales", "facts", "values", "captions", "labels", "texts"];
/// Generating the file again is how a merge conflict in it is settled.
const CONFLICT_MARKERS: [&str; 4] = ["<<<<<<<", "|||||||", "=======", ">>>>>>>"];

/// Fails unless writing the generated `code` to `path` would lose nothing.
pub fn may_replace(path: &Path, code: &str) -> Result<(), Diagnostic> {
    let Some(old) = outputs::at_stake(path)? else { return Ok(()) };
    let old = String::from_utf8_lossy(&old);
    let templates = templates_of_details(&old);
    let known: HashSet<_> = code.lines().chain(templates.lines()).map(bare).collect();
    if !HASH_ROWS.iter().any(|row| code.contains(row) && old.contains(row)) {
        Err(Refusal::Foreign.at(path))
    } else if old.lines().map(bare).all(|line| known.contains(line) || is_row(line)) {
        Ok(())
    } else {
        Err(Refusal::Edited.at(path))
    }
}

/// The fixed lines for the facts that `old` has, which the new code may have dropped.
fn templates_of_details(old: &str) -> String {
    let named = |before: &'static str, after: char| {
        old.lines().filter_map(move |line| Some(line.split_once(before)?.1.split_once(after)?.0))
    };
    let in_rust = Details::blank(named(rust::FACT_DOC, '`'));
    let in_c = Details::blank(named(c::FACT_TYPE, ';'));
    let rust = (!in_rust.facts.is_empty()).then(|| rust::details(&in_rust));
    rust.into_iter().chain((!in_c.facts.is_empty()).then(|| c::details(&in_c))).collect()
}

fn bare(line: &str) -> &str {
    line.trim_start_matches('\u{feff}').trim().trim_end_matches(',')
}

fn is_row(line: &str) -> bool {
    let field = |name: &str| line.strip_prefix(&format!("\"{name}\": "));
    let is_list = |value: &str| matches!(value, "[" | "[]");
    let hash = HASH_ROWS.iter().find_map(|row| line.strip_prefix(row));
    line.split(" => ").all(is_name)
        || hash.is_some_and(|digits| is_name(digits.trim_end_matches(';')))
        || is_row_of_details(line)
        || ["id", "pack", "category", "locale"].into_iter().filter_map(field).any(is_name)
        || field("text").is_some_and(is_literal)
        || JSON_LISTS.into_iter().filter_map(field).any(is_list)
        || matches!(line, "{" | "}" | "]")
        || CONFLICT_MARKERS.iter().any(|marker| line.starts_with(marker))
}

/// An arm that gives a fact or words, a locale in the macro, or words in a table of C.
fn is_row_of_details(line: &str) -> bool {
    let is_arm = |(cues, value): (&str, &str)| {
        let mut names = cues.trim_matches(['(', ')']).split([' ', '|', ',']);
        cues.trim_start_matches('(').starts_with("Self::")
            && names.all(is_name)
            && value.strip_suffix(')').is_some_and(|value| is_name(value) || is_literal(value))
    };
    let is_locale =
        |(name, id): (&str, &str)| is_literal(id) && name == variant(id.trim_matches('"'));
    line.split_once(" => Some(").is_some_and(is_arm)
        || line.split_once(' ').is_some_and(is_locale)
        || is_literal(line)
}

fn is_name(text: &str) -> bool {
    let mut parts = text.trim_matches('"').split("::");
    parts.all(|part| part.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c)))
}
