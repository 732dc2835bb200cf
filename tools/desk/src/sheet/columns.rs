//! Finding a sheet's header, and what each of its columns holds.

use cavern_project::{Diagnostic, Project, words};

use super::revision::Field;
use super::{Grid, Row, bad_sheet};

/// Titles and notes may take this many rows above the header.
pub(super) const HEADER_ROWS: usize = 50;

#[derive(Clone, Debug, PartialEq)]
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

/// The columns that mean something. Any others are the sheet's owner's.
#[derive(Debug)]
pub(super) struct Header {
    /// Its place among the grid's rows.
    pub index: usize,
    pub columns: Vec<(usize, Role)>,
    /// One past its last heading.
    pub width: usize,
}

/// A name without case, spaces or punctuation.
pub(super) fn bare(name: &str) -> String {
    let letters = name.chars().map(words::narrow).filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}

/// The project's locale that `name` stands for.
pub(super) fn locale<'a>(project: &'a Project, name: &str) -> Option<&'a String> {
    project.manifest.locales.iter().find(|locale| crate::names::is_locale(locale, &bare(name)))
}

fn role(project: &Project, heading: &str) -> Option<Role> {
    let heading = bare(heading);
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

impl Header {
    /// The first row that names a line's ID or file, and something to change in it.
    pub fn find(project: &Project, grid: &Grid) -> Option<Self> {
        grid.rows.iter().take(HEADER_ROWS).enumerate().find_map(|(index, row)| {
            let role =
                |(column, heading): &(usize, String)| Some((*column, role(project, heading)?));
            let columns: Vec<_> = row.cells.iter().filter_map(role).collect();
            let has = |wanted: fn(&Role) -> bool| columns.iter().any(|(_, role)| wanted(role));
            let usable = has(|role| matches!(role, Role::Id | Role::File))
                && has(|role| matches!(role, Role::Text | Role::Field(_)));
            let width = row.cells.last()?.0.saturating_add(1);
            usable.then_some(Self { index, columns, width })
        })
    }

    /// Refuses two columns for one thing.
    pub fn check(&self, row: &Row) -> Result<(), Diagnostic> {
        for (at, (second, role)) in self.columns.iter().enumerate() {
            if let Some((first, _)) = self.columns[..at].iter().find(|(_, other)| other == role) {
                let (first, second) = (row.get(*first), row.get(*second));
                let message = format!("the columns `{first}` and `{second}` hold the same thing");
                return Err(bad_sheet(message, "remove or rename one of them"));
            }
        }
        Ok(())
    }

    pub fn cell<'a>(&self, row: &'a Row, role: &Role) -> &'a str {
        self.columns.iter().find(|column| column.1 == *role).map_or("", |column| row.get(column.0))
    }
}

pub(super) fn no_header() -> Diagnostic {
    bad_sheet(
        "there is no header row with an `id` or `file` column and a `text` column",
        "keep the header that `voice script` wrote, or head the columns `id` and a locale",
    )
}
