//! Excel workbooks.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, Xlsx};
use cavern_project::Diagnostic;
use rust_xlsxwriter::{Format, FormatAlign, Workbook, XlsxError};

use super::layout::{Column, Part};
use super::{Grid, MAX_CELLS, bad_sheet, over_limit};

/// For the unzipped parts, and again for the text once shared strings are written out.
const MAX_EXPANDED_MB: u64 = 256;
const MAX_SHEETS: usize = 2000;
const MAX_NAME_CHARS: usize = 31;

/// Every cell has the text format, so that nothing typed in it becomes a formula or a date.
pub(super) fn write(columns: &[Column], parts: &[Part]) -> Result<Vec<u8>, XlsxError> {
    let text = Format::new().set_num_format("@").set_text_wrap().set_align(FormatAlign::Top);
    let heading = text.clone().set_bold().set_background_color(0xE3E8F0);
    let mut workbook = Workbook::new();
    let nobody = [(String::new(), Vec::new())];
    for (name, rows) in if parts.is_empty() { &nobody } else { parts } {
        let sheet = workbook.add_worksheet();
        if (1..=MAX_NAME_CHARS).contains(&name.len()) {
            sheet.set_name(name)?;
        }
        sheet.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?;
        sheet.set_landscape().set_print_fit_to_pages(1, 0);
        for (&(title, width), column) in columns.iter().zip(0..) {
            sheet.set_column_width(column, width)?.set_column_format(column, &text)?;
            sheet.write_string_with_format(0, column, title, &heading)?;
        }
        for (cells, row) in rows.iter().zip(1..) {
            for (cell, column) in cells.iter().zip(0..) {
                sheet.write_string_with_format(row, column, cell, &text)?;
            }
        }
    }
    workbook.save_to_buffer()
}

/// Reads cell by cell, since a whole range costs memory for every empty cell in it.
pub(super) fn read(bytes: &[u8]) -> Result<Vec<Grid>, Diagnostic> {
    check_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let sheets = workbook.sheets_metadata().iter();
    let sheets = sheets.filter(|sheet| sheet.typ == calamine::SheetType::WorkSheet);
    let names: Vec<_> = sheets.map(|sheet| sheet.name.clone()).collect();
    if names.len() > MAX_SHEETS {
        return Err(over_limit(format!("{MAX_SHEETS} worksheets")));
    }
    let (mut grids, mut cells, mut size) = (Vec::new(), 0, 0);
    for name in names {
        let mut reader = workbook.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut grid = Grid { name, rows: Vec::new() };
        while let Some(cell) = reader.next_cell().map_err(damaged)? {
            let (text, (row, column)) = (shown(cell.get_value()), cell.get_position());
            (cells, size) = (cells + usize::from(!text.is_empty()), size + 1 + text.len() as u64);
            if cells > MAX_CELLS || size > MAX_EXPANDED_MB << 20 {
                return Err(over_limit(format!(
                    "{MAX_CELLS} cells or {MAX_EXPANDED_MB} MB of text"
                )));
            }
            grid.push(row.saturating_add(1), column as usize, &text)?;
        }
        grids.push(grid);
    }
    Ok(grids)
}

/// Stands for a cell that the spreadsheet turned into a date, whose words are lost.
pub(super) const DATE: &str = "#DATE!";

fn shown(value: &DataRef) -> String {
    match value {
        DataRef::String(text) => text.clone(),
        DataRef::SharedString(text) => (*text).into(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(truth) => truth.to_string(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(_) | DataRef::DateTimeIso(_) | DataRef::DurationIso(_) => DATE.into(),
        DataRef::Empty => String::new(),
    }
}

/// Unzips everything once, to nowhere, because the sizes that an archive states may be false.
fn check_size(bytes: &[u8]) -> Result<(), Diagnostic> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut room = MAX_EXPANDED_MB << 20;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        room -= io::copy(&mut part.take(room), &mut io::sink()).map_err(damaged)?;
        if room == 0 {
            return Err(over_limit(format!("{MAX_EXPANDED_MB} MB once unzipped")));
        }
    }
    Ok(())
}

fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    bad_sheet(format!("this is no whole .xlsx workbook: {cause}"), "save it again as .xlsx or .csv")
}
