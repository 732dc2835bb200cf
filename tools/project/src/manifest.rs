//! `manifest.yaml`: which takes a project needs, and the limits on its script.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use crate::layout::MANIFEST;
use crate::yaml::{self, Document, Entries, Field, Located, Node, Shape, record};
use crate::{Diagnostic, codegen};

/// The most lines in a project, and the most sounds.
pub(crate) const MAX_LINES: u64 = 100_000;
const MAX_NAMES: [(&str, usize); 3] = [("locales", 64), ("genders", 16), ("packs", 1000)];

const COUNT: Shape = Shape::Integer(0, MAX_LINES);

/// The project's locales, genders and packs. Empty if the file could not be read.
#[derive(Clone, Debug, Default)]
pub struct Manifest {
    /// The first is the source language.
    pub locales: Vec<String>,
    /// Every line is recorded once for each of these, in each locale.
    pub genders: Vec<String>,
    /// In the order written.
    pub packs: Vec<Pack>,
    /// Limits on lines that are spoken one after another.
    pub chains: Vec<Chain>,
    /// The speech engine's voice by locale and gender, where the engine is not left to choose.
    pub scratch_voices: BTreeMap<String, BTreeMap<String, String>>,
    /// By locale, the words that a listener must never mishear.
    pub key_words: BTreeMap<String, Vec<String>>,
}

record! {
    /// A group of lines with a file of its own.
    #[derive(Clone, Debug, Default)]
    pub struct Pack {
        /// The fewest lines it may have.
        pub min_lines: Option<usize> = optional(COUNT),
        /// The most lines it may have.
        pub max_lines: Option<usize> = optional(COUNT),
    } plus {
        /// Also the stem of its file.
        pub name: String,
        /// Where the manifest declares it.
        pub line: u32,
    }
}

record! {
    /// A sentence that the game makes of one line from each part.
    #[derive(Clone, Debug)]
    pub struct Chain {
        /// What messages call it.
        pub name: String = essential(Shape::Name),
        /// The locale whose text is counted.
        pub locale: String = essential(Shape::Name),
        /// The limit on the longest sentence, without punctuation or spaces.
        pub max_chars: usize = essential(COUNT),
        /// For each part, patterns of the IDs that may fill it.
        pub parts: Vec<Vec<String>> = essential(Shape::List(&Shape::NAMES)),
    } plus {
        /// Where the manifest declares it.
        pub line: u32,
    }
}

record! {
    pub(crate) struct ManifestFile with [Field::VERSION] {
        locales: Vec<String> = essential(Shape::NAMES),
        genders: Vec<String> = essential(Shape::NAMES),
        packs: Entries<Pack> = essential(Shape::Map(&Pack::SHAPE)),
        #[serde(default)]
        chains: Vec<Chain> = optional(Shape::List(&Chain::SHAPE)),
        #[serde(default)]
        scratch_voices: BTreeMap<String, BTreeMap<String, String>> =
            optional(Shape::Map(&Shape::Map(&Shape::Name))),
        #[serde(default)]
        key_words: BTreeMap<String, Vec<String>> = optional(Shape::PHRASES),
    }
}

impl Manifest {
    pub(crate) fn read(root: &Path, problems: &mut Vec<Diagnostic>) -> Option<Self> {
        let Document { value, outline } =
            yaml::read(root, MANIFEST, &ManifestFile::SHAPE, problems)?;
        let ManifestFile { locales, genders, packs, mut chains, scratch_voices, key_words } = value;
        let faults = name_problems(&outline);
        if !faults.is_empty() {
            // These names become paths, so nothing is looked up with a bad one.
            problems.extend(faults);
            return None;
        }
        let named =
            |(name, pack): (Located<_>, _)| Pack { name: name.value, line: name.line, ..pack };
        let packs = packs.0.into_iter().map(named).collect();
        for (chain, node) in
            chains.iter_mut().zip(outline.get("chains").map_or(&[][..], Node::items))
        {
            chain.line = node.line();
        }
        Some(Self { locales, genders, packs, chains, scratch_voices, key_words })
    }

    /// The language that the script is written in first.
    pub fn source_locale(&self) -> &str {
        self.locales.first().map_or("", String::as_str)
    }
}

/// The fix for a name that is not [plain](is_plain_name).
pub(crate) const NAME_RULE: &str =
    "use up to 64 letters, digits, `_` and `-`, beginning with a letter";

/// Whether the name of a locale, a gender, a pack or a profile is safe in a path.
pub(crate) fn is_plain_name(name: &str) -> bool {
    name.len() <= 64
        && name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
}

fn name_problems(outline: &Node) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    for (field, most) in MAX_NAMES {
        let Some(node) = outline.get(field) else { continue };
        let names: Vec<_> =
            node.items().iter().chain(node.entries().iter().map(|(key, _)| key)).collect();
        if names.is_empty() || names.len() > most {
            let problem =
                Diagnostic::error("bad-value", format!("`{field}` has {} entries", names.len()));
            problems.push(
                problem
                    .at(MANIFEST, outline.line_of(field))
                    .with_fix(format!("list from 1 to {most}")),
            );
        }
        let mut seen = HashSet::new();
        for node in names {
            let name = node.text().unwrap_or_default();
            let variant = codegen::variant(name);
            let (message, fix) = if !is_plain_name(name) || variant == "Self" {
                (format!("`{name}` cannot name a file and a Rust variant"), NAME_RULE)
            } else if !seen.insert(variant.to_lowercase()) {
                (
                    format!("`{field}` has `{name}` twice, apart from case and punctuation"),
                    "keep one",
                )
            } else {
                continue;
            };
            problems.push(
                Diagnostic::error("bad-value", message).at(MANIFEST, node.line()).with_fix(fix),
            );
        }
    }
    problems
}
