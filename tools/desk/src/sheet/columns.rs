//! Finding a sheet's header, and what each of its columns holds.

use std::collections::BTreeSet;

use cavern_project::{Diagnostic, Project, words};

use super::grid::{Appearance, Cell, Grid, Row, column_name};
use super::problems::{Checked, bad_sheet, some_of};
use super::revision::Field;

/// Titles and notes may take this many rows above the header.
pub(super) const HEADER_ROWS: usize = 50;
/// What `voice script` and `voice pickups` write for people to read, and never take back.
const FOR_READING: [&str; 3] = ["gender", "status", "reason"];
/// How much of a heading a message quotes.
const QUOTED_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Id,
    File,
    Locale,
    Pack,
    Revision,
    /// Text in the row's own locale.
    Text,
    /// The source text beside a translation. It is blank in the source language's own rows.
    Source(String),
    Field(Field),
}

impl Role {
    /// Whether the column can change a line. The others only say which line.
    pub fn edits(&self) -> bool {
        matches!(self, Self::Text | Self::Source(_) | Self::Field(_))
    }
}

/// The columns that mean something. Any others are the sheet's owner's.
#[derive(Debug)]
pub(super) struct Header<'a> {
    pub row: Row<'a>,
    /// From left to right.
    pub columns: Vec<(u32, Role)>,
}

/// A name without case, spaces or punctuation.
pub(super) fn bare(name: &str) -> String {
    let letters = name.chars().map(words::narrow).filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// The project's locale that `name` stands for.
pub(super) fn locale<'a>(project: &'a Project, name: &str) -> Option<&'a String> {
    let name = bare(name);
    let mut locales = project.manifest.locales.iter();
    // `en-GB` may stand for a plain `en`, but not where the project has both.
    let exact = locales.clone().find(|locale| bare(locale) == name);
    exact.or_else(|| locales.find(|locale| crate::names::is_locale(locale, &name)))
}

fn role(project: &Project, heading: Cell) -> Option<Role> {
    if heading.look != Appearance::Plain {
        return None;
    }
    let heading = bare(heading.text);
    Some(match heading.as_str() {
        "id" | "lineid" | "cue" | "cueid" | "编号" | "台词id" => Role::Id,
        "file" | "filename" | "文件" | "文件名" => Role::File,
        "locale" | "language" | "lang" | "语言" => Role::Locale,
        "pack" => Role::Pack,
        "revision" => Role::Revision,
        "text" | "台词" | "文本" => Role::Text,
        "direction" | "directions" | "指导" | "导演提示" => Role::Field(Field::Direction),
        "category" | "类别" => Role::Field(Field::Category),
        name => match name.strip_prefix("source") {
            Some(name) => Role::Source(locale(project, name)?.clone()),
            None => {
                let name = name.strip_prefix("text").or(name.strip_suffix("text")).unwrap_or(name);
                Role::Field(Field::Text(locale(project, name)?.clone()))
            }
        },
    })
}

impl<'a> Header<'a> {
    /// The first row that names a line's ID or file, and something to change in it.
    pub fn find(project: &Project, grid: &'a Grid) -> Option<Self> {
        grid.rows().take(HEADER_ROWS).find_map(|row| {
            let role = |heading: Cell| Some((heading.column, role(project, heading)?));
            let mut columns: Vec<_> = row.cells().filter_map(role).collect();
            let mut hidden = BTreeSet::new();
            columns.retain(|(column, role)| {
                !(role.edits() && grid.hides_column(*column)) || hidden.insert(role.clone())
            });
            let has = |wanted: fn(&Role) -> bool| columns.iter().any(|(_, role)| wanted(role));
            let usable = has(|role| matches!(role, Role::Id | Role::File))
                && has(|role| matches!(role, Role::Text | Role::Field(_)));
            usable.then_some(Self { row, columns })
        })
    }

    /// Refuses two columns for one thing. An old one may be hidden beside the new.
    pub fn check(&self) -> Checked {
        let is_read =
            |(column, role): &&(u32, Role)| !role.edits() || !self.row.grid.hides_column(*column);
        let read: Vec<_> = self.columns.iter().filter(is_read).collect();
        for (at, (second, role)) in read.iter().enumerate() {
            if let Some((first, _)) = read[..at].iter().find(|(_, other)| other == role) {
                let (first, second) = (self.name(*first), self.name(*second));
                let message = format!("the columns {first} and {second} hold the same thing");
                return Err(self.row.locate(bad_sheet(message, "remove or rename one of them")));
            }
        }
        Ok(())
    }

    pub fn has(&self, wanted: impl Fn(&Role) -> bool) -> bool {
        self.columns.iter().any(|(_, role)| wanted(role))
    }

    pub fn cell(&self, row: Row<'a>, role: &Role) -> Option<Cell<'a>> {
        let (column, _) = self.columns.iter().find(|column| column.1 == *role)?;
        Some(row.cell(*column)).filter(|cell| !cell.text.is_empty())
    }

    /// The rows below, without those that repeat the header.
    pub fn body(&self) -> impl Iterator<Item = Row<'a>> {
        let repeats = |row: &Row| {
            let mut columns = self.columns.iter();
            columns.all(|&(column, _)| row.cell(column).text == self.row.cell(column).text)
        };
        self.row.grid.rows().filter(move |row| row.number > self.row.number && !repeats(row))
    }

    /// A column's letter, and its heading if it has one.
    pub fn name(&self, column: u32) -> String {
        let heading = self.row.cell(column);
        let struck = if heading.look == Appearance::Struck { ", struck out" } else { "" };
        match heading.text.chars().take(QUOTED_CHARS).collect::<String>() {
            text if text.is_empty() => format!("{} (no heading)", column_name(column)),
            text => format!("{} (`{}`{struck})", column_name(column), text.replace('\n', " ")),
        }
    }

    /// Names the columns that show something, and are not read.
    pub fn ignored(&self) -> Option<Diagnostic> {
        let grid = self.row.grid;
        let mut filled = BTreeSet::new();
        filled.extend(self.body().flat_map(Row::cells).map(|cell| cell.column));
        filled.retain(|&column| {
            let is_read = self.columns.binary_search_by_key(&column, |known| known.0).is_ok();
            let is_ours = FOR_READING.contains(&bare(self.row.cell(column).text).as_str());
            !(is_read || is_ours || grid.hides_column(column))
        });
        let names = some_of(filled.iter().map(|&column| self.name(column)));
        let message = match filled.len() {
            0 => return None,
            1 => format!("the column {names} is not read"),
            _ => format!("the columns {names} are not read"),
        };
        let fix = "to have a column read, head it with a locale, `text`, `direction` or `category`";
        Some(self.row.locate(Diagnostic::warning("ignored-column", message).with_fix(fix)))
    }
}

/// The error for a sheet with no header. `hidden` is a hidden worksheet that has one.
pub(super) fn no_header(hidden: Option<&Grid>) -> Diagnostic {
    match hidden {
        Some(Grid { name, .. }) => bad_sheet(
            format!("the worksheet `{name}` is hidden, and none that is shown has a header row"),
            "unhide it to have it read",
        ),
        None => bad_sheet(
            "there is no header row with an `id` or `file` column and a `text` column",
            "keep the header that `voice script` wrote, or head the columns `id` and a locale",
        ),
    }
}
