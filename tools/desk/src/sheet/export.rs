//! Writing a sheet for each actor.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use cavern_project::files::{self, Transaction, WriteGuard};
use cavern_project::{Diagnostic, Project, Sent, Take};
use serde::Serialize;

use super::layout::{self, ActorRows, Kind};
use super::{delimited, unsaved, workbook};
use crate::{Error, Result};

/// A file that was written.
#[derive(Debug, Serialize)]
pub struct Written {
    /// Its path.
    pub file: PathBuf,
    /// The takes that it lists.
    pub takes: usize,
}

/// What [`send`] did.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Sending {
    /// The sheets.
    pub written: Vec<Written>,
    /// A warning, if the project could not note the words that were sent.
    pub diagnostics: Vec<Diagnostic>,
}

/// Writes `.xlsx` with a worksheet for each actor, or `.csv` with one actor after another.
/// `{locale}` and `{gender}` in `out` give each actor a file of their own. The project notes the
/// words that were sent.
///
/// Without `overwrite`, it writes nothing if that would destroy another file, or edits that are
/// not in the script.
pub fn send(
    project: &Project,
    takes: &[Take],
    kind: Kind,
    out: &Path,
    overwrite: bool,
) -> Result<Sending> {
    let sheets = Sheets::plan(project, takes, kind, out)?;
    let guarded = sheets.files.iter().filter(|_| !overwrite);
    let refusals: Vec<_> =
        guarded.filter_map(|(file, _)| unsaved::may_replace(project, file).err()).collect();
    if !refusals.is_empty() {
        return Err(refusals.into());
    }
    let written = sheets.write()?;
    // A read-only copy of a project can still give out its script.
    let unnoted = note_sent(project, &sheets.takes).err().map(|problem| {
        let message = format!("the words that were sent are not noted: {}", problem.message).into();
        Diagnostic { message, ..problem.error_if(false) }
    });
    Ok(Sending { written, diagnostics: Vec::from_iter(unnoted) })
}

/// [`send`], without overwriting.
pub fn export(project: &Project, takes: &[Take], kind: Kind, out: &Path) -> Result<Vec<Written>> {
    Ok(send(project, takes, kind, out, false)?.written)
}

struct Sheets<'a> {
    kind: Kind,
    is_workbook: bool,
    /// Those who work in another language get the source text beside theirs.
    source: Option<&'a str>,
    takes: Vec<Take<'a>>,
    files: Vec<(PathBuf, Vec<ActorRows>)>,
}

impl<'a> Sheets<'a> {
    fn plan(project: &'a Project, takes: &[Take<'a>], kind: Kind, out: &Path) -> Result<Self> {
        let extension = out.extension().unwrap_or_default().to_ascii_lowercase();
        if extension != "xlsx" && extension != "csv" {
            return Err(Error::Usage(format!("{} must end in .xlsx or .csv", out.display())));
        }
        let actors: HashSet<_> = takes.iter().map(|take| (take.locale, take.gender)).collect();
        let wanted = |take: &&Take| kind == Kind::Script || take.status().needs_recording();
        let takes: Vec<_> = takes.iter().filter(wanted).copied().collect();
        let source = project.manifest.source_locale();
        let source = takes.iter().any(|take| take.locale != source).then_some(source);
        let mut files: Vec<(PathBuf, Vec<ActorRows>)> = Vec::new();
        for locale in &project.manifest.locales {
            for gender in &project.manifest.genders {
                let own =
                    takes.iter().filter(|take| take.locale == locale && take.gender == gender);
                let rows: Vec<_> = own.map(|take| layout::row(take, kind, source)).collect();
                let name =
                    out.to_str().map(|o| o.replace("{locale}", locale).replace("{gender}", gender));
                let path = name.map_or_else(|| out.into(), PathBuf::from);
                let part = (format!("{locale}-{gender}"), rows);
                // An actor with nothing left to record must not be sent last time's sheet.
                let is_outdated = actors.contains(&(locale, gender)) && path.exists();
                match files.iter_mut().find(|(known, _)| *known == path) {
                    _ if part.1.is_empty() && path != out && !is_outdated => {}
                    Some((_, parts)) => parts.push(part),
                    None => files.push((path, vec![part])),
                }
            }
        }
        Ok(Self { kind, is_workbook: extension == "xlsx", source, takes, files })
    }

    fn write(&self) -> Result<Vec<Written>> {
        let heading = self.source.map(|source| format!("source ({source})"));
        let columns = layout::columns(self.kind, heading.as_deref());
        let write = |(file, mut parts): (PathBuf, Vec<ActorRows>)| {
            parts.retain(|(_, rows)| !rows.is_empty());
            let takes = parts.iter().map(|(_, rows)| rows.len()).sum();
            let name = file.display().to_string();
            let bytes = if self.is_workbook {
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
        self.files.iter().cloned().map(write).collect()
    }
}

fn note_sent(project: &Project, takes: &[Take]) -> std::result::Result<(), Diagnostic> {
    let guard = WriteGuard::acquire(&project.root)?;
    let before = Sent::read(&project.root)?;
    let mut sent = before.clone();
    // A row with no words yet asks a translator for them, and asks no actor for anything.
    for take in takes.iter().filter(|take| !take.text().is_empty()) {
        sent.add(take.key(), take.text());
    }
    let mut change = Transaction::default();
    if sent != before {
        sent.stage(project, &mut change);
    }
    change.commit(&project.root, &guard)
}
