//! Changing values in a file's text, so that its comments, order and layout stay as they are.

use std::collections::HashMap;
use std::ops::Range;

use saphyr_parser::ScalarStyle;

use super::node::{Content, Node, Position};
use super::outline;
use crate::Diagnostic;

/// Edits to a list of records that have IDs.
pub(crate) struct Editor<'a> {
    source: &'a str,
    line_starts: Vec<usize>,
    records: HashMap<String, Node>,
    /// The column of the list's dashes, unless it is written in brackets.
    indent: Option<usize>,
    splices: Vec<(Range<usize>, String)>,
}

impl<'a> Editor<'a> {
    pub fn new(source: &'a str) -> Result<Self, Diagnostic> {
        let root = outline::parse(source)?;
        let named = |node: &Node| Some((node.get("id")?.text()?.to_owned(), node.clone()));
        let breaks = source.match_indices('\n').map(|(at, _)| at + 1);
        let dash = source.lines().find(|line| line.trim().split(' ').next() == Some("-"));
        let mut editor = Self {
            source,
            line_starts: [0].into_iter().chain(breaks).collect(),
            records: root.items().iter().filter_map(named).collect(),
            indent: dash.and_then(|line| line.find('-')),
            splices: Vec::new(),
        };
        if root.items().is_empty() {
            let empty = source.get(editor.offset(root.start)..).unwrap_or_default();
            let start = source.len() - empty.len();
            editor.splices.extend(empty.starts_with("[]").then(|| (start..start + 2, "".into())));
        }
        Ok(editor)
    }

    /// Sets the text under the keys `path` of a record. Empty text removes the last key.
    pub fn set(&mut self, id: &str, path: &[&str], text: &str) -> Option<()> {
        let (name, parents) = path.split_last()?;
        let map = parents.iter().try_fold(self.records.get(id)?, |node, key| node.get(key))?;
        let in_braces = self.source[self.offset(map.start)..].starts_with('{');
        let value = scalar(text, in_braces);
        let splice = match map.entry(name) {
            Some((key, old)) => {
                let (start, end) = (self.offset(key.start), self.end(key, old));
                let line = self.line_starts[key.line() as usize - 1];
                let alone = !in_braces && self.source[line..start].trim().is_empty();
                let comment = self.header_comment(key, old);
                if text.is_empty() && alone && self.rest_of_line(end).trim().is_empty() {
                    (line - 1..end, comment.into())
                } else {
                    (self.offset(key.end)..end, format!(": {value}{comment}"))
                }
            }
            None if in_braces => {
                let (key, last) = map.entries().last()?;
                let end = self.end(key, last);
                (end..end, format!(", {name}: {value}"))
            }
            None => {
                let (key, last) = map.entries().last()?;
                let end = self.end(key, last);
                let end = end + self.rest_of_line(end).len();
                (end..end, format!("\n{}{name}: {value}", " ".repeat(key.start.column as usize)))
            }
        };
        self.splices.push(splice);
        Some(())
    }

    /// Adds a record, given as lines without the list's dash or indentation.
    pub fn append(&mut self, lines: &[String]) {
        let indent = " ".repeat(self.indent.unwrap_or(0));
        let record = format!("{indent}- {}\n", lines.join(&format!("\n{indent}  ")));
        self.splices.push((self.source.len()..self.source.len(), record));
    }

    /// The new text, or `None` if edits overlap, as they do where aliases share a value.
    pub fn finish(mut self) -> Option<String> {
        self.splices.sort_by_key(|(range, _)| range.start);
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in &self.splices {
            text += self.source.get(done..range.start)?;
            text += new;
            done = range.end;
        }
        Some(text + self.source.get(done..)?)
    }

    fn offset(&self, position: Position) -> usize {
        let start = self.line_starts.get(position.line as usize - 1).copied();
        let start = start.unwrap_or(self.source.len());
        let column = self.source[start..].char_indices().nth(position.column as usize);
        column.map_or(self.source.len(), |(at, _)| start + at)
    }

    fn rest_of_line(&self, at: usize) -> &'a str {
        self.source[at..].split('\n').next().unwrap_or_default()
    }

    /// Where the value of `key` ends.
    fn end(&self, key: &Node, value: &Node) -> usize {
        let (start, end) = (self.offset(value.start), self.offset(value.end));
        let after_key = self.offset(key.end);
        match (&value.content, value.entries().last()) {
            _ if self.source[start..].starts_with('*') => end,
            (Content::Scalar(text, ScalarStyle::Plain), _)
                if value.is_null() && (text.is_empty() || self.source[start..end] != **text) =>
            {
                after_key + self.source[after_key..].find(':').map_or(0, |at| at + 1)
            }
            // The parser's span takes in any comment after the closing quote.
            (Content::Scalar(_, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted), _) => {
                start + quoted_length(&self.source.as_bytes()[start..end])
            }
            (_, Some((key, last))) if !self.source[start..].starts_with('{') => self.end(key, last),
            (_, Some((key, last))) => {
                let inner = self.end(key, last);
                inner + self.source[inner..].find('}').map_or(0, |at| at + 1)
            }
            (Content::Map(_), None) => {
                start + self.source[start..].find('}').map_or(0, |at| at + 1)
            }
            _ => self.source[..end].trim_end().len(),
        }
    }

    /// A comment between the key and a value that begins on a later line.
    fn header_comment(&self, key: &Node, value: &Node) -> &'a str {
        let rest = self.rest_of_line(self.offset(key.end));
        let is_block =
            matches!(value.content, Content::Scalar(_, ScalarStyle::Literal | ScalarStyle::Folded));
        let is_below = is_block || value.line() > key.line() && !value.is_null();
        let comment = rest.find(" #").filter(|_| is_below);
        comment.map_or("", |at| &rest[rest[..at].trim_end().len()..])
    }
}

/// The length of the quoted scalar that `text` begins with.
fn quoted_length(text: &[u8]) -> usize {
    let mut at = 1;
    while at < text.len() {
        match (text[0], &text[at..]) {
            (b'"', [b'\\', ..]) | (b'\'', [b'\'', b'\'', ..]) => at += 2,
            (quote, rest) if rest[0] == quote => return at + 1,
            _ => at += 1,
        }
    }
    text.len()
}

/// `text` as YAML on one line, in quotes wherever a reader could take it for something else.
pub(crate) fn scalar(text: &str, in_braces: bool) -> String {
    let odd = |c: char| {
        c.is_control()
            || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
    };
    let has_syntax = text.ends_with([':', ' '])
        || [": ", " #"].iter().any(|sign| text.contains(sign))
        || in_braces && text.contains([',', '[', ']', '{', '}']);
    let is_keyword = ["null", "true", "false", "yes", "no", "on", "off", "y", "n"]
        .contains(&text.to_lowercase().as_str());
    let plain =
        text.starts_with(char::is_alphabetic) && !(text.contains(odd) || has_syntax || is_keyword);
    if plain {
        return text.into();
    }
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        '\n' => "\\n".into(),
        c if odd(c) => format!("\\u{:04x}", c as u32),
        c => c.into(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}
