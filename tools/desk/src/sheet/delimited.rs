//! CSV, and its cousins with semicolons, tabs and bars.

use cavern_project::Diagnostic;

use super::{Grid, MAX_CELLS, bad_sheet, over_limit};

pub(super) const DELIMITERS: [u8; 4] = *b",;\t|";
/// Excel's own limit. The CSV reader holds a whole row, with its empty cells.
const MAX_COLUMNS: usize = 16_384;

/// CSV that Excel opens rightly: UTF-8 with a byte order mark, and no cell that runs as a formula.
pub fn csv(header: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut builder = csv::WriterBuilder::new();
    builder.terminator(csv::Terminator::CRLF).flexible(true);
    let mut writer = builder.from_writer(Vec::from("\u{feff}"));
    let guard = |cell: String| if is_guarded(&cell) { format!("'{cell}") } else { cell };
    for row in [header.iter().map(|&title| title.into()).collect()].into_iter().chain(rows) {
        writer.write_record(row.into_iter().map(guard)).expect("memory takes any record");
    }
    String::from_utf8_lossy(&writer.into_inner().expect("memory takes any record")).into()
}

/// Text that already looks guarded is guarded again, so that taking one `'` off is always right.
fn is_guarded(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r'])
}

/// A cell without the `'` that kept it from being a formula.
pub(super) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| is_guarded(text)).unwrap_or(cell)
}

/// Reads up to `most_rows` rows that are not empty.
pub(super) fn read(text: &str, delimiter: u8, most_rows: usize) -> Result<Grid, Diagnostic> {
    let text = tidy(text, delimiter.into())?;
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).delimiter(delimiter);
    let (mut grid, mut cells) = (Grid::default(), 0);
    let (mut reader, mut record) = (builder.from_reader(text.as_bytes()), csv::StringRecord::new());
    while grid.rows.len() < most_rows && reader.read_record(&mut record).unwrap_or(false) {
        // A record's position is before the blank lines that lead up to it.
        let (line, byte) = record.position().map_or((1, 0), |at| (at.line(), at.byte() as usize));
        let number =
            line as usize + text.as_bytes()[byte..].iter().take_while(|&&b| b == b'\n').count();
        for (column, cell) in record.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            cells += 1;
            if cells > MAX_CELLS {
                return Err(over_limit(format!("{MAX_CELLS} cells")));
            }
            grid.push(number as u32, column, cell)?;
        }
    }
    Ok(grid)
}

/// Drops the spaces that people type round a quoted cell, and refuses a quote that is never
/// closed. The CSV reader would keep the one, and let the other swallow the rows below.
fn tidy(text: &str, delimiter: char) -> Result<String, Diagnostic> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_space = |c: char| c.is_whitespace() && c != '\n' && c != delimiter;
    let (mut tidy, mut rest) = (String::with_capacity(text.len()), text.as_str());
    let mut column = 1;
    while !rest.is_empty() {
        if column > MAX_COLUMNS {
            return Err(over_limit(format!("{MAX_COLUMNS} columns")));
        }
        rest = rest.trim_start_matches(is_space);
        let quoted = if rest.starts_with('"') { closing_quote(rest) } else { Some(0) };
        let cell = quoted.map(|end| {
            let after = &rest[end..];
            (&rest[..end], &after[..after.find([delimiter, '\n']).unwrap_or(after.len())])
        });
        match cell {
            Some((inside, after)) if inside.is_empty() || after.trim().is_empty() => {
                rest = &rest[inside.len() + after.len()..];
                tidy.extend([inside, after.trim()]);
            }
            // Quotes that a person typed as part of the words: "Run," she said.
            Some((inside, after)) if !inside.contains('\n') => {
                rest = &rest[inside.len() + after.len()..];
                tidy += &format!("\"{}\"", [inside, after].concat().replace('"', "\"\""));
            }
            _ => {
                let problem =
                    bad_sheet("a `\"` opens a cell and is not closed", "close or remove it");
                return Err(Diagnostic {
                    line: Some(tidy.matches('\n').count() as u32 + 1),
                    ..problem
                });
            }
        }
        column = if rest.starts_with('\n') { 1 } else { column + 1 };
        let mut chars = rest.chars();
        tidy.extend(chars.next());
        rest = chars.as_str();
    }
    Ok(tidy)
}

/// The length of the quoted text that `text` begins with.
fn closing_quote(text: &str) -> Option<usize> {
    let mut at = 1;
    loop {
        at += text[at..].find('"')? + 1;
        if !text[at..].starts_with('"') {
            return Some(at);
        }
        at += 1;
    }
}
