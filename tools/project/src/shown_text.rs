//! `text.yaml`: words that are shown and never voiced.

use std::collections::BTreeMap;
use std::path::Path;

use serde::de::IgnoredAny;

use crate::Diagnostic;
use crate::layout::TEXT;
use crate::selector::{self, Partition, Selector};
use crate::yaml::{self, Document, Field, Node, Shape};

const TEXTS: Shape = Shape::Map(&Shape::Prose);
const CAPTION: Shape = Shape::Record(&[
    Field::essential("sfx", Shape::List(&Shape::Name)),
    Field::essential("text", TEXTS),
]);
const LABEL: Shape =
    Shape::Record(&[Field::essential("id", Shape::Name), Field::essential("text", TEXTS)]);
pub(crate) const FILE: Shape = Shape::Record(&[
    Field::essential("schema", Shape::Version),
    Field::optional("labels", Shape::List(&LABEL)),
    Field::optional("require_captions", Shape::Bool),
    Field::optional("captions", Shape::List(&CAPTION)),
]);

/// The whole of `text.yaml`. Empty if there is no such file.
#[derive(Debug, Default)]
pub(crate) struct ShownText {
    pub labels: Vec<Label>,
    /// Whether every effect must have a caption.
    pub require_captions: bool,
    pub captions: Vec<Caption>,
}

/// Words that the game asks for by ID.
#[derive(Debug)]
pub(crate) struct Label {
    pub id: String,
    pub line: u32,
    pub text: Translations,
}

/// Words that stand in for a set of effects.
#[derive(Debug)]
pub(crate) struct Caption {
    pub effects: Vec<Selector>,
    pub line: u32,
    pub text: Translations,
}

/// By locale, the words and the line that they are on.
#[derive(Debug)]
pub(crate) struct Translations(pub BTreeMap<String, (String, u32)>);

impl Translations {
    fn read(entry: &Node) -> Option<Self> {
        let read = |(locale, words): &(Node, Node)| {
            // A block of text ends in a line break. Spaces in quotes are meant, and stay.
            let words = words.text()?.trim_end_matches('\n');
            Some((locale.text()?.into(), (words.into(), locale.line())))
        };
        Some(Self(entry.get("text")?.entries().iter().filter_map(read).collect()))
    }

    /// The words in a locale, unless they are not written yet.
    pub fn get(&self, locale: &str) -> Option<&str> {
        self.0.get(locale).map(|(words, _)| words.as_str()).filter(|words| !words.trim().is_empty())
    }
}

impl ShownText {
    pub fn read(root: &Path, problems: &mut Vec<Diagnostic>) -> Option<Self> {
        if !root.join(TEXT).exists() {
            return None;
        }
        let Document::<IgnoredAny> { outline, .. } = yaml::read(root, TEXT, &FILE, problems)?;
        let list = |name| outline.get(name).map_or(&[][..], Node::items).iter();
        let label = |entry: &Node| {
            let id = entry.get("id")?.text()?.into();
            Some(Label { id, line: entry.line_of("id"), text: Translations::read(entry)? })
        };
        let caption = |entry: &Node| {
            let effects = Selector::list(entry.get("sfx")?);
            Some(Caption { effects, line: entry.line(), text: Translations::read(entry)? })
        };
        let captions: Vec<_> = list("captions").filter_map(caption).collect();
        let selectors = captions.iter().flat_map(|caption| &caption.effects);
        selector::limit_patterns(TEXT, selectors).map_err(|problem| problems.push(problem)).ok()?;
        Some(Self {
            labels: list("labels").filter_map(label).collect(),
            require_captions: outline.get("require_captions").is_some_and(Node::is_true),
            captions,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.labels.is_empty() && self.captions.is_empty()
    }

    pub fn caption_partition(&self) -> Partition<'_> {
        let sets = self.captions.iter().map(|caption| &caption.effects[..]).collect();
        Partition { file: TEXT, gives: "a caption".into(), sets }
    }
}

impl Label {
    pub fn locate(&self, problem: Diagnostic) -> Diagnostic {
        problem.at(TEXT, self.line).with_id(&self.id)
    }
}
