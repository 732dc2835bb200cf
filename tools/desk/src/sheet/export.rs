//! Writing a sheet for each actor.

use std::path::{Path, PathBuf};

use cavern_project::{Diagnostic, Project, Take, files};
use serde::Serialize;

use super::revision::{Field, revision};
use super::{delimited, workbook};
use crate::{Error, Result, verdicts};

/// Which sheet to write.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Every chosen take.
    Script,
    /// The chosen takes that are missing, stale or rejected, each with the reason.
    Pickups,
}

/// A file that was written.
#[derive(Debug, Serialize)]
pub struct Written {
    /// Where.
    pub file: PathBuf,
    /// The takes that it lists.
    pub takes: usize,
}

/// A column's heading, and its width in characters. One of no width is hidden.
pub(super) type Column<'a> = (&'a str, u8);
/// An actor's name, and rows.
pub(super) type Part = (String, Vec<Vec<String>>);

/// Writes `.xlsx` with a worksheet for each actor, or `.csv` with one actor after another.
/// `{locale}` and `{gender}` in `out` give each actor a file of their own.
pub fn export(project: &Project, takes: &[Take], kind: Kind, out: &Path) -> Result<Vec<Written>> {
    let extension = out.extension().unwrap_or_default().to_ascii_lowercase();
    if extension != "xlsx" && extension != "csv" {
        return Err(Error::Usage(format!("{} must end in .xlsx or .csv", out.display())));
    }
    let wanted = |take: &&Take| kind == Kind::Script || take.status().needs_recording();
    let takes: Vec<_> = takes.iter().filter(wanted).collect();
    let source = project.manifest.source_locale();
    let mut sheets: Vec<(PathBuf, Vec<Part>)> = Vec::new();
    // Those who work in another language get the source text beside theirs.
    let source = takes.iter().any(|take| take.locale != source).then_some(source);
    for locale in &project.manifest.locales {
        for gender in &project.manifest.genders {
            let own = takes.iter().filter(|take| take.locale == locale && take.gender == gender);
            let rows: Vec<_> = own.map(|take| row(take, kind, source)).collect();
            let name =
                out.to_str().map(|o| o.replace("{locale}", locale).replace("{gender}", gender));
            let path = name.map_or_else(|| out.into(), PathBuf::from);
            let part = (format!("{locale}-{gender}"), rows);
            match sheets.iter_mut().find(|(known, _)| *known == path) {
                _ if part.1.is_empty() && path != out => {}
                Some((_, parts)) => parts.push(part),
                None => sheets.push((path, vec![part])),
            }
        }
    }
    let heading = source.map(|source| format!("source ({source})"));
    let columns = columns(kind, heading.as_deref());
    let write = |(file, mut parts): (PathBuf, Vec<Part>)| {
        parts.retain(|(_, rows)| !rows.is_empty());
        let takes = parts.iter().map(|(_, rows)| rows.len()).sum();
        let name = file.display().to_string();
        let bytes = if extension == "xlsx" {
            workbook::write(&columns, &parts).map_err(|error| {
                Diagnostic::error("cannot-write", error.to_string()).in_file(&name)
            })?
        } else {
            let header: Vec<_> = columns.iter().map(|column| column.0).collect();
            delimited::csv(&header, parts.into_iter().flat_map(|(_, rows)| rows)).into_bytes()
        };
        files::write_atomic(&file, &bytes).map_err(|error| files::write_error(name, &error))?;
        Ok(Written { file, takes })
    };
    sheets.into_iter().map(write).collect()
}

fn columns(kind: Kind, source: Option<&str>) -> Vec<Column<'_>> {
    let mut columns = vec![("file", 34), ("text", 50), ("direction", 40)];
    columns.extend((kind == Kind::Pickups).then_some(("reason", 40)));
    columns.extend(source.map(|heading| (heading, 36)));
    columns.extend([("id", 22), ("locale", 8), ("gender", 9), ("pack", 10), ("category", 10)]);
    columns.extend([("status", 10), ("revision", 0)]);
    columns
}

fn row(take: &Take, kind: Kind, source: Option<&str>) -> Vec<String> {
    let Take { line, locale, gender, .. } = *take;
    let mut fields = vec![Field::Text(locale.into()), Field::Direction, Field::Category];
    let mut row =
        vec![format!("{}.wav", take.key()), take.text().into(), fields[1].of(line).into()];
    row.extend((kind == Kind::Pickups).then(|| verdicts::remarks(take)));
    match source {
        Some(source) if source != locale => {
            row.push(line.text_in(source).into());
            fields.push(Field::Text(source.into()));
        }
        Some(_) => row.push(String::new()),
        None => {}
    }
    let facts = [&line.id, locale, gender, &line.pack, line.category.name(), take.status().name()];
    row.extend(facts.map(String::from));
    row.push(revision(line, &fields));
    row
}
