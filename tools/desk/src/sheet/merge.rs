//! Working out which cells are edits, and whether they agree with the script.

use std::borrow::Cow;

use cavern_project::{Diagnostic, Line, Project};

use super::columns::{Header, Role};
use super::edits::{Change, Edits};
use super::entry::{self, Entry};
use super::grid::{Appearance, Cell, Grid, Row};
use super::hidden::{HiddenEdits, Hiding};
use super::problems::{Checked, SheetProblems, bad_sheet};
use super::revision::Field;
use super::vetting::Vetting;
use super::{ImportOptions, delimited};

pub(super) struct Merge<'a> {
    project: &'a Project,
    options: &'a ImportOptions,
    vetting: Vetting<'a>,
    edits: Edits<'a>,
    /// The hidden edits of the worksheet being read.
    hidden: HiddenEdits,
    problems: SheetProblems,
    /// Whether any row stands below a header, and whether anything in one was read.
    has_rows: bool,
    understood: bool,
    /// Rows that name a line.
    pub rows: usize,
}

impl<'a> Merge<'a> {
    pub fn new(project: &'a Project, options: &'a ImportOptions) -> Self {
        Self {
            project,
            options,
            vetting: Vetting::new(project),
            edits: Edits::new(project),
            hidden: HiddenEdits::default(),
            problems: SheetProblems::default(),
            has_rows: false,
            understood: false,
            rows: 0,
        }
    }

    pub fn add_sheet(&mut self, grid: &'a Grid, header: Option<&Header<'a>>) {
        let Some(header) = header else {
            if !grid.hidden && grid.rows().next().is_some() {
                let message = "there is no header row, so the worksheet is passed over";
                self.problems.push_summary(grid.locate(Diagnostic::warning("bad-sheet", message)));
            }
            return;
        };
        match header.check() {
            Err(problem) if grid.hidden => {
                return self.problems.push_summary(problem.error_if(false));
            }
            Err(problem) => return self.problems.push(problem),
            Ok(()) if grid.hidden => {}
            Ok(()) => remarks(header).for_each(|remark| self.problems.push_summary(remark)),
        }
        for row in header.body() {
            if self.problems.is_full() {
                break;
            }
            self.has_rows = true;
            let entry = Entry::read(self.project, self.options.locale.as_ref(), header, row);
            if let Some(hiding) = Hiding::of_row(row) {
                if entry.ok().is_none_or(|entry| self.has_edit(&entry)) {
                    self.hidden.note(hiding, row);
                }
            } else if let Err(problem) = entry.and_then(|entry| self.add_row(header, entry)) {
                self.problems.push(problem);
            }
        }
        for warning in std::mem::take(&mut self.hidden).warnings(header) {
            self.problems.push_summary(warning);
        }
    }

    fn add_row(&mut self, header: &Header, mut entry: Entry<'a>) -> Checked {
        let (row, line) = (entry.row, self.project.line(&entry.id));
        if line.is_none() && !entry.has_text() {
            let message = "the row is no line, and is passed over";
            return Err(row.locate(Diagnostic::warning("bad-sheet", message)));
        } else if entry.struck {
            let message = "the row is struck out, and is passed over";
            let fix = "a sheet removes no line: to retire one, move it to deprecated.yaml";
            let problem = Diagnostic::warning("struck-out", message).with_fix(fix);
            return Err(row.locate(problem.with_id(&entry.id)));
        } else if let Some(line) = line.filter(|_| !entry.has_text()) {
            self.note_blank_text(header, row, line);
        }
        let mut cells = std::mem::take(&mut entry.cells);
        cells.retain(|(field, cell)| self.is_in_force(header, &entry, field, *cell));
        if line.is_none() {
            if !cells.iter().any(|(field, cell)| entry::is_text(field, *cell)) {
                return Ok(());
            }
            cells.iter().try_for_each(|(_, cell)| entry::legible(*cell))?;
            let added = self.edits.add_line(&entry.id, entry.pack, self.options.add);
            added.map_err(|problem| row.locate(problem))?;
        }
        self.rows += 1;
        for (field, cell) in cells {
            self.add_cell(&entry, field, cell).map_err(|problem| problem.with_id(&entry.id))?;
        }
        Ok(())
    }

    /// Warns that an emptied text cell removes nothing, unless the line has no such text yet.
    fn note_blank_text(&mut self, header: &Header, row: Row, line: &Line) {
        let named = header.cell(row, &Role::Locale).map(|cell| cell.text);
        let locales = &self.project.manifest.locales;
        let locale = locales.iter().find(|locale| named == Some(locale));
        let awaited = locale.is_some_and(|locale| line.text_in(locale).is_empty());
        if header.has(|role| *role == Role::Text) && !awaited {
            let message =
                format!("the row has no text, so any text of `{}` stays as it is", line.id);
            let problem = Diagnostic::warning("bad-sheet", message).with_id(&line.id);
            self.problems.push(row.locate(problem));
        }
    }

    /// Whether a cell is applied. One that looks like an edit and is skipped gets a diagnostic.
    fn is_in_force(&mut self, header: &Header, entry: &Entry, field: &Field, cell: Cell) -> bool {
        let (rule, cause, fix) = if let Some(hiding) = Hiding::of_cell(cell) {
            if self.is_edit(entry, field, cell) {
                self.hidden.note(hiding, entry.row);
            }
            return false;
        } else if cell.look == Appearance::Struck {
            ("struck-out", "everything is struck out".into(), "type what is to take its place")
        } else if let Some(cover) = entry.row.cover(cell.column) {
            let cause = format!("a merged cell reaches over from {}", header.name(cover.column));
            ("merged-cell", cause, "unmerge the cells, and fill in each")
        } else {
            return true;
        };
        let message = format!("{cause}, so `{}` stays as it is", field.name());
        let problem = Diagnostic::warning(rule, message).with_fix(fix);
        self.problems.push(cell.locate(problem.with_id(&entry.id)));
        false
    }

    fn has_edit(&self, entry: &Entry) -> bool {
        let is_line = entry.has_text() || self.project.line(&entry.id).is_some();
        let is_edit = |(field, cell): &(Field, Cell)| self.is_edit(entry, field, *cell);
        is_line && !entry.struck && entry.cells.iter().any(is_edit)
    }

    fn is_edit(&self, entry: &Entry, field: &Field, cell: Cell) -> bool {
        let line = self.project.line(&entry.id);
        let differs = |value: Cow<str>| line.is_none_or(|line| field.of(line) != value);
        cell.look != Appearance::Struck
            && asked(line, field, cell, entry.revision).is_some_and(differs)
    }

    fn add_cell(&mut self, entry: &Entry, field: Field, cell: Cell<'a>) -> Checked {
        let line = self.project.line(&entry.id);
        let value = asked(line, &field, cell, entry.revision);
        self.understood |= value.is_some() || !cell.text.is_empty();
        let Some(value) = value else { return Ok(()) };
        let current = line.map_or("", |line| field.of(line));
        if value != current {
            entry::legible(cell)?;
            let doubt = self.vetting.check(&field, current, &value).map_err(|p| cell.locate(p))?;
            let tracked = line.is_some() && !entry.revision.is_empty();
            if tracked && !field.was(current, entry.revision) && !self.options.overwrite {
                let message = format!(
                    "the sheet has \"{value}\", but since it was written the script has come to say \"{current}\""
                );
                let fix = "write a new sheet, or pass --overwrite to let this one win";
                return Err(cell.locate(Diagnostic::error("sheet-conflict", message).with_fix(fix)));
            } else if let Some(doubt) = doubt {
                self.problems.push(cell.locate(doubt.with_id(&entry.id)));
            }
        }
        self.edits.want(&entry.id, field, value, cell).map_err(|problem| cell.locate(problem))
    }

    /// The lines that change, as they will be, and then the changes and the problems.
    pub fn finish(mut self) -> (Vec<Line>, Vec<Change>, Vec<Diagnostic>) {
        if self.has_rows && !self.understood && !self.problems.has_errors() {
            self.problems.push(bad_sheet(
                "no row is understood: none shows both a line's ID and something of that line",
                "check that the headings stand over the right columns, and mend any warnings",
            ));
        }
        let (lines, changes) = self.edits.finish();
        (lines, changes, self.problems.into_list())
    }
}

/// What a cell asks for, or `None` if it is blank or as it was written.
fn asked<'a>(
    line: Option<&Line>,
    field: &Field,
    cell: Cell<'a>,
    revision: &str,
) -> Option<Cow<'a, str>> {
    let Cell { text, .. } = cell;
    let tracked = line.is_some() && !revision.is_empty();
    let was = |value: &str| !revision.is_empty() && field.was(value, revision);
    let value: Cow<str> = match field {
        Field::Category => text.to_lowercase().into(),
        _ if line.is_some_and(|line| field.of(line) == text) || was(text) => text.into(),
        _ => delimited::unguarded(text).into(),
    };
    let may_be_empty = tracked && *field == Field::Direction;
    (!(tracked && was(&value)) && (may_be_empty || !value.is_empty())).then_some(value)
}

/// Warnings about a worksheet as a whole.
fn remarks(header: &Header) -> impl Iterator<Item = Diagnostic> {
    let has_words = header.has(|role| matches!(role, Role::Text | Role::Field(Field::Text(_))));
    let wordless = (!has_words).then(|| {
        let problem = Diagnostic::warning("bad-sheet", "no column holds the lines' words");
        header.row.locate(problem.with_fix("to change them, head a column `text`"))
    });
    let grid = header.row.grid;
    let by_rule = grid.strikes_by_rule.then(|| {
        let message = "cells that a conditional format strikes out are read like any others";
        let fix = "to have them passed over, strike them out by hand";
        grid.locate(Diagnostic::warning("struck-out", message).with_fix(fix))
    });
    [wordless, header.ignored(), by_rule].into_iter().flatten()
}
