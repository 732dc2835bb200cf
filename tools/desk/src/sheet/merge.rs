//! Working out which cells are edits, and whether they agree with each other and the script.

use std::collections::HashMap;
use std::collections::btree_map::{BTreeMap, Entry};

use cavern_project::words::Wording;
use cavern_project::{Diagnostic, Line, Project, Retired};
use serde::Serialize;

use super::columns::{self, Header, Role};
use super::revision::Field;
use super::{Grid, ImportOptions, Row, bad_sheet, delimited, workbook};
use crate::selection::no_such_line;

/// Past this, the sheet is plainly the wrong one, and suggesting IDs is slow.
const MAX_PROBLEMS: usize = 200;
const SPREADSHEET_ERRORS: [&str; 9] =
    ["#NAME?", "#REF!", "#VALUE!", "#N/A", "#DIV/0!", "#NUM!", "#NULL!", "#ERROR!", workbook::DATE];

/// One value that a sheet changes.
#[derive(Debug, Serialize)]
pub struct Change {
    /// The line.
    pub id: String,
    /// A locale, `direction` or `category`.
    pub field: String,
    /// Nothing for a new line.
    pub old: Option<String>,
    /// What it becomes.
    pub new: String,
}

pub(super) struct Merge<'a> {
    project: &'a Project,
    options: &'a ImportOptions,
    retired: HashMap<&'a str, Vec<(&'a Retired, &'a str, Wording)>>,
    /// What the rows ask for, and the first row that asks.
    wanted: BTreeMap<(String, Field), (String, String)>,
    added: Vec<Line>,
    added_at: HashMap<String, usize>,
    problems: Vec<Diagnostic>,
    pub rows: usize,
}

type Checked<T = ()> = Result<T, Diagnostic>;

impl<'a> Merge<'a> {
    pub fn new(project: &'a Project, options: &'a ImportOptions) -> Self {
        let locales = project.manifest.locales.iter();
        Self {
            project,
            options,
            retired: locales.map(|name| (name.as_str(), project.retired_phrases(name))).collect(),
            wanted: BTreeMap::new(),
            added: Vec::new(),
            added_at: HashMap::new(),
            problems: Vec::new(),
            rows: 0,
        }
    }

    pub fn add_sheet(&mut self, grid: &Grid, header: &Header) {
        let heading = &grid.rows[header.index];
        if let Err(problem) = header.check(heading) {
            return self.report(grid, heading, problem);
        }
        let is_text = |role: &Role| matches!(role, Role::Text | Role::Field(Field::Text(_)));
        if !header.columns.iter().any(|(_, role)| is_text(role)) {
            let problem = Diagnostic::warning("bad-sheet", "no column holds the lines' words");
            self.report(grid, heading, problem.with_fix("to change them, head a column `text`"));
        }
        for row in grid.rows[header.index..].iter().filter(|row| row.cells != heading.cells) {
            if self.problems.len() >= MAX_PROBLEMS {
                let message = format!("reading stopped here, after {MAX_PROBLEMS} problems");
                return self.report(grid, row, bad_sheet(message, "mend them and run again"));
            } else if let Err(problem) = self.add_row(grid, header, row) {
                self.report(grid, row, problem);
            }
        }
    }

    fn report(&mut self, grid: &Grid, row: &Row, problem: Diagnostic) {
        let message = match grid.name.as_str() {
            "" => problem.message,
            name => format!("in worksheet `{name}`, {}", problem.message).into(),
        };
        self.problems.push(Diagnostic { line: Some(row.number), message, ..problem });
    }

    fn add_row(&mut self, grid: &Grid, header: &Header, row: &Row) -> Checked {
        if grid.name.is_empty() && row.cells.last().is_some_and(|cell| cell.0 >= header.width) {
            let fix = "put quotes round text that holds the separator, or head the extra column";
            return Err(bad_sheet("the row has more cells than the header", fix));
        }
        let file: Vec<_> = header.cell(row, &Role::File).rsplit(['/', '\\']).collect();
        let id = match header.cell(row, &Role::Id) {
            "" => file[0].split('.').next().unwrap_or_default().to_lowercase(),
            id => id.to_lowercase(),
        };
        let mut cells = Vec::new();
        for (column, role) in &header.columns {
            match (role, row.get(*column)) {
                (Role::Text | Role::Source(_), "") => {}
                (Role::Text, cell) => {
                    let named = header.cell(row, &Role::Locale);
                    cells.push((Field::Text(self.locale(named, file.get(2).copied())?), cell));
                }
                (Role::Source(locale), cell) => cells.push((Field::Text(locale.clone()), cell)),
                (Role::Field(field), cell) => cells.push((field.clone(), cell)),
                _ => {}
            }
        }
        let has_text =
            cells.iter().any(|(field, c)| matches!(field, Field::Text(_)) && !c.is_empty());
        let line = self.project.line(&id);
        if !has_text {
            let message = format!("the row has no text, so any text of `{id}` stays as it is");
            let problem = Diagnostic::warning("bad-sheet", message);
            if line.is_none() {
                return Err(Diagnostic::warning(
                    "bad-sheet",
                    "the row is no line, and is passed over",
                ));
            } else if header.columns.iter().any(|(_, role)| *role == Role::Text) {
                self.report(grid, row, problem.with_id(&id));
            }
        }
        if line.is_none() {
            self.add_line(&id, header.cell(row, &Role::Pack))?;
        }
        self.rows += 1;
        let place = format!("{} row {}", grid.name, row.number);
        let revision = header.cell(row, &Role::Revision);
        for (field, cell) in cells {
            if let Some(value) =
                self.value(line, &field, cell, revision).map_err(|p| p.with_id(&id))?
            {
                self.want(&id, field, value, place.trim())?;
            }
        }
        Ok(())
    }

    fn locale(&self, named: &str, folder: Option<&str>) -> Checked<String> {
        let locales = &self.project.manifest.locales;
        let choices = locales.join(", ");
        if !named.is_empty() {
            let unknown = || bad_sheet(format!("`{named}` is no locale"), format!("use {choices}"));
            return columns::locale(self.project, named).cloned().ok_or_else(unknown);
        }
        let filed = folder.and_then(|folder| columns::locale(self.project, folder));
        let only = locales.first().filter(|_| locales.len() == 1);
        filed.or(self.options.locale.as_ref()).or(only).cloned().ok_or_else(|| {
            let fix = format!("pass --locale, or add a `locale` column, with one of {choices}");
            bad_sheet("the row does not say which language its text is in", fix)
        })
    }

    fn add_line(&mut self, id: &str, pack: &str) -> Checked {
        let unknown = |message, fix| Diagnostic::error("unknown-id", message).with_fix(fix);
        if id.is_empty() {
            return Err(bad_sheet("the row has text and no ID", "fill in its `id`"));
        } else if self.project.retired_line(id).is_some() {
            return Err(unknown(no_such_line(self.project, id), "remove the row").with_id(id));
        } else if !self.options.add {
            let fix = "correct the ID, or pass --add to make it a new line";
            return Err(unknown(no_such_line(self.project, id), fix).with_id(id));
        } else if self.added_at.contains_key(id) {
            return Ok(());
        }
        let packs = &self.project.manifest.packs;
        let only = packs.first().filter(|_| packs.len() == 1 && pack.is_empty());
        let named = packs.iter().find(|known| known.name.eq_ignore_ascii_case(pack));
        let pack = named.or(only).ok_or_else(|| {
            let names: Vec<_> = packs.iter().map(|pack| pack.name.as_str()).collect();
            let fix = format!("put one of {} in its `pack` column", names.join(", "));
            bad_sheet(format!("the new line `{id}` has no pack"), fix)
        })?;
        self.added.push(Line::new(id, &pack.name)?);
        self.added_at.insert(id.into(), self.added.len() - 1);
        Ok(())
    }

    /// What a cell asks for, or nothing if it is as it was written.
    fn value(
        &self,
        line: Option<&Line>,
        field: &Field,
        cell: &str,
        revision: &str,
    ) -> Checked<Option<String>> {
        let current = line.map_or("", |line| field.of(line));
        let value = match field {
            Field::Category => cell.to_lowercase(),
            _ if cell == current || field.was(cell, revision) => cell.into(),
            _ => delimited::unguarded(cell).into(),
        };
        let tracked = line.is_some() && !revision.is_empty();
        if tracked && field.was(&value, revision)
            || value.is_empty() && !(tracked && *field == Field::Direction)
        {
            return Ok(None);
        } else if value == current {
            return Ok(Some(value));
        }
        self.check(field, current, &value)?;
        if tracked && !field.was(current, revision) && !self.options.overwrite {
            let message = format!(
                "the sheet has \"{value}\", but since it was written the script has come to say \"{current}\""
            );
            let fix = "write a new sheet, or pass --overwrite to let this one win";
            return Err(Diagnostic::error("sheet-conflict", message).with_fix(fix));
        }
        Ok(Some(value))
    }

    fn check(&self, field: &Field, current: &str, value: &str) -> Checked {
        let lost = |text: &str| text.contains("??") || text.contains('\u{fffd}');
        if SPREADSHEET_ERRORS.contains(&value) {
            let message = format!("the spreadsheet has turned the words into {value}");
            return Err(bad_sheet(message, "format the cell as text, and type them again"));
        } else if lost(value) && !lost(current) && value.is_ascii() && !current.is_ascii()
            || value.contains('\u{fffd}')
        {
            let message =
                format!("\"{value}\" has lost its characters to an encoding without them");
            return Err(bad_sheet(message, "save the sheet as \"CSV UTF-8\" or .xlsx"));
        } else if value.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) {
            return Err(bad_sheet("the cell has a control character", "type it again"));
        } else if field.set(&mut Line::default(), value).is_none() {
            let fix = "use critical, content, hint or feedback";
            return Err(bad_sheet(format!("`{value}` is no category"), fix));
        }
        let Field::Text(locale) = field else { return Ok(()) };
        let wording = Wording::new(value);
        let mut phrases = self.retired.get(locale.as_str()).into_iter().flatten();
        phrases.find(|(.., phrase)| wording.contains(phrase)).map_or(Ok(()), |(line, phrase, _)| {
            let message = format!("\"{phrase}\" was retired with `{}`: {}", line.id, line.reason);
            Err(Diagnostic::error("deprecated-text", message).with_fix("reword the line"))
        })
    }

    fn want(&mut self, id: &str, field: Field, value: String, place: &str) -> Checked {
        match self.wanted.entry((id.into(), field)) {
            Entry::Vacant(entry) => _ = entry.insert((value, place.into())),
            Entry::Occupied(entry) if entry.get().0 != value => {
                let (other, place) = entry.get();
                let message = format!("`{id}` is \"{value}\" here, and \"{other}\" in {place}");
                let problem = Diagnostic::error("sheet-conflict", message);
                return Err(problem.with_id(id).with_fix("make the two rows agree"));
            }
            Entry::Occupied(_) => {}
        }
        Ok(())
    }

    /// The lines that change, as they will be, and then the changes and the problems.
    pub fn finish(mut self) -> (Vec<Line>, Vec<Change>, Vec<Diagnostic>) {
        let (mut edited, mut changes) = (BTreeMap::new(), Vec::new());
        for ((id, field), (new, _)) in self.wanted {
            let old = self.project.line(&id);
            let line = match old {
                Some(old) if field.of(old) == new => continue,
                Some(old) => edited.entry(&old.id).or_insert_with(|| old.clone()),
                None => &mut self.added[self.added_at[&id]],
            };
            field.set(line, &new);
            let old = old.map(|old| field.of(old).into());
            changes.push(Change { id, field: field.name().into(), old, new });
        }
        (edited.into_values().chain(self.added).collect(), changes, self.problems)
    }
}
