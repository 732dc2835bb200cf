//! What a file may hold, and the walk that reports everything in it that does not fit.

use std::collections::HashMap;

use saphyr_parser::ScalarStyle;
use serde_yaml::{Mapping, Value};

use super::outline::{Content, Node};
use super::problem;
use crate::{Diagnostic, words};

/// The form of a value.
pub(crate) enum Shape {
    /// An ID or another short name.
    Name,
    /// Words that people wrote, in which ` #` may be a mistake.
    Prose,
    /// A number from the first to the second.
    Number(f64, f64),
    /// A whole number from the first to the second.
    Integer(u64, u64),
    /// A file's format version, which must be 1.
    Version,
    Bool,
    OneOf(&'static [&'static str]),
    List(&'static Shape),
    /// Values under keys of the user's choice.
    Map(&'static Shape),
    Record(&'static [Field]),
}

/// A key of a record.
pub(crate) struct Field {
    pub(super) name: &'static str,
    pub(super) shape: Shape,
    pub(super) need: Need,
}

#[derive(PartialEq)]
pub(super) enum Need {
    Essential,
    Required,
    Optional,
}

impl Field {
    /// Without it, the whole record is left out.
    pub const fn essential(name: &'static str, shape: Shape) -> Self {
        Self { name, shape, need: Need::Essential }
    }

    /// Its absence is an error, but the type has a serde default, so the record is still checked.
    pub const fn required(name: &'static str, shape: Shape) -> Self {
        Self { name, shape, need: Need::Required }
    }

    pub const fn optional(name: &'static str, shape: Shape) -> Self {
        Self { name, shape, need: Need::Optional }
    }
}

pub(super) enum Vetted {
    /// The source can be deserialized as it is.
    Whole,
    /// What is left without the parts that are wrong or empty.
    Salvaged(Value),
}

/// Reports and removes whatever in `root` does not fit `shape`.
pub(super) fn vet(
    root: &mut Node,
    shape: &Shape,
    source: &str,
    problems: &mut Vec<Diagnostic>,
) -> Option<Vetted> {
    let mut walk = Walk { lines: source.lines().collect(), problems, id: None, changed: false };
    if !walk.keep(root, shape, "the file") {
        return None;
    }
    Some(if walk.changed { Vetted::Salvaged(value(root, shape)) } else { Vetted::Whole })
}

struct Walk<'a> {
    lines: Vec<&'a str>,
    problems: &'a mut Vec<Diagnostic>,
    /// The ID of the entry that the walk is in.
    id: Option<String>,
    changed: bool,
}

impl Walk<'_> {
    fn report(
        &mut self,
        rule: &'static str,
        line: u32,
        message: String,
        fix: impl Into<String>,
    ) -> bool {
        self.problems.push(Diagnostic { id: self.id.clone(), ..problem(rule, line, message, fix) });
        self.changed = true;
        false
    }

    fn keep(&mut self, node: &mut Node, shape: &Shape, name: &str) -> bool {
        let line = node.line();
        if node.is_null() {
            self.changed = true;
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
                self.id = node.get("id").and_then(Node::text).map(String::from).or(outer.clone());
                let usable = self.keep_record(node, fields);
                self.id = outer;
                return usable;
            }
            (Content::Scalar(..), Shape::Prose) => self.look_for_cut_text(node),
            (Content::Scalar(text, style), _) if scalar(text, shape).is_some() => {
                // serde_yaml takes no quoted number, though its meaning is plain.
                self.changed |= *style != ScalarStyle::Plain && !matches!(shape, Shape::Name);
            }
            _ => return self.misfit(node, shape, name),
        }
        true
    }

    fn keep_entry(&mut self, key: &Node, value: &mut Node, shape: &Shape) -> bool {
        let name = format!("`{}`", key.text().unwrap_or_default());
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
                Some(field) if field.need == Need::Optional && value.is_null() => {
                    self.changed = true;
                    false
                }
                Some(field) => self.keep_entry(key, value, &field.shape),
                None => {
                    let known =
                        format!("the fields here are {}", names().collect::<Vec<_>>().join(", "));
                    let fix = words::suggest(name, names(), &known);
                    self.report("unknown-field", key.line(), format!("unknown field `{name}`"), fix)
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
            let message = format!("duplicate key `{name}`: it is also on line {first}");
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
        let Some(line) = self.lines.get(node.span.start.line() - 1) else { return };
        let Some(comment) =
            line.split_once(text.as_str()).and_then(|(_, rest)| rest.strip_prefix(" #"))
        else {
            return;
        };
        let certain = comment.starts_with(|c: char| !c.is_whitespace());
        if text.ends_with(['.', '!', '?', '。', '！', '？']) && !certain {
            return;
        }
        let message = format!("` #` begins a comment, which cuts the text short at \"{text}\"");
        let fix = "put quotes round the text, or two spaces before a real comment";
        let cut = problem("cut-text", node.line(), message, fix).error_if(certain);
        self.problems.push(Diagnostic { id: self.id.clone(), ..cut });
    }

    fn misfit(&mut self, node: &Node, shape: &Shape, name: &str) -> bool {
        let found = match &node.content {
            Content::Scalar(text, _) => format!("`{}`", text.chars().take(60).collect::<String>()),
            Content::List(_) => "a list".into(),
            Content::Map(_) => "keys and values".into(),
        };
        let wanted = shape.description();
        let fix = match (shape, node.text()) {
            (Shape::OneOf(names), Some(text)) => {
                words::suggest(text, names.iter().copied(), "choose one of them")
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

impl Shape {
    fn description(&self) -> String {
        match self {
            Self::Name => "a name".into(),
            Self::Prose => "text".into(),
            Self::Number(low, high) => format!("a number from {low} to {high}"),
            Self::Integer(low, high) => format!("a whole number from {low} to {high}"),
            Self::Version => "the version, 1".into(),
            Self::Bool => "true or false".into(),
            Self::OneOf(names) => format!("one of {}", names.join(", ")),
            Self::List(_) => "a list".into(),
            Self::Map(_) | Self::Record(_) => "keys and values".into(),
        }
    }
}

/// The value that `text` stands for, if it fits `shape`.
fn scalar(text: &str, shape: &Shape) -> Option<Value> {
    let typed = || serde_yaml::from_str::<Value>(text).ok().filter(|_| text.len() < 32);
    match shape {
        Shape::Name | Shape::Prose => Some(text.into()),
        Shape::OneOf(names) => names.contains(&text).then(|| text.into()),
        _ if text.contains(['&', '[', '{']) => None,
        Shape::Number(low, high) => {
            typed().filter(|value| value.as_f64().is_some_and(|n| (*low..=*high).contains(&n)))
        }
        Shape::Integer(low, high) => {
            typed().filter(|value| value.as_u64().is_some_and(|n| (*low..=*high).contains(&n)))
        }
        Shape::Version => (text == "1").then(|| 1.into()),
        Shape::Bool => typed().filter(Value::is_bool),
        Shape::List(_) | Shape::Map(_) | Shape::Record(_) => None,
    }
}

/// Converts a node that has been vetted.
fn value(node: &Node, shape: &Shape) -> Value {
    let entry = |(key, node): &(Node, Node)| {
        let key = key.text()?;
        let shape = match shape {
            Shape::Record(fields) => &fields.iter().find(|field| field.name == key)?.shape,
            Shape::Map(shape) => shape,
            _ => return None,
        };
        Some((key.into(), value(node, shape)))
    };
    match (&node.content, shape) {
        (Content::Scalar(text, _), _) => scalar(text, shape).unwrap_or_default(),
        (_, Shape::List(shape)) => node.items().iter().map(|item| value(item, shape)).collect(),
        _ => node.entries().iter().filter_map(entry).collect::<Mapping>().into(),
    }
}
