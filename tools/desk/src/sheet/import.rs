//! Taking an edited sheet, or a game's own table, into the script.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use cavern_project::files::Transaction;
use cavern_project::{Diagnostic, Line, Place, Project, Speaker, Status, TakeKey, files};
use serde::Serialize;

use super::edits::Change;
use super::grid::Grid;
use super::merge::{Merge, Merged};
use super::options::{ImportOptions, Mapping};
use super::problems::over_limit;
use super::table::{Gone, Headings, Ledger, Tables, nearest_locale};
use super::{columns, reading};
use crate::filing::LockedProject;
use crate::{Result, decision, selection};

const LIMIT_MB: u64 = 64;
/// Each row of a game's table takes over a kilobyte before it is known to be a line.
const MAX_TABLE_ROWS: usize = 400_000;

/// What a sheet changes. With any error, nothing is written.
#[derive(Debug, Default, Serialize)]
pub struct SheetReport {
    /// `xlsx`, `ods`, or the text's encoding.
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
    /// What is added to the cast.
    pub cast: Vec<CastChange>,
    /// The lines that came from this table and are no longer in it. They stay in the script.
    pub gone: Vec<Gone>,
    #[serde(skip)]
    plan: Plan,
}

/// A speaker who is new, or has a new actor.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct CastChange {
    /// The speaker's ID.
    pub speaker: String,
    /// What the script calls the speaker.
    pub name: String,
    /// Whether the cast lacked the speaker.
    pub new: bool,
    /// The new actors, by locale.
    pub actors: BTreeMap<String, String>,
}

/// What is to be written.
#[derive(Debug, Default)]
struct Plan {
    lines: Vec<Line>,
    places: HashMap<String, Place>,
    behind: HashMap<String, Vec<String>>,
    speakers: Vec<Speaker>,
    ledger: Option<Ledger>,
}

/// Another name for [`SheetReport`].
pub type Report = SheetReport;

/// Applies the edits in the sheet at `path`: all of them, or none.
pub fn import(root: &Path, path: &Path, options: &ImportOptions) -> Result<SheetReport> {
    import_mapped(root, path, options, &Mapping::default())
}

/// [`import`], for a table that does not say enough of itself.
pub fn import_mapped(
    root: &Path,
    path: &Path,
    options: &ImportOptions,
    mapping: &Mapping,
) -> Result<SheetReport> {
    let file = path.display().to_string();
    let bytes = files::read_limited(path, LIMIT_MB).map_err(|e| files::read_error(&file, &e))?;
    let mut locked = LockedProject::begin(root)?;
    // The sheet may know a line by the ID that it had before someone renamed it by hand.
    if locked.project.orphaned_entries().next().is_some() {
        locked.settle()?;
    }
    let mut report = weigh(&locked.project, &file, &bytes, options, mapping)?;
    let Plan { lines, places, behind, speakers, ledger } = std::mem::take(&mut report.plan);
    let changes_script = !(lines.is_empty() && speakers.is_empty());
    if report.diagnostics.iter().any(Diagnostic::is_error) || !changes_script && ledger.is_none() {
        return Ok(report);
    }
    let mut rewrites = locked.project.rewrite_placed(&lines, &places)?;
    if !speakers.is_empty() {
        rewrites.push(locked.project.rewrite_cast(&speakers)?);
    }
    if options.dry_run {
        return Ok(report);
    }
    // A take with no entry would pass for a take of the new words, so the old are noted first.
    let takes = report.outdated.iter().filter_map(|key| locked.project.take(key));
    let unnoted = takes.filter(|take| take.entry().is_none());
    let entries: Vec<_> =
        unnoted.filter_map(|take| Some((take.key(), decision::entry_of(&take)?))).collect();
    let mut change = Transaction::default();
    rewrites.into_iter().for_each(|rewrite| rewrite.stage(&mut change));
    ledger.iter().for_each(|ledger| ledger.stage(&mut change));
    let is_behind =
        |id: &str, locale: &str| behind.get(id).is_some_and(|all| all.iter().any(|l| l == locale));
    locked.translations.stage_changed(&locked.project, &lines, is_behind, &mut change);
    if !entries.is_empty() {
        locked.set_entries(entries)?;
        locked.stage_takes(&mut change);
    }
    locked.commit(change)?;
    report.written = changes_script;
    Ok(report)
}

/// What the sheet in `bytes` would change. `file` is its name in messages.
pub fn preview(
    project: &Project,
    file: &str,
    bytes: &[u8],
    options: &ImportOptions,
) -> Result<SheetReport> {
    weigh(project, file, bytes, options, &Mapping::default())
}

fn weigh(
    project: &Project,
    file: &str,
    bytes: &[u8],
    options: &ImportOptions,
    mapping: &Mapping,
) -> Result<SheetReport> {
    let respelled = options.locale.as_ref().and_then(|name| nearest_locale(project, name));
    let locale = respelled.map(|found| found.1).or(options.locale.as_ref()).cloned();
    let options = &ImportOptions { locale, ..options.clone() };
    let locales = project.manifest.locales.iter().map(String::as_str);
    selection::known("locale", options.locale.as_slice(), locales)?;
    let packs = project.manifest.packs.iter().map(|pack| pack.name.as_str());
    selection::known("pack", mapping.pack.as_slice(), packs)?;
    let headings = Headings::new(project, &mapping.columns)?;
    let (grids, read_as) = reading::read(&headings, bytes, options.named_encoding()?)
        .map_err(|problem| problem.in_file(file))?;
    let mut sheets: Vec<_> = grids.iter().map(|grid| (grid, headings.find(grid))).collect();
    let mut headed = sheets.iter().filter(|(_, header)| header.is_some()).map(|(grid, _)| grid);
    if headed.clone().all(|grid| grid.hidden) {
        let hidden = headed.next().map(|grid| columns::no_header(Some(grid)));
        return Err(hidden.unwrap_or_else(|| headings.not_found(&grids)).in_file(file).into());
    }
    for (grid, header) in sheets.iter_mut().filter(|(_, header)| header.is_none()) {
        *header = headings.find_partly(grid);
        if let Some(problem) = headings.lacking(grid).filter(|_| header.is_none()) {
            return Err(problem.in_file(file).into());
        }
    }
    let has_table = sheets.iter().flat_map(|sheet| &sheet.1).any(|top| top.dialect.is_table());
    if has_table && grids.iter().flat_map(Grid::rows).nth(MAX_TABLE_ROWS).is_some() {
        return Err(over_limit(format!("{MAX_TABLE_ROWS} rows")).in_file(file).into());
    }
    let ledger = if has_table { Ledger::read(&project.root)? } else { Ledger::default() };
    let mut tables = Tables::new(project, options, mapping, file, &ledger);
    let mut merge = Merge::new(project, options);
    sheets.iter().for_each(|(grid, header)| merge.add_sheet(grid, header.as_ref(), &mut tables));
    let rows = merge.rows;
    let Merged { lines, changes, speakers, problems } = merge.finish();
    let mut diagnostics: Vec<_> = problems.into_iter().map(|p| p.in_file(file)).collect();
    // Rows that could not be read have not gone.
    let failed = diagnostics.iter().any(Diagnostic::is_error);
    let (ledger, gone) = if failed { Default::default() } else { tables.recorded(&lines) };
    diagnostics.extend(Gone::warning(&gone).map(|warning| warning.in_file(file)));
    diagnostics.extend(lines.iter().filter_map(|line| recast(project, line)));
    let outdated = lines.iter().flat_map(|line| outdated(project, line)).collect();
    let cast = speakers.iter().map(|speaker| cast_change(project, speaker)).collect();
    let plan = Plan { places: tables.places, behind: tables.behind, lines, speakers, ledger };
    Ok(SheetReport {
        read_as,
        rows,
        changes,
        outdated,
        diagnostics,
        written: false,
        cast,
        gone,
        plan,
    })
}

fn cast_change(project: &Project, speaker: &Speaker) -> CastChange {
    CastChange {
        speaker: speaker.id.clone(),
        name: speaker.shown_name().into(),
        new: project.cast.speaker(&speaker.id).is_none(),
        actors: speaker.actors.clone(),
    }
}

/// Warns of recordings that a new speaker leaves without a use.
fn recast(project: &Project, new: &Line) -> Option<Diagnostic> {
    let old = project.line(&new.id).filter(|old| old.speaker != new.speaker)?;
    let audio = project.take_keys(old).find_map(|key| project.take(&key)?.audio)?;
    let message = format!("`{}` has another speaker, so its takes are no longer used", new.id);
    let fix = format!("move or delete them, starting with {}", audio.file);
    Some(old.locate(Diagnostic::warning("recast-line", message).with_fix(fix)))
}

fn outdated(project: &Project, new: &Line) -> Vec<TakeKey> {
    let goes_stale = |key: &TakeKey| {
        project.take(key).is_some_and(|take| {
            let respelled = take.line.say.get(take.locale) != new.say.get(take.locale);
            !matches!(take.status(), Status::Missing | Status::Stale)
                && (take.line.text_hash(take.locale) != new.text_hash(take.locale)
                    || respelled && take.is_scratch())
        })
    };
    project.take_keys(new).filter(goes_stale).collect()
}
