//! The script as spreadsheets: out to actors and writers, and back with their edits.

mod columns;
mod delimited;
mod encoding;
mod export;
mod import;
mod layout;
mod merge;
mod revision;
mod unsaved;
mod workbook;

pub use delimited::csv;
pub use export::{Sending, Written, export, send};
pub use import::{ImportOptions, Report, import, preview};
pub use layout::Kind;
pub use merge::Change;

use cavern_project::Diagnostic;

/// Filled cells in all of a file's sheets.
const MAX_CELLS: usize = 4_000_000;
/// The most that Excel allows in a cell.
const MAX_CELL_CHARS: usize = 32_767;

/// One sheet, without its empty rows and cells.
#[derive(Debug, Default)]
struct Grid {
    /// Empty for a text file.
    name: String,
    rows: Vec<Row>,
}

#[derive(Debug)]
struct Row {
    /// Starts at 1.
    number: u32,
    cells: Vec<(usize, String)>,
}

impl Grid {
    /// Adds a cell, trimmed. Cells arrive row by row.
    fn push(&mut self, number: u32, column: usize, text: &str) -> Result<(), Diagnostic> {
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\u{200b}".contains(c));
        if text.is_empty() {
            return Ok(());
        } else if text.chars().nth(MAX_CELL_CHARS).is_some() {
            return Err(over_limit(format!(
                "{MAX_CELL_CHARS} characters in a cell (row {number})"
            )));
        }
        let cell = (column, text.replace("\r\n", "\n").replace('\r', "\n"));
        match self.rows.last_mut() {
            Some(row) if row.number == number => row.cells.push(cell),
            _ => self.rows.push(Row { number, cells: vec![cell] }),
        }
        Ok(())
    }
}

impl Row {
    fn get(&self, column: usize) -> &str {
        self.cells.iter().find(|cell| cell.0 == column).map_or("", |cell| &cell.1)
    }
}

fn bad_sheet(message: impl Into<String>, fix: impl Into<String>) -> Diagnostic {
    Diagnostic::error("bad-sheet", message).with_fix(fix)
}

fn over_limit(limit: String) -> Diagnostic {
    Diagnostic::error("over-limit", format!("the sheet is over the limit of {limit}"))
        .with_fix("check that it is the right file, or split it")
}
