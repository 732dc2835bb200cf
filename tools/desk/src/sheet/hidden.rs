//! Edits in cells that are out of sight. They are reported, and not applied.

use std::collections::BTreeMap;

use cavern_project::Diagnostic;

use super::columns::Header;
use super::grid::{Appearance, Cell, Row};
use super::problems::some_of;

/// What keeps a cell out of sight.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Hiding {
    Worksheet,
    Row,
    Column(u32),
    Format(u32),
}

impl Hiding {
    pub fn of_row(row: Row) -> Option<Self> {
        if row.grid.hidden { Some(Self::Worksheet) } else { row.is_hidden().then_some(Self::Row) }
    }

    pub fn of_cell(cell: Cell) -> Option<Self> {
        if cell.grid.hides_column(cell.column) {
            Some(Self::Column(cell.column))
        } else {
            (cell.look == Appearance::Blanked).then_some(Self::Format(cell.column))
        }
    }
}

/// The rows of one worksheet that have hidden edits.
#[derive(Default)]
pub(super) struct HiddenEdits(BTreeMap<Hiding, Vec<u32>>);

impl HiddenEdits {
    pub fn note(&mut self, hiding: Hiding, row: Row) {
        let rows = self.0.entry(hiding).or_default();
        if rows.last() != Some(&row.number) {
            rows.push(row.number);
        }
    }

    pub fn warnings(self, header: &Header) -> impl Iterator<Item = Diagnostic> {
        self.0.into_iter().map(|(hiding, rows)| {
            let (place, fix) = match hiding {
                Hiding::Worksheet => ("a hidden worksheet".into(), "unhide it"),
                Hiding::Row => ("hidden rows".into(), "unhide them, or clear the filter"),
                Hiding::Column(column) => {
                    (format!("the hidden column {}", header.name(column)), "unhide it")
                }
                Hiding::Format(column) => (
                    format!("cells of {} whose format shows nothing", header.name(column)),
                    "format them as text",
                ),
            };
            let noun = if rows.len() == 1 { "row" } else { "rows" };
            let numbers = some_of(rows.iter().map(u32::to_string));
            let message = format!("edits in {place} are not made: {noun} {numbers}");
            let problem = Diagnostic::warning("hidden-edit", message)
                .with_fix(format!("to have them made, {fix}"));
            Diagnostic { line: rows.first().copied(), ..header.row.grid.locate(problem) }
        })
    }
}
