//! `text.yaml`: words that are shown and never voiced.

use std::path::Path;

use serde::Deserialize;

use crate::Diagnostic;
use crate::layout::TEXT;
use crate::selector::{self, Partition, Selector};
use crate::yaml::{self, Entries, Field, Located, Shape, record};

record! {
    /// The whole of `text.yaml`. Empty if there is no such file.
    #[derive(Debug, Default)]
    #[serde(default)]
    pub(crate) struct ShownText with [Field::VERSION] {
        pub labels: Vec<Label> = optional(Shape::List(&Label::SHAPE)),
        /// Whether every effect must have a caption.
        pub require_captions: bool = optional(Shape::Bool),
        pub captions: Vec<Caption> = optional(Shape::List(&Caption::SHAPE)),
    }
}

record! {
    /// Words that the game asks for by ID.
    #[derive(Debug)]
    pub(crate) struct Label {
        pub id: Located<String> = essential(Shape::Name),
        pub text: Translations = essential(Shape::TEXTS),
    }
}

record! {
    /// Words that stand in for a set of effects.
    #[derive(Debug)]
    pub(crate) struct Caption {
        pub sfx: Located<Vec<Selector>> = essential(Shape::NAMES),
        pub text: Translations = essential(Shape::TEXTS),
    }
}

/// The words, by locale.
#[derive(Debug, Deserialize)]
#[serde(transparent)]
pub(crate) struct Translations(Entries<String>);

impl Translations {
    /// The locales as they are written, known to the manifest or not.
    pub fn locales(&self) -> impl Iterator<Item = &Located<String>> {
        self.0.0.iter().map(|(locale, _)| locale)
    }

    /// The words in a locale, unless they are not written yet.
    pub fn get(&self, locale: &str) -> Option<&str> {
        let (_, words) = self.0.0.iter().find(|(key, _)| key.value == locale)?;
        // A block of text ends in a line break. Spaces in quotes are meant, and stay.
        Some(words.trim_end_matches('\n')).filter(|words| !words.trim().is_empty())
    }
}

impl ShownText {
    pub fn read(root: &Path, problems: &mut Vec<Diagnostic>) -> Option<Self> {
        if !root.join(TEXT).exists() {
            return None;
        }
        let text: Self = yaml::read(root, TEXT, &Self::SHAPE, problems)?.value;
        let selectors = text.captions.iter().flat_map(|caption| &caption.sfx.value);
        selector::limit_patterns(TEXT, selectors).map_err(|problem| problems.push(problem)).ok()?;
        Some(text)
    }

    pub fn is_empty(&self) -> bool {
        self.labels.is_empty() && self.captions.is_empty()
    }

    pub fn caption_partition(&self) -> Partition<'_> {
        let sets = self.captions.iter().map(|caption| &caption.sfx.value[..]).collect();
        Partition { file: TEXT, gives: "a caption".into(), sets }
    }
}

impl Label {
    pub fn locate(&self, problem: Diagnostic) -> Diagnostic {
        problem.at(TEXT, self.id.line).with_id(&self.id.value)
    }
}
