//! One worksheet: its cells, and which of its rows and columns are hidden or merged.

use super::cell::{RawCell, Shared};
use super::merged::{self, Area};
use super::package::{Item, Package, Tag, damaged};
use crate::sheet::grid::{Budget, Grid, MAX_COLUMNS};
use crate::sheet::problems::{Checked, over_limit};

pub(super) fn read(
    package: &mut Package,
    part: &str,
    grid: Grid,
    shared: &Shared,
    budget: &mut Budget,
) -> Checked<Grid> {
    let (cell, merged) = Default::default();
    let mut reader =
        Reader { grid, shared, budget, row: 0, row_is_hidden: false, column: 0, cell, merged };
    package.walk(part, |path, item| reader.add(path, item))?;
    let Reader { mut grid, merged, .. } = reader;
    grid.slots.sort_by_key(|slot| (slot.row, slot.column));
    grid.hidden_rows.sort_unstable();
    grid.hidden_columns.sort_unstable_by_key(|columns| *columns.start());
    merged::apply(&mut grid, merged, budget)?;
    Ok(grid)
}

struct Reader<'a> {
    grid: Grid,
    shared: &'a Shared,
    budget: &'a mut Budget,
    /// A row or a cell that does not say where it is follows the last one.
    row: u32,
    row_is_hidden: bool,
    column: u32,
    cell: RawCell,
    merged: Vec<Area>,
}

impl Reader<'_> {
    fn add(&mut self, path: &str, item: Item) -> Checked {
        match (path.strip_prefix("sheetData/row/c"), item) {
            (Some(""), Item::Open(tag)) => {
                if let Some(name) = tag.get("r") {
                    (self.row, self.column) = position(&name)?;
                }
                self.cell = RawCell::new(tag);
            }
            (Some(""), Item::Close) => self.close_cell()?,
            (Some(inside), item) => self.cell.add(inside, item)?,
            (None, Item::Open(tag)) => self.open(path, tag)?,
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self, path: &str, tag: Tag) -> Checked {
        let is_hidden = |size| tag.is_on("hidden") || tag.number(size) == Some(0.0);
        match path {
            "sheetData/row" => {
                self.row = tag.number("r").unwrap_or(self.row.saturating_add(1));
                (self.row_is_hidden, self.column) = (is_hidden("ht"), 0);
            }
            "cols/col" if is_hidden("width") => {
                let [first, last] = ["min", "max"].map(|end| tag.number(end).unwrap_or(1_u32));
                self.grid.hidden_columns.push(first.saturating_sub(1)..=last.saturating_sub(1));
            }
            "mergeCells/mergeCell" => {
                if let Some((first, last)) = tag.get("ref").unwrap_or_default().split_once(':') {
                    self.budget.spend(1, 0)?;
                    self.merged.push(Area::between(position(first)?, position(last)?));
                }
            }
            "conditionalFormatting/cfRule" => {
                let strikes = |format| self.shared.styles.conditional_strikes(format);
                self.grid.strikes_by_rule |= tag.number("dxfId").is_some_and(strikes);
            }
            _ => {}
        }
        Ok(())
    }

    fn close_cell(&mut self) -> Checked {
        if self.column >= MAX_COLUMNS {
            return Err(over_limit(format!("{MAX_COLUMNS} columns")));
        }
        let (text, look) = self.cell.shown(self.shared, self.budget)?;
        let filled = self.grid.push(self.row, self.column, &text, look, self.budget)?;
        if filled && self.row_is_hidden && self.grid.hidden_rows.last() != Some(&self.row) {
            self.grid.hidden_rows.push(self.row);
        }
        self.column += 1;
        Ok(())
    }
}

/// The row, from 1, and the column, from 0, of a name such as `B2`.
fn position(name: &str) -> Checked<(u32, u32)> {
    let digits = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let letters = &name[..name.len() - digits.len()];
    let row = digits.parse().ok().filter(|_| (1..=3).contains(&letters.len()));
    let row = row.ok_or_else(|| damaged("a cell has no proper name"))?;
    let place = |letter: u8| u32::from(letter.to_ascii_uppercase() - b'A') + 1;
    Ok((row, letters.bytes().fold(0, |column, letter| column * 26 + place(letter)) - 1))
}
