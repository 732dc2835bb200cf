//! Reading a gettext catalog as a sheet, with a row for each entry.
//!
//! It is parsed here, since the libraries do not say which line an entry or a mistake is on.

use cavern_project::Diagnostic;
use encoding_rs::{Encoding, UTF_8};

use super::escapes::unescaped;
use super::grid::{Appearance, Budget, Grid};
use super::problems::{Checked, bad_sheet};

/// The header is row 0.
const HEADINGS: [&str; 8] =
    ["msgid", "msgctxt", "text", "language", "speaker", "comment", "scene", "flags"];
/// The column that says [`FUZZY`] or [`PLURAL`].
pub(super) const FLAGS: u32 = 7;
pub(super) const FUZZY: &str = "fuzzy";
pub(super) const PLURAL: &str = "plural";
/// The header entry is within this much of the start.
const HEADER_BYTES: usize = 16 << 10;

pub(super) fn is_catalog(text: &str) -> bool {
    let first = text.lines().map(str::trim).find(|l| !l.is_empty() && !l.starts_with('#'));
    let rest = first.and_then(|line| line.strip_prefix("msgid").or(line.strip_prefix("msgctxt")));
    rest.is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// The `charset` of a catalog that is not in UTF-8.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let top = String::from_utf8_lossy(&bytes[..bytes.len().min(HEADER_BYTES)]);
    let label = top.split_once("; charset=")?.1.split(['\\', '"']).next()?;
    let is_legacy = is_catalog(&top) && str::from_utf8(bytes).is_err();
    Encoding::for_label_no_replacement(label.as_bytes()).filter(|&e| is_legacy && e != UTF_8)
}

pub(super) fn read(text: &str) -> Checked<Grid> {
    let mut catalog = Catalog::default();
    catalog.grid.is_catalog = true;
    for (heading, column) in HEADINGS.into_iter().zip(0..) {
        catalog.grid.push(0, column, heading, Appearance::Plain, &mut catalog.budget)?;
    }
    let text = text.replace("\r\n", "\n");
    for (line, number) in text.split(['\n', '\r']).map(str::trim).zip(1..) {
        let on_line =
            |problem: Diagnostic| Diagnostic { line: problem.line.or(Some(number)), ..problem };
        catalog.add_line(line, number).map_err(on_line)?;
    }
    catalog.end_entry()?;
    Ok(catalog.grid)
}

#[derive(Default)]
struct Catalog {
    grid: Grid,
    budget: Budget,
    language: String,
    entry: Entry,
}

#[derive(Default)]
struct Entry {
    /// That of its first keyword.
    line: u32,
    /// Each keyword, and its text.
    strings: Vec<(String, String)>,
    comments: Vec<String>,
    speaker: String,
    scene: String,
    is_fuzzy: bool,
}

impl Entry {
    fn get(&self, keyword: &str) -> Option<&str> {
        self.strings.iter().find(|(name, _)| name == keyword).map(|(_, text)| text.as_str())
    }

    fn translation(&self) -> Option<&str> {
        self.get("msgstr").or_else(|| self.get("msgstr[0]"))
    }

    fn add_comment(&mut self, comment: &str) {
        let (mark, text) = comment.split_at_checked(1).unwrap_or_default();
        match (mark, text.trim().split_once(':')) {
            (".", Some((label, name))) if label.eq_ignore_ascii_case("speaker") => {
                self.speaker = name.into();
            }
            (".", Some(("Grammatical gender" | "Key" | "SourceLocation", _))) => {}
            (".", _) => self.comments.push(text.trim().into()),
            (",", _) => self.is_fuzzy |= text.split(',').any(|flag| flag.trim() == FUZZY),
            (":", _) if self.scene.is_empty() => {
                let file = text.split_whitespace().next().unwrap_or_default();
                let name = file.rsplit(['/', '\\']).next().unwrap_or_default();
                self.scene = name.split(['.', ':']).next().unwrap_or_default().into();
            }
            // The comments above an obsolete entry are not the next one's.
            ("~", _) => *self = Self::default(),
            _ => {}
        }
    }
}

impl Catalog {
    fn add_line(&mut self, line: &str, number: u32) -> Checked {
        if line.is_empty() {
            return Ok(());
        }
        let (keyword, quoted) = line.split_at(line.find('"').unwrap_or(line.len()));
        let keyword = keyword.trim_end();
        let begins = line.starts_with('#') || matches!(keyword, "msgctxt" | "msgid");
        if begins && self.entry.translation().is_some() {
            self.end_entry()?;
        }
        if let Some(comment) = line.strip_prefix('#') {
            self.entry.add_comment(comment);
            return Ok(());
        }
        let is_known = matches!(keyword, "" | "msgctxt" | "msgid" | "msgid_plural" | "msgstr")
            || keyword.starts_with("msgstr[");
        let text = unquoted(quoted).filter(|_| is_known).ok_or_else(|| {
            let fix =
                "write a keyword such as `msgid` and its text in quotes, with `\\\"` for a quote";
            bad_sheet("the line is not part of a gettext entry", fix)
        })?;
        match self.entry.strings.last_mut() {
            Some((_, begun)) if keyword.is_empty() => *begun += &text,
            None if !begins => return Err(incomplete(number, "msgid")),
            Some((last, _)) if begins && last != "msgctxt" => {
                return Err(incomplete(self.entry.line, "msgstr"));
            }
            last => {
                self.entry.line = if last.is_none() { number } else { self.entry.line };
                self.entry.strings.push((keyword.into(), text));
            }
        }
        Ok(())
    }

    fn end_entry(&mut self) -> Checked {
        let entry = std::mem::take(&mut self.entry);
        if entry.strings.is_empty() {
            return Ok(());
        }
        let id = entry.get("msgid").ok_or_else(|| incomplete(entry.line, "msgid"))?;
        let text = entry.translation().ok_or_else(|| incomplete(entry.line, "msgstr"))?;
        let context = entry.get("msgctxt").unwrap_or_default();
        if id.is_empty() && context.is_empty() {
            let language = text.lines().find_map(|field| field.strip_prefix("Language:"));
            self.language = language.unwrap_or_default().into();
            return Ok(());
        }
        let is_plural = entry.get("msgid_plural").is_some();
        let flags = [(entry.is_fuzzy, FUZZY), (is_plural, PLURAL)].into_iter().find(|flag| flag.0);
        let (flags, comment) = (flags.map_or("", |flag| flag.1), entry.comments.join("\n"));
        let Self { grid, budget, language, .. } = self;
        grid.push_exactly(entry.line, 0, id, Appearance::Plain, budget)?;
        let cells = [context, text, language, &entry.speaker, &comment, &entry.scene, flags];
        for (cell, column) in cells.into_iter().zip(1..) {
            grid.push(entry.line, column, cell, Appearance::Plain, budget)?;
        }
        Ok(())
    }
}

fn unquoted(quoted: &str) -> Option<String> {
    let inside = quoted.strip_prefix('"')?.strip_suffix('"')?;
    let unpaired = inside.replace("\\\\", "").replace("\\\"", "");
    (!unpaired.contains('"') && !unpaired.ends_with('\\')).then(|| unescaped(inside).into())
}

fn incomplete(line: u32, keyword: &str) -> Diagnostic {
    let fix = "check that the file is whole, or add what is missing";
    Diagnostic { line: Some(line), ..bad_sheet(format!("the entry has no `{keyword}`"), fix) }
}
