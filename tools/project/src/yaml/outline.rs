//! A YAML file as a tree with positions, built within limits.

use std::collections::HashMap;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span, StrInput};

use super::problem;
use crate::Diagnostic;

const MAX_DEPTH: usize = 16;
/// What aliases may add to a file, counting a byte for each of text and [`NODE_COST`] for a node.
const MAX_EXPANSION: usize = 16 << 20;
const NODE_COST: usize = 64;

/// A value and where it is written.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(super) content: Content,
    pub(super) span: Span,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    Scalar(String, ScalarStyle),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    pub fn line(&self) -> u32 {
        self.span.start.line() as u32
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
            if matches!(text.as_str(), "" | "~" | "null" | "Null" | "NULL"))
    }

    /// Its size once aliases are expanded, and its depth.
    fn measure(&self) -> (usize, usize) {
        let own = (NODE_COST + self.text().map_or(0, str::len), 0);
        let pairs = self.entries().iter().flat_map(|(key, value)| [key, value]);
        let children = self.items().iter().chain(pairs).map(Self::measure);
        children.fold(own, |(size, depth), child| (size + child.0, depth.max(child.1 + 1)))
    }
}

/// Outlines the file's one document. An empty file is a null.
pub(super) fn parse(source: &str) -> Result<Node, Diagnostic> {
    let parser = Parser::new_from_str(source);
    let mut builder = Builder { parser, anchors: HashMap::new(), expansion: 0 };
    let mut root = None;
    loop {
        match builder.next()? {
            (Event::StreamEnd, _) => break,
            (Event::DocumentStart(_), span) if root.is_some() => {
                return Err(at(span.start, "a second document begins here", "remove the `---`"));
            }
            (Event::DocumentStart(_), _) => root = builder.node(0)?,
            _ => {}
        }
    }
    let content = Content::Scalar(String::new(), ScalarStyle::Plain);
    Ok(root.unwrap_or(Node { content, span: Span::empty(Marker::new(0, 1, 0)) }))
}

struct Builder<'a> {
    parser: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Node>,
    expansion: usize,
}

impl<'a> Builder<'a> {
    fn next(&mut self) -> Result<(Event<'a>, Span), Diagnostic> {
        let end = Ok((Event::StreamEnd, Span::default()));
        self.parser.next_event().unwrap_or(end).map_err(|error| {
            let fix = "check the indentation, and put quotes round text that holds `: ` or begins with a sign";
            at(*error.marker(), error.info(), fix)
        })
    }

    /// The next node, or nothing at the end of a list or map.
    fn node(&mut self, depth: usize) -> Result<Option<Node>, Diagnostic> {
        let (event, span) = self.next()?;
        let (content, anchor) = match event {
            Event::Scalar(.., Some(_))
            | Event::SequenceStart(_, Some(_))
            | Event::MappingStart(_, Some(_)) => {
                return Err(at(
                    span.start,
                    "`!` begins a YAML tag here",
                    "put quotes round the text",
                ));
            }
            Event::Scalar(text, style, anchor, _) => (Content::Scalar(text.into(), style), anchor),
            Event::SequenceStart(anchor, _) => (Content::List(self.children(span, depth)?), anchor),
            Event::MappingStart(anchor, _) => {
                let mut nodes = self.children(span, depth)?.into_iter();
                (
                    Content::Map(std::iter::from_fn(|| nodes.next().zip(nodes.next())).collect()),
                    anchor,
                )
            }
            Event::Alias(anchor) => {
                let Some(size) = self.anchors.get(&anchor).map(Node::measure) else {
                    return Err(at(
                        span.start,
                        "the alias refers to itself",
                        "write the value out",
                    ));
                };
                self.spend(span, size, depth)?;
                (self.anchors[&anchor].content.clone(), 0)
            }
            _ => return Ok(None),
        };
        let node = Node { content, span };
        if anchor != 0 {
            self.spend(span, node.measure(), depth)?;
            self.anchors.insert(anchor, node.clone());
        }
        Ok(Some(node))
    }

    fn children(&mut self, span: Span, depth: usize) -> Result<Vec<Node>, Diagnostic> {
        self.spend(span, (0, 1), depth)?;
        std::iter::from_fn(|| self.node(depth + 1).transpose()).collect()
    }

    fn spend(
        &mut self,
        span: Span,
        (size, levels): (usize, usize),
        depth: usize,
    ) -> Result<(), Diagnostic> {
        self.expansion += size;
        let message = if self.expansion > MAX_EXPANSION {
            format!("aliases expand past the limit of {} MB", MAX_EXPANSION >> 20)
        } else if depth + levels > MAX_DEPTH {
            format!("values nest deeper than the limit of {MAX_DEPTH}")
        } else {
            return Ok(());
        };
        Err(problem(
            "over-limit",
            span.start.line() as u32,
            message,
            "write the values out plainly",
        ))
    }
}

fn at(marker: Marker, message: &str, fix: &str) -> Diagnostic {
    problem("bad-yaml", marker.line().max(1) as u32, message, fix)
}
