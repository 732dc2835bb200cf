//! Telling by its header who wrote a sheet, and what the columns of a game's table hold.

use std::collections::{BTreeMap, HashSet};

use cavern_project::{Diagnostic, Project};

use super::locales;
use super::speakers::YARN_KEY;
use crate::sheet::columns::{self, Dialect, HEADER_ROWS, Header, Role, bare, has_heading};
use crate::sheet::grid::{Appearance, Cell, Grid, Row};
use crate::sheet::problems::{bad_sheet, some_of};
use crate::sheet::revision::Field;
use crate::{Error, Result};

/// What `--column` can name, besides a locale.
const MAPPED: [(&str, Role); 12] = [
    ("id", Role::Key),
    ("key", Role::Key),
    ("text", Role::Text),
    ("speaker", Role::Field(Field::Speaker)),
    ("scene", Role::Field(Field::Scene)),
    ("direction", Role::Note),
    ("tags", Role::Field(Field::Tags)),
    ("category", Role::Field(Field::Category)),
    ("actor", Role::Actor),
    ("locale", Role::Locale),
    ("language", Role::Locale),
    ("pack", Role::Pack),
];

pub(in crate::sheet) struct Headings<'a> {
    pub project: &'a Project,
    /// What the user says that columns hold, and their headings.
    mapped: Vec<(Role, &'a str)>,
    /// Whether the script is a game's own, in which an `id` column may well hold keys.
    has_keys: bool,
}

impl<'a> Headings<'a> {
    pub fn new(project: &'a Project, columns: &'a [(String, String)]) -> Result<Self> {
        let mut mapped: Vec<(Role, &str)> = Vec::new();
        for (name, heading) in columns {
            let field =
                MAPPED.iter().find(|known| known.0 == bare(name)).map(|known| known.1.clone());
            let text =
                || Some(Role::Field(Field::Text(locales::nearest(project, name)?.1.clone())));
            let role = field.or_else(text).ok_or_else(|| {
                let locales = project.manifest.locales.iter().map(String::as_str);
                let names = Vec::from_iter(MAPPED.iter().map(|known| known.0).chain(locales));
                Error::Usage(format!(
                    "no column can hold `{name}`; choose from {}",
                    names.join(", ")
                ))
            })?;
            if role != Role::Note && mapped.iter().any(|(earlier, _)| *earlier == role) {
                return Err(Error::Usage(format!("--column names `{name}` twice")));
            }
            mapped.push((role, heading));
        }
        Ok(Self { mapped, ..Self::unmapped(project) })
    }

    pub fn unmapped(project: &'a Project) -> Self {
        let has_keys = project.manifest.genders.is_empty()
            || project.lines.iter().any(|line| line.key.is_some());
        Self { project, mapped: Vec::new(), has_keys }
    }

    /// The first row that names a line, and something to change in it.
    pub fn find<'g>(&self, grid: &'g Grid) -> Option<Header<'g>> {
        let top = || grid.rows().take(HEADER_ROWS);
        let godot = || top().find_map(|row| self.of_godot(row));
        let has_yarn_keys = top().flat_map(Row::cells).any(|cell| cell.text.starts_with(YARN_KEY));
        top().find_map(|row| self.of_row(row, has_yarn_keys)).or_else(godot)
    }

    /// [`Self::find`], for a worksheet that lacks some of the named columns which another has, as
    /// when it is not translated yet.
    pub fn find_partly<'g>(&self, grid: &'g Grid) -> Option<Header<'g>> {
        grid.rows().take(HEADER_ROWS).find_map(|row| {
            let mut mapped = self.mapped.clone();
            mapped.retain(|(role, name)| *role == Role::Key || headed(row, name).is_some());
            let partly = Some(Self { mapped, ..*self }).filter(|own| !own.mapped.is_empty());
            partly?.of_row(row, false).filter(Header::has_words)
        })
    }

    fn of_row<'g>(&self, row: Row<'g>, has_yarn_keys: bool) -> Option<Header<'g>> {
        let has = |name| has_heading(row, name);
        let own = Header::of_sheet(self.project, row);
        let is_sent = own.as_ref().is_some_and(|own| own.dialect == Dialect::Sent);
        let is_surely_godot =
            has("keys") || has("key") || row.cells().any(|cell| cell.text.starts_with('?'));
        let dialect = if row.grid.is_catalog {
            Dialect::Gettext
        } else if is_sent {
            Dialect::Other
        } else if has("id") && has("node") && (has("linenumber") || has("lock") || has_yarn_keys) {
            Dialect::Yarn
        } else if has("identifier") && has("character") && has("dialogue") {
            Dialect::RenPy
        } else if has("id")
            && has("character")
            && has("line")
            && !own.as_ref().is_some_and(Header::has_words)
        {
            Dialect::Dink
        } else if let Some(header) = self.of_godot(row).filter(|_| is_surely_godot) {
            return Some(header);
        } else {
            Dialect::Other
        };
        let is_unity = row.cells().take(2).map(|cell| bare(cell.text)).eq(["key", "id"]);
        let may_be_keys = (self.has_keys || has_yarn_keys || is_unity) && !is_sent;
        let is_ours = |own: &Header| {
            let names_files = !has("key") && !own.has(|role| *role == Role::Id);
            dialect == Dialect::Other && self.mapped.is_empty() && (names_files || !may_be_keys)
        };
        own.filter(is_ours).or_else(|| self.of_table(row, dialect))
    }

    /// Godot takes any first heading, and then locales.
    fn of_godot<'g>(&self, row: Row<'g>) -> Option<Header<'g>> {
        let fits = |cell: Cell| cell.text.starts_with(['_', '?']) || locales::is_code(cell.text);
        let mut others = row.cells().filter(|cell| cell.column > 0).peekable();
        let is_godot = others.peek().is_some() && others.all(fits) && row.cell(1).text != "Id";
        self.of_table(Some(row).filter(|_| is_godot)?, Dialect::Godot)
    }

    fn of_table<'g>(&self, row: Row<'g>, dialect: Dialect) -> Option<Header<'g>> {
        let mut columns = Vec::new();
        for (role, heading) in &self.mapped {
            columns.push((headed(row, heading)?, role.clone()));
        }
        let is_taken = |columns: &[(u32, Role)], role: &Role| {
            columns
                .iter()
                .any(|(_, other)| other == role || (other, role) == (&Role::Key, &Role::Id))
        };
        if dialect == Dialect::Godot && !is_taken(&columns, &Role::Key) {
            columns.push((0, Role::Key));
        }
        // Of two columns for one thing, the one with the likelier heading is read.
        let is_free = |cell: &Cell| {
            cell.look == Appearance::Plain
                && (dialect == Dialect::Godot && cell.column == 0
                    || !columns.iter().any(|known| known.0 == cell.column))
        };
        let guess = |cell: Cell<'g>| Some((self.role(dialect, cell)?, cell));
        let mut guesses: Vec<_> = row.cells().filter(is_free).filter_map(guess).collect();
        guesses.sort_by_key(|((rank, _), cell)| (row.grid.hides_column(cell.column), *rank));
        let (mut seen, mut passed) = (HashSet::new(), BTreeMap::new());
        for ((_, role), cell) in guesses {
            // A repeated heading is left for the header's check to refuse.
            let is_repeat = !seen.insert(cell.text.to_lowercase());
            match role {
                // A game's own categories are not ours.
                Role::Field(Field::Category) if is_taken(&columns, &Role::Key) => {}
                Role::Note if self.mapped.iter().any(|mapped| mapped.0 == role) => {}
                Role::Note | Role::Unread | Role::OtherLocale => {
                    _ = passed.insert(cell.column, role)
                }
                _ if is_repeat || !is_taken(&columns, &role) => columns.push((cell.column, role)),
                Role::Field(Field::Text(_)) => _ = passed.insert(cell.column, Role::OtherLocale),
                Role::Id => _ = passed.insert(cell.column, Role::Unread),
                _ => {}
            }
        }
        columns.extend(passed);
        columns.sort_by_key(|(column, _)| *column);
        let header = Header::new(row, dialect, columns)?;
        // A table of keys and notes in languages that the project lacks is not one of directions.
        (header.has_words() || !header.has(|role| *role == Role::OtherLocale)).then_some(header)
    }

    /// What a column holds, after a rank in which the surer guess is the lower.
    fn role(&self, dialect: Dialect, heading: Cell) -> Option<(u8, Role)> {
        let name = bare(heading.text);
        let text = || match locales::nearest(self.project, heading.text) {
            Some((distance, locale)) => Some((distance, Role::Field(Field::Text(locale.clone())))),
            None => locales::language(heading.text).map(|_| (0, Role::OtherLocale)),
        };
        let is_remark = heading.text.starts_with(['_', '?']);
        if dialect == Dialect::Godot && !is_remark {
            // The first column may be the source text, but `id` there is not Indonesian.
            return text().filter(|(_, role)| heading.column > 0 || name != "id" && role.edits());
        }
        let role = match (dialect, name.as_str()) {
            (Dialect::Godot, "context") if heading.text.starts_with('?') => Role::Context,
            (Dialect::Gettext, "msgctxt") => Role::Context,
            (Dialect::Yarn | Dialect::Dink, "id") | (_, "key" | "keys" | "msgid") => Role::Key,
            (_, "identifier" | "stringid") => return Some((1, Role::Key)),
            (_, "text") | (Dialect::Dink, "line") => Role::Text,
            (_, "dialogue" | "dialog" | "sourcestring") => return Some((1, Role::Text)),
            (_, "speaker" | "角色" | "说话人") => Role::Field(Field::Speaker),
            (_, "character") => return Some((1, Role::Field(Field::Speaker))),
            (_, "scene" | "场景") => Role::Field(Field::Scene),
            (Dialect::Yarn, "node") | (Dialect::Dink, "blockid") => {
                return Some((1, Role::Field(Field::Scene)));
            }
            (_, "tags") | (Dialect::Yarn, "metadata") => Role::Field(Field::Tags),
            (_, "comment" | "comments" | "sharedcomments" | "actingnotes") => Role::Note,
            (Dialect::Godot, "note" | "notes" | "description" | "context") => Role::Note,
            (Dialect::Dink, "qualifier" | "sectioncomments") => Role::Note,
            (_, "actor" | "voiceactor") => Role::Actor,
            (Dialect::Yarn, "lock") => Role::Lock,
            (
                Dialect::Yarn | Dialect::RenPy,
                "file" | "filename" | "linenumber" | "renpyscript",
            )
            | (Dialect::Dink, "sectionid" | "snippetid" | "audiostatus")
            | (Dialect::Gettext, _)
                if name != "language" =>
            {
                Role::Unread
            }
            _ if is_remark => Role::Unread,
            _ => {
                if let Some(language) = heading.text.strip_suffix(" Comments") {
                    let locale = locales::nearest(self.project, language).map(|found| &**found.1);
                    let is_source = locale == Some(self.project.manifest.source_locale());
                    return Some((0, if is_source { Role::Note } else { Role::Unread }));
                }
                return match columns::role(self.project, heading) {
                    Some(Role::Field(Field::Direction)) => Some((0, Role::Note)),
                    Some(Role::Field(Field::Text(_))) if text().is_some() => text(),
                    Some(Role::File | Role::Revision) => None,
                    Some(role) => Some((2, role)),
                    None => text(),
                };
            }
        };
        Some((0, role))
    }

    /// The error for a worksheet that has some of the named columns, and too few to be read.
    pub fn lacking(&self, grid: &Grid) -> Option<Diagnostic> {
        let names_lines = |row: Row| {
            self.mapped.iter().any(|(role, name)| *role == Role::Key && headed(row, name).is_some())
        };
        let has_lines = !grid.hidden && grid.rows().take(HEADER_ROWS).any(names_lines);
        has_lines.then(|| self.not_found(std::slice::from_ref(grid)))
    }

    /// The error for sheets that have no header.
    pub fn not_found(&self, grids: &[Grid]) -> Diagnostic {
        let rows = grids.iter().flat_map(|grid| grid.rows().take(HEADER_ROWS)).collect::<Vec<_>>();
        let found =
            |row: Row| self.mapped.iter().filter(|(_, name)| headed(row, name).is_some()).count();
        let likeliest = rows.into_iter().rev().max_by_key(|&row| (found(row), row.cells().count()));
        let missing = likeliest.and_then(|row| {
            Some((row, self.mapped.iter().find(|(_, name)| headed(row, name).is_none())?.1))
        });
        let headings = |row: Row| some_of(row.cells().map(|cell| format!("`{:.60}`", cell.text)));
        let Some((row, heading)) = missing else {
            let problem = columns::no_header(None);
            let found = likeliest.map(|row| format!("; it has {}", headings(row)));
            let message = format!("{}{}", problem.message, found.unwrap_or_default()).into();
            return Diagnostic { message, ..problem };
        };
        let fix = format!("give --column one of {}", headings(row));
        row.locate(bad_sheet(format!("no column is headed `{heading}`"), fix))
    }
}

/// The column with exactly this heading, or else with one that differs in case or punctuation.
fn headed(row: Row, heading: &str) -> Option<u32> {
    let like =
        || row.cells().find(|cell| !bare(heading).is_empty() && bare(cell.text) == bare(heading));
    row.cells().find(|cell| cell.text == heading.trim()).or_else(like).map(|cell| cell.column)
}
