//! A value of a YAML file, and where it is written.

use saphyr_parser::{Marker, ScalarStyle};

/// A value and where it is written. It is kept small, since a file may hold millions.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(super) content: Content,
    pub(super) start: Position,
    pub(super) end: Position,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Scalar(Box<str>, ScalarStyle),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Position {
    /// Starts at 1.
    pub line: u32,
    /// In characters, from 0.
    pub column: u32,
}

impl From<Marker> for Position {
    fn from(marker: Marker) -> Self {
        Self { line: marker.line().max(1) as u32, column: marker.col() as u32 }
    }
}

impl Node {
    pub fn line(&self) -> u32 {
        self.start.line
    }

    pub fn items(&self) -> &[Node] {
        if let Content::List(items) = &self.content { items } else { &[] }
    }

    pub fn entries(&self) -> &[(Node, Node)] {
        if let Content::Map(entries) = &self.content { entries } else { &[] }
    }

    pub fn text(&self) -> Option<&str> {
        if let Content::Scalar(text, _) = &self.content { Some(text) } else { None }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).map(|(_, value)| value)
    }

    /// The line that `key` is on, or this node's own if it has no such key.
    pub fn line_of(&self, key: &str) -> u32 {
        self.entry(key).map_or(self, |(key, _)| key).line()
    }

    pub(super) fn entry(&self, key: &str) -> Option<&(Node, Node)> {
        self.entries().iter().find(|(name, _)| name.text() == Some(key))
    }

    pub(super) fn is_null(&self) -> bool {
        matches!(&self.content, Content::Scalar(text, ScalarStyle::Plain)
            if matches!(&**text, "" | "~" | "null" | "Null" | "NULL"))
    }
}
