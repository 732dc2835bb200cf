//! The columns and rows of the sheets that actors get.

use cavern_project::{Hash, Take};

use super::revision::{Field, revision};
use crate::verdicts;

/// The columns that `voice import-script` takes nothing from.
pub(super) const READ_ONLY_COLUMNS: [&str; 7] =
    ["file", "reason", "id", "locale", "gender", "pack", "status"];
/// Comes before the hash of the row's [`READ_ONLY_COLUMNS`], so it must not be a hex digit.
pub(super) const READ_ONLY_MARK: char = 'x';

/// Which sheet to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Every chosen take.
    Script,
    /// The chosen takes that are missing, stale or rejected, each with the reason.
    Pickups,
}

/// A column's heading, and its width in characters. One of no width is hidden.
pub(super) type Column<'a> = (&'a str, u8);
/// An actor's name, and rows.
pub(super) type ActorRows = (String, Vec<Vec<String>>);

pub(super) fn columns(kind: Kind, source: Option<&str>) -> Vec<Column<'_>> {
    let mut columns = vec![("file", 34), ("text", 50), ("direction", 40)];
    columns.extend((kind == Kind::Pickups).then_some(("reason", 40)));
    columns.extend(source.map(|heading| (heading, 36)));
    columns.extend([("id", 22), ("locale", 8), ("gender", 9), ("pack", 10), ("category", 10)]);
    columns.extend([("status", 10), ("revision", 0)]);
    columns
}

pub(super) fn row(take: &Take, kind: Kind, source: Option<&str>) -> Vec<String> {
    let Take { line, locale, gender, .. } = *take;
    let mut fields = vec![Field::Text(locale.into()), Field::Direction, Field::Category];
    let (file, status) = (format!("{}.wav", take.key()), take.status().name());
    let reason = (kind == Kind::Pickups).then(|| verdicts::remarks(take));
    let facts =
        [&file, reason.as_deref().unwrap_or(""), &line.id, locale, gender, &line.pack, status];
    let stamp = facts_stamp(facts);
    let mut row = vec![file, take.text().into(), fields[1].of(line).into()];
    row.extend(reason);
    match source {
        Some(source) if source != locale => {
            row.push(line.text_in(source).into());
            fields.push(Field::Text(source.into()));
        }
        Some(_) => row.push(String::new()),
        None => {}
    }
    row.extend(
        [&line.id, locale, gender, &line.pack, line.category.name(), status].map(String::from),
    );
    row.push(format!("{}{READ_ONLY_MARK}{stamp}", revision(line, &fields)));
    row
}

/// Spacing is left out, since a spreadsheet may change the line endings in a cell.
pub(super) fn facts_stamp(facts: [&str; READ_ONLY_COLUMNS.len()]) -> String {
    let text = facts.join("|").replace(char::is_whitespace, "");
    Hash::of(text).to_string()[..6].into()
}
