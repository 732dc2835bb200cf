//! One row of a sheet: which line it names, and which cell holds which of its fields.

use cavern_project::Project;

use super::columns::{self, Header, Role};
use super::grid::{Appearance, Cell, Row};
use super::problems::{Checked, bad_sheet};
use super::revision::Field;

pub(super) struct Entry<'a> {
    pub row: Row<'a>,
    pub id: String,
    /// Whether the cell that names the line is struck out.
    pub struck: bool,
    pub pack: &'a str,
    pub revision: &'a str,
    pub cells: Vec<(Field, Cell<'a>)>,
}

impl<'a> Entry<'a> {
    /// `assumed` is the locale of a `text` column, where the row does not say.
    pub fn read(
        project: &Project,
        assumed: Option<&String>,
        header: &Header<'a>,
        row: Row<'a>,
    ) -> Checked<Self> {
        let last = |row: Row| row.cells().next_back().map(|cell| cell.column);
        if row.grid.name.is_empty() && last(row) > last(header.row) {
            let fix = "put quotes round text that holds the separator, or head the extra column";
            return Err(row.locate(bad_sheet("the row has more cells than the header", fix)));
        }
        let text = |role| header.cell(row, &role).map_or("", |cell| cell.text);
        let file: Vec<_> = text(Role::File).rsplit(['/', '\\']).take(3).collect();
        let id = match text(Role::Id) {
            "" => file[0].split('.').next().unwrap_or_default().to_lowercase(),
            id => id.to_lowercase(),
        };
        let mut cells = Vec::new();
        for (column, role) in &header.columns {
            let cell = row.cell(*column);
            let field = match (role, cell.text) {
                (Role::Text | Role::Source(_), "") => continue,
                (Role::Text, _) => {
                    let named = header.cell(row, &Role::Locale);
                    Field::Text(locale(project, row, named, file.get(2).copied(), assumed)?)
                }
                (Role::Source(locale), _) => Field::Text(locale.clone()),
                (Role::Field(field), _) => field.clone(),
                _ => continue,
            };
            cells.push((field, cell));
        }
        let name = header.cell(row, &Role::Id).or_else(|| header.cell(row, &Role::File));
        let struck = name.is_some_and(|cell| cell.look == Appearance::Struck);
        let (pack, revision) = (text(Role::Pack), text(Role::Revision));
        // Only a row that the tool wrote can mean a line by the ID that it used to have.
        let sent = project.line_sent_as(&id).filter(|_| !revision.is_empty());
        let id = sent.map_or(id, |line| line.id.clone());
        let entry = Self { row, id, struck, pack, revision, cells };
        if entry.has_text() && !struck {
            let facts = [Role::Pack, Role::Revision].map(|role| header.cell(row, &role));
            name.into_iter().chain(facts.into_iter().flatten()).try_for_each(legible)?;
        }
        Ok(entry)
    }

    pub fn has_text(&self) -> bool {
        self.cells.iter().any(|(field, cell)| is_text(field, *cell))
    }
}

/// Whether a cell has words for the line to say.
pub(super) fn is_text(field: &Field, cell: Cell) -> bool {
    matches!(field, Field::Text(_)) && !cell.text.is_empty()
}

fn locale(
    project: &Project,
    row: Row,
    named: Option<Cell>,
    folder: Option<&str>,
    assumed: Option<&String>,
) -> Checked<String> {
    let locales = &project.manifest.locales;
    if let Some(cell) = named {
        legible(cell)?;
        return columns::locale(project, cell.text).cloned().ok_or_else(|| {
            let fix = format!("use {}", locales.join(", "));
            cell.locate(bad_sheet(format!("`{}` is no locale", cell.text), fix))
        });
    }
    let filed = folder.and_then(|folder| columns::locale(project, folder));
    let only = locales.first().filter(|_| locales.len() == 1);
    filed.or(assumed).or(only).cloned().ok_or_else(|| {
        let choices = locales.join(", ");
        let fix = format!("pass --locale, or add a `locale` column, with one of {choices}");
        row.locate(bad_sheet("the row does not say which language its text is in", fix))
    })
}

/// What a failed formula shows. Saving as CSV turns it into ordinary text.
const SPREADSHEET_ERRORS: [&str; 10] = [
    "#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", "#SPILL!",
    "#CALC!",
];

/// Refuses a cell whose intended text is unknown, such as a failed formula.
pub(super) fn legible(cell: Cell) -> Checked {
    let retype = "format the cell as text, and type the words again";
    let problem = match cell.look {
        Appearance::Date => bad_sheet("the spreadsheet has turned the words into a date", retype),
        Appearance::OddFormat => bad_sheet(
            format!("the number {} has a format that cannot be followed here", cell.text),
            retype,
        ),
        Appearance::Uncomputed => bad_sheet(
            "the formula has no stored value",
            "recalculate the workbook in a spreadsheet program and save it, or type the words",
        ),
        _ if cell.look == Appearance::Error || SPREADSHEET_ERRORS.contains(&cell.text) => {
            bad_sheet(format!("the spreadsheet has turned the words into {}", cell.text), retype)
        }
        _ => return Ok(()),
    };
    Err(cell.locate(problem))
}
