//! Taking an edited sheet back into the script.

use std::path::Path;

use cavern_project::files::Transaction;
use cavern_project::{Diagnostic, Line, Project, Status, TakeKey, files};
use encoding_rs::Encoding;
use serde::Serialize;

use super::columns::{self, HEADER_ROWS, Header};
use super::edits::Change;
use super::grid::Grid;
use super::merge::Merge;
use super::problems::bad_sheet;
use super::{delimited, encoding, xlsx};
use crate::filing::LockedProject;
use crate::{Error, Result, selection, verdicts};

const LIMIT_MB: u64 = 64;

/// How to read a sheet.
#[derive(Clone, Debug, Default)]
pub struct ImportOptions {
    /// The language of a `text` column, where the rows do not say.
    pub locale: Option<String>,
    /// The encoding of a text file, where it cannot be told.
    pub encoding: Option<String>,
    /// Rows with new IDs become new lines.
    pub add: bool,
    /// An edit wins even where the script has changed since the sheet was written.
    pub overwrite: bool,
    /// Report the changes, and write nothing.
    pub dry_run: bool,
}

/// What a sheet changes. With any error, nothing is written.
#[derive(Debug, Default, Serialize)]
pub struct SheetReport {
    /// `xlsx`, or the text's encoding.
    pub read_as: &'static str,
    /// Rows that name a line.
    pub rows: usize,
    /// The edits, by line.
    pub changes: Vec<Change>,
    /// The takes that the edits make stale.
    pub outdated: Vec<TakeKey>,
    /// Rows that are wrong or were passed over.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether the script was changed.
    pub written: bool,
    #[serde(skip)]
    lines: Vec<Line>,
}

/// Another name for [`SheetReport`].
pub type Report = SheetReport;

/// Applies the edits in the sheet at `path`: all of them, or none.
pub fn import(root: &Path, path: &Path, options: &ImportOptions) -> Result<SheetReport> {
    let file = path.display().to_string();
    let bytes = files::read_limited(path, LIMIT_MB).map_err(|e| files::read_error(&file, &e))?;
    let mut locked = LockedProject::begin(root)?;
    // The sheet may know a line by the ID that it had before someone renamed it by hand.
    if locked.project.orphaned_entries().next().is_some() {
        locked.settle()?;
    }
    let mut report = preview(&locked.project, &file, &bytes, options)?;
    if report.diagnostics.iter().any(Diagnostic::is_error) || report.lines.is_empty() {
        return Ok(report);
    }
    let rewrites = locked.project.rewrite(&report.lines)?;
    if options.dry_run {
        return Ok(report);
    }
    // A take with no entry would pass for a take of the new words, so the old are noted first.
    let takes = report.outdated.iter().filter_map(|key| locked.project.take(key));
    let unnoted = takes.filter(|take| take.entry().is_none());
    let entries: Vec<_> =
        unnoted.filter_map(|take| Some((take.key(), verdicts::entry_of(&take)?))).collect();
    let mut change = Transaction::default();
    rewrites.into_iter().for_each(|rewrite| rewrite.stage(&mut change));
    if entries.is_empty() {
        locked.commit(change)?;
    } else {
        locked.set_entries(entries)?;
        locked.commit_with_lock(change)?;
    }
    report.written = true;
    Ok(report)
}

/// What the sheet in `bytes` would change. `file` is its name in messages.
pub fn preview(
    project: &Project,
    file: &str,
    bytes: &[u8],
    options: &ImportOptions,
) -> Result<SheetReport> {
    let locales = project.manifest.locales.iter().map(String::as_str);
    selection::known("locale", options.locale.as_slice(), locales)?;
    let encoding = options.encoding.as_ref().map(|label| {
        Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| {
            Error::Usage(format!("`{label}` is no encoding; try gb18030, big5 or windows-1252"))
        })
    });
    let (grids, read_as) =
        read(project, bytes, encoding.transpose()?).map_err(|problem| problem.in_file(file))?;
    let sheets: Vec<_> = grids.iter().map(|grid| (grid, Header::find(project, grid))).collect();
    let mut headed = sheets.iter().filter(|(_, header)| header.is_some()).map(|(grid, _)| grid);
    if headed.clone().all(|grid| grid.hidden) {
        return Err(columns::no_header(headed.next().copied()).in_file(file).into());
    }
    let mut merge = Merge::new(project, options);
    sheets.iter().for_each(|(grid, header)| merge.add_sheet(grid, header.as_ref()));
    let rows = merge.rows;
    let (lines, changes, problems) = merge.finish();
    let diagnostics = problems.into_iter().map(|problem| problem.in_file(file)).collect();
    let outdated = lines.iter().flat_map(|line| outdated(project, line)).collect();
    Ok(SheetReport { read_as, rows, changes, outdated, diagnostics, written: false, lines })
}

pub(super) fn read(
    project: &Project,
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
) -> std::result::Result<(Vec<Grid>, &'static str), Diagnostic> {
    if bytes.starts_with(b"PK\x03\x04") {
        return Ok((xlsx::read(bytes)?, "xlsx"));
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        let fix = "save it as .xlsx, without a password";
        return Err(bad_sheet("this is an old .xls workbook, or one with a password", fix));
    }
    let (text, encoding) = encoding::decode(bytes, encoding, project)?;
    let mut failure = None;
    for delimiter in delimited::DELIMITERS {
        match delimited::read(&text, delimiter, HEADER_ROWS) {
            Ok(top) if Header::find(project, &top).is_some() => {
                return Ok((vec![delimited::read(&text, delimiter, usize::MAX)?], encoding.name()));
            }
            other => failure = failure.or(other.err()),
        }
    }
    Err(failure.unwrap_or_else(|| columns::no_header(None)))
}

fn outdated(project: &Project, new: &Line) -> Vec<TakeKey> {
    let manifest = &project.manifest;
    let keys = manifest.locales.iter().flat_map(|locale| {
        manifest.genders.iter().map(|gender| TakeKey::new(locale, gender, &new.id))
    });
    let goes_stale = |key: &TakeKey| {
        project.take(key).is_some_and(|take| {
            let respelled = take.line.say.get(take.locale) != new.say.get(take.locale);
            !matches!(take.status(), Status::Missing | Status::Stale)
                && (take.line.text_hash(take.locale) != new.text_hash(take.locale)
                    || respelled && take.is_scratch())
        })
    };
    keys.filter(goes_stale).collect()
}
