//! Building a file's tree of nodes, within limits.

use std::cell::Cell;
use std::collections::HashMap;

use saphyr_parser::{Event, Input, Marker, Parser, ScalarStyle, Span};

use super::node::{Content, Node, Position};
use super::problem;
use crate::Diagnostic;

const MAX_DEPTH: usize = 16;
/// The most lines, or sounds, that a project may have.
const MAX_ITEMS: usize = 100_000;
/// The most packs that a project may have.
const MAX_KEYS: usize = 1_000;
/// A pack that calls for every take that a project may have needs fewer.
const MAX_NODES: usize = 3_000_000;
/// What aliases may add to a file, counting a byte for each of text and [`NODE_COST`] for a node.
const MAX_EXPANSION: usize = 16 << 20;
const NODE_COST: usize = 64;
/// Brackets may turn out to be a key, so the parser holds all their tokens before it yields one.
const MAX_HELD_TOKENS: usize = 4_000_000;

/// Outlines the file's one document. An empty file is a null.
pub(super) fn parse(source: &str) -> Result<Node, Diagnostic> {
    let held = Cell::new(0);
    let metered = source.chars().take_while(|&c| {
        held.set(held.get() + most_tokens(c));
        held.get() <= MAX_HELD_TOKENS
    });
    let parser = Parser::new_from_iter(metered);
    let mut builder =
        Builder { parser, held: &held, anchors: HashMap::new(), expansion: 0, nodes: 0 };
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
    let content = Content::Scalar("".into(), ScalarStyle::Plain);
    let start = Position { line: 1, column: 0 };
    Ok(root.unwrap_or(Node { content, start, end: start }))
}

/// How many tokens a sign can make between brackets, with the value beside it.
fn most_tokens(sign: char) -> usize {
    match sign {
        ':' => 5,
        ',' | '?' => 2,
        '[' | ']' | '{' | '}' | '&' | '*' | '!' => 1,
        _ => 0,
    }
}

struct Builder<'a, I: Input> {
    parser: Parser<'a, I>,
    /// The tokens that the parser has read since its last event.
    held: &'a Cell<usize>,
    anchors: HashMap<usize, Node>,
    expansion: usize,
    nodes: usize,
}

impl<'a, I: Input> Builder<'a, I> {
    fn next(&mut self) -> Result<(Event<'a>, Span), Diagnostic> {
        let event = self.parser.next_event().unwrap_or(Ok((Event::StreamEnd, Span::default())));
        if self.held.take() > MAX_HELD_TOKENS {
            let marker = event.map_or_else(|error| *error.marker(), |(_, span)| span.start);
            let message = format!("brackets hold more than the limit of {MAX_HELD_TOKENS} tokens");
            return Err(too_large(marker, message));
        }
        event.map_err(|error| {
            let fix = "check the indentation, and put quotes round text that holds `: ` or begins with a sign";
            at(*error.marker(), error.info(), fix)
        })
    }

    /// The next node, or `None` at the end of a list or map.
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
            Event::Scalar(text, style, anchor, _) => {
                (Content::Scalar(text.as_ref().into(), style), anchor)
            }
            Event::SequenceStart(anchor, _) => {
                let item = |builder: &mut Self| builder.node(depth + 1);
                (Content::List(self.children(span, depth, (MAX_ITEMS, "entries"), item)?), anchor)
            }
            Event::MappingStart(anchor, _) => {
                let entry = |builder: &mut Self| match builder.node(depth + 1)? {
                    Some(key) => Ok(builder.node(depth + 1)?.map(|value| (key, value))),
                    None => Ok(None),
                };
                (Content::Map(self.children(span, depth, (MAX_KEYS, "keys"), entry)?), anchor)
            }
            Event::Alias(anchor) => {
                let Some(size) = self.anchors.get(&anchor).map(measure) else {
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
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            let message = format!("the file has more than the limit of {MAX_NODES} values");
            return Err(too_large(span.start, message));
        }
        let node = Node { content, start: span.start.into(), end: span.end.into() };
        if anchor != 0 {
            self.spend(span, measure(&node), depth)?;
            self.anchors.insert(anchor, node.clone());
        }
        Ok(Some(node))
    }

    fn children<T>(
        &mut self,
        span: Span,
        depth: usize,
        (most, name): (usize, &str),
        next: impl Fn(&mut Self) -> Result<Option<T>, Diagnostic>,
    ) -> Result<Vec<T>, Diagnostic> {
        self.spend(span, (0, 1), depth)?;
        // Room for four, which a first push would make, triples a file of one-item lists.
        let mut children = Vec::with_capacity(1);
        while let Some(child) = next(self)? {
            if children.len() == most {
                let message = format!("more than the limit of {most} {name} begin here");
                return Err(too_large(span.start, message));
            }
            children.push(child);
        }
        children.shrink_to_fit();
        Ok(children)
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
        let line = Position::from(span.start).line;
        Err(problem("over-limit", line, message, "write the values out plainly"))
    }
}

/// A node's size once aliases are expanded, and its depth.
fn measure(node: &Node) -> (usize, usize) {
    let own = (NODE_COST + node.text().map_or(0, str::len), 0);
    let pairs = node.entries().iter().flat_map(|(key, value)| [key, value]);
    let children = node.items().iter().chain(pairs).map(measure);
    children.fold(own, |(size, depth), child| (size + child.0, depth.max(child.1 + 1)))
}

fn at(marker: Marker, message: &str, fix: &str) -> Diagnostic {
    problem("bad-yaml", Position::from(marker).line, message, fix)
}

fn too_large(marker: Marker, message: String) -> Diagnostic {
    let fix = "check that it is the right file, or split it";
    problem("over-limit", Position::from(marker).line, message, fix)
}
