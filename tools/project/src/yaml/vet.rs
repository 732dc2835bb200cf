//! The walk that reports everything in a file that does not fit its shape.

use std::collections::HashMap;

use saphyr_parser::ScalarStyle;

use super::file_problems::FileProblems;
use super::node::{Content, Node, Position};
use super::problem;
use super::shape::{Field, Need, Shape};
use crate::{Diagnostic, words};

/// How much of a name or value a message quotes. Any usable ID is shorter.
const EXCERPT_CHARS: usize = 80;

/// Reports and removes whatever in `root` does not fit `shape`. Says whether the rest is usable.
pub(super) fn vet(
    root: &mut Node,
    shape: &Shape,
    source: &str,
    findings: &mut FileProblems,
) -> bool {
    let mut walk = Walk { source, comment_signs: comment_signs(source), findings, id: None };
    walk.keep(root, shape, "the file") && !walk.findings.overflowed()
}

/// The position and the offset of each ` #`, in order.
fn comment_signs(source: &str) -> Vec<(Position, u32)> {
    let (mut position, mut done) = (Position { line: 1, column: 0 }, 0);
    let locate = |(at, _)| {
        let mut between = &source[done..at];
        if let Some(last_break) = between.rfind('\n') {
            position.line += between.matches('\n').count() as u32;
            position.column = 0;
            between = &between[last_break + 1..];
        }
        position.column += between.chars().count() as u32;
        done = at;
        (position, at as u32)
    };
    source.match_indices(" #").map(locate).collect()
}

fn excerpt(text: &str) -> String {
    text.chars().take(EXCERPT_CHARS).collect()
}

struct Walk<'a> {
    source: &'a str,
    comment_signs: Vec<(Position, u32)>,
    findings: &'a mut FileProblems,
    /// The ID of the entry that the walk is in.
    id: Option<String>,
}

impl Walk<'_> {
    fn report(
        &mut self,
        rule: &'static str,
        line: u32,
        message: String,
        fix: impl Into<String>,
    ) -> bool {
        self.findings.push(Diagnostic { id: self.id.clone(), ..problem(rule, line, message, fix) });
        false
    }

    fn keep(&mut self, node: &mut Node, shape: &Shape, name: &str) -> bool {
        let line = node.line();
        if self.findings.overflowed() {
            return false;
        } else if node.is_null() {
            node.content = match shape {
                Shape::List(_) => Content::List(Vec::new()),
                Shape::Map(_) | Shape::Record(_) => Content::Map(Vec::new()),
                _ => {
                    let fix =
                        "give it one; the word null, and text that begins with #, need quotes";
                    return self.report(
                        "bad-value",
                        line,
                        format!("{name} has no value (null)"),
                        fix,
                    );
                }
            };
        }
        match (&mut node.content, shape) {
            (Content::List(items), Shape::List(shape)) => {
                items.retain_mut(|item| self.keep(item, shape, "the entry"));
            }
            (Content::Map(entries), Shape::Map(shape)) => {
                self.drop_repeated_keys(entries);
                entries.retain_mut(|(key, value)| self.keep_entry(key, value, shape));
            }
            (Content::Map(_), Shape::Record(fields)) => {
                let outer = self.id.clone();
                self.id = node.get("id").and_then(Node::text).map(excerpt).or(outer.clone());
                let usable = self.keep_record(node, fields);
                self.id = outer;
                return usable;
            }
            (Content::Scalar(..), Shape::Prose) => self.look_for_cut_text(node),
            (Content::Scalar(text, _), _) if shape.scalar(text).is_some() => {}
            _ => return self.misfit(node, shape, name),
        }
        true
    }

    fn keep_entry(&mut self, key: &Node, value: &mut Node, shape: &Shape) -> bool {
        let name = format!("`{}`", excerpt(key.text().unwrap_or_default()));
        if value.is_null() && matches!(shape, Shape::Prose) {
            let fix = "write its text; quote the word null, text that begins with #, and text with a comma inside { }";
            return self.report("bad-value", key.line(), format!("{name} has no text (null)"), fix);
        }
        self.keep(value, shape, &name)
    }

    fn keep_record(&mut self, node: &mut Node, fields: &[Field]) -> bool {
        let line = node.line();
        for field in fields.iter().filter(|field| field.need != Need::Optional) {
            if node.get(field.name).is_none() {
                let fix = format!("add `{}:` with {}", field.name, field.shape.description());
                self.report("missing-field", line, format!("`{}` is missing", field.name), fix);
            }
        }
        let Content::Map(entries) = &mut node.content else { return false };
        self.drop_repeated_keys(entries);
        entries.retain_mut(|(key, value)| {
            let name = key.text().unwrap_or_default();
            let names = || fields.iter().map(|field| field.name);
            match fields.iter().find(|field| field.name == name) {
                Some(field) if field.need == Need::Optional && value.is_null() => false,
                Some(field) => self.keep_entry(key, value, &field.shape),
                None => {
                    let known =
                        format!("the fields here are {}", names().collect::<Vec<_>>().join(", "));
                    let fix = words::suggest(name, names(), &known);
                    let message = format!("unknown field `{}`", excerpt(name));
                    self.report("unknown-field", key.line(), message, fix)
                }
            }
        });
        fields.iter().all(|field| field.need != Need::Essential || node.get(field.name).is_some())
    }

    fn drop_repeated_keys(&mut self, entries: &mut Vec<(Node, Node)>) {
        let mut seen = HashMap::new();
        entries.retain(|(key, _)| {
            let Some(name) = key.text() else {
                return self.report(
                    "bad-yaml",
                    key.line(),
                    "a key must be a name".into(),
                    "put quotes round text that holds { or [",
                );
            };
            let Some(first) = seen.insert(name.to_owned(), key.line()) else { return true };
            let message = format!("duplicate key `{}`: it is also on line {first}", excerpt(name));
            self.report(
                "duplicate-key",
                key.line(),
                message,
                "keep one, or begin a new entry with `- `",
            )
        });
    }

    /// YAML takes ` #` for a comment, so `Press #1` would be read as `Press`.
    fn look_for_cut_text(&mut self, node: &Node) {
        let Content::Scalar(text, ScalarStyle::Plain) = &node.content else { return };
        let Ok(sign) = self.comment_signs.binary_search_by_key(&node.end, |sign| sign.0) else {
            return;
        };
        let (before, after) = self.source.split_at(self.comment_signs[sign].1 as usize);
        // An alias ends here too, but its text is elsewhere.
        let Some(comment) = after.strip_prefix(" #").filter(|_| before.ends_with(&**text)) else {
            return;
        };
        let certain = comment.starts_with(|c: char| !c.is_whitespace());
        if text.ends_with(['.', '!', '?', '。', '！', '？']) && !certain {
            return;
        }
        let message = format!("` #` begins a comment, which cuts the text short at \"{text}\"");
        let fix = "put quotes round the text, or two spaces before a real comment";
        let cut = problem("cut-text", node.line(), message, fix).error_if(certain);
        self.findings.push(Diagnostic { id: self.id.clone(), ..cut });
    }

    fn misfit(&mut self, node: &Node, shape: &Shape, name: &str) -> bool {
        let found = match &node.content {
            Content::Scalar(text, _) => format!("`{}`", excerpt(text)),
            Content::List(_) => "a list".into(),
            Content::Map(_) => "keys and values".into(),
        };
        let wanted = shape.description();
        let fix = match (shape, node.text()) {
            (Shape::OneOf(names), Some(text)) => {
                words::suggest(text, names().iter().copied(), "choose one of them")
            }
            (Shape::Version, _) => "if a newer cavern-tools wrote this file, upgrade".into(),
            (Shape::Name | Shape::Prose, _) => {
                "put quotes round text that holds `: `, `[` or `{`".into()
            }
            _ => format!("write {wanted}"),
        };
        self.report("bad-value", node.line(), format!("{name} must be {wanted}, not {found}"), fix)
    }
}
