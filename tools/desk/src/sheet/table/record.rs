//! What one row of a game's table says, before it is compared with the script.

use std::borrow::Cow;

use crate::sheet::columns::{Dialect, Header, Role};
use crate::sheet::entry::{Wish, legible};
use crate::sheet::escapes::unescaped;
use crate::sheet::grid::{Cell, Row};
use crate::sheet::problems::{Checked, bad_sheet};
use crate::sheet::revision::{self, Field};

/// Yarn Spinner puts this before a translation whose source has changed.
const NEEDS_UPDATE: &str = "(NEEDS UPDATE)";
/// And this before a line's tags, in its comment.
const METADATA: &str = "Line metadata:";
/// Parts a context from a key.
pub(super) const CONTEXT_MARK: char = '|';

pub(super) struct Record<'a> {
    pub row: Row<'a>,
    /// The cell that names the line.
    pub name: Cell<'a>,
    pub key: Cow<'a, str>,
    pub wishes: Vec<Wish<'a>>,
    /// Whether it is a translation of other words than the source has now.
    pub is_behind: bool,
}

impl<'a> Record<'a> {
    /// `locale` is that of the `text` column. A row with no key gives `None`.
    pub fn read(
        header: &Header<'a>,
        row: Row<'a>,
        locale: Option<&String>,
    ) -> Checked<Option<Self>> {
        header.check_width(row)?;
        let Some(name) = name_of(header, row) else { return Ok(None) };
        legible(name)?;
        let key = match header.cell(row, &Role::Context) {
            Some(context) => format!("{}{CONTEXT_MARK}{}", context.text, name.text).into(),
            None => Cow::from(name.text),
        };
        if key.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) {
            return Err(name.locate(bad_sheet("the key has a control character", "type it again")));
        }
        let mut record = Self { row, name, key, wishes: Vec::new(), is_behind: false };
        for (column, role) in &header.columns {
            let cell = row.cell(*column);
            let field = match role {
                _ if cell.text.is_empty() => continue,
                Role::Text => locale.map(|locale| Field::Text(locale.clone())),
                Role::Source(locale) => Some(Field::Text(locale.clone())),
                Role::Field(field) => Some(field.clone()),
                _ => None,
            };
            record.wishes.extend(field.map(|field| Wish::of_cell(field, cell)));
        }
        record.add_notes(header);
        record.follow(header.dialect);
        Ok(Some(record))
    }

    pub fn wish(&self, field: &Field) -> Option<&Wish<'a>> {
        self.wishes.iter().find(|wish| wish.field == *field)
    }

    /// Replaces any wish for that field.
    pub fn set(&mut self, field: Field, cell: Cell<'a>, text: impl Into<Cow<'a, str>>) {
        self.wishes.retain(|wish| wish.field != field);
        self.wishes.push(Wish { field, cell, text: text.into() });
    }

    /// Joins the comments into one direction.
    fn add_notes(&mut self, header: &Header<'a>) {
        let columns = header.columns.iter().filter(|(_, role)| *role == Role::Note);
        let mut cells: Vec<_> = columns.map(|(column, _)| self.row.cell(*column)).collect();
        cells.retain(|cell| !cell.text.is_empty());
        // One that is out of sight stays only if it is alone, to be warned of.
        if cells.iter().any(|cell| cell.is_shown()) {
            cells.retain(|cell| cell.is_shown());
        }
        let Some(&first) = cells.first() else { return };
        let mut notes = Vec::from_iter(cells.iter().map(|cell| cell.text)).join("\n");
        if let Some((note, tags)) = notes.split_once(METADATA) {
            if self.wish(&Field::Tags).is_none() {
                self.set(Field::Tags, first, yarn_tags(tags));
            }
            notes = note.trim_end_matches([' ', ',', '\n']).into();
        }
        self.set(Field::Direction, first, notes);
    }

    /// Reads the cells as the program that wrote them means them.
    fn follow(&mut self, dialect: Dialect) {
        for Wish { field, cell, text } in &mut self.wishes {
            match (dialect, field) {
                (_, Field::Text(_)) if has_escapes(dialect, cell.text) => {
                    *text = match unescaped(cell.text) {
                        Cow::Owned(plain) => plain.trim().to_owned().into(),
                        same => same,
                    };
                }
                (Dialect::Yarn, Field::Text(_)) if cell.text.starts_with(NEEDS_UPDATE) => {
                    (*text, self.is_behind) = (cell.text[NEEDS_UPDATE.len()..].trim().into(), true);
                }
                (Dialect::Yarn, Field::Tags) => *text = yarn_tags(text).into(),
                // A name that is not a variable is written as Python's string.
                (Dialect::RenPy, Field::Speaker) => {
                    *text = cell.text.trim_matches(['"', '\'']).into()
                }
                _ => {}
            }
        }
        let scene = match dialect {
            Dialect::RenPy => renpy_label(self.name.text),
            // Dink's IDs are the file, the knot and the stitch, and then four random characters.
            Dialect::Dink => {
                self.name.text.rsplit_once('_').filter(|id| id.1.len() == 4).map(|id| id.0)
            }
            _ => None,
        };
        if let Some(scene) = scene.filter(|_| self.wish(&Field::Scene).is_none()) {
            self.set(Field::Scene, self.name, scene);
        }
        self.wishes.retain(|wish| !wish.text.is_empty());
    }
}

/// Most engines write a line break as `\n`, and not every table says whose it is.
fn has_escapes(dialect: Dialect, text: &str) -> bool {
    match dialect {
        Dialect::Godot | Dialect::RenPy => true,
        // `\n[1]` is RPG Maker's code for a name.
        Dialect::Other => text.contains("\\n") && !text.contains("\\n["),
        _ => false,
    }
}

/// The cell that names a row's line.
pub(super) fn name_of<'a>(header: &Header<'a>, row: Row<'a>) -> Option<Cell<'a>> {
    let name = header.cell(row, &Role::Key).or_else(|| header.cell(row, &Role::Id));
    name.filter(|name| header.dialect != Dialect::Godot || name.text != "?pluralrule")
}

/// Leaves out the tags that the compiler adds.
fn yarn_tags(cell: &str) -> String {
    let tags =
        revision::tags(cell).flat_map(str::split_whitespace).map(|tag| tag.trim_start_matches('#'));
    Vec::from_iter(tags.filter(|tag| *tag != "lastline" && !tag.starts_with("line:"))).join(", ")
}

/// An identifier is the label, a hash of the line, and a count where two lines are the same.
fn renpy_label(identifier: &str) -> Option<&str> {
    fn unhashed(identifier: &str) -> Option<&str> {
        let (label, hash) = identifier.rsplit_once('_')?;
        (hash.len() == 8 && hash.chars().all(|c| c.is_ascii_hexdigit())).then_some(label)
    }
    unhashed(identifier).or_else(|| unhashed(identifier.rsplit_once('_')?.0))
}
