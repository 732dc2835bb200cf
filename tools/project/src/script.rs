//! The script: live lines by pack, and the lines that were retired.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::yaml::{self, Document, Shape, record, variants};
use crate::{Diagnostic, Hash, check, layout, words};

pub(crate) const LINES: Shape = Shape::List(&Line::SHAPE);
pub(crate) const RETIRED: Shape = Shape::List(&Retired::SHAPE);

/// How a line is treated when the game has more to say than time to say it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Category {
    /// Must be heard at once.
    Critical,
    /// Tells the player something.
    #[default]
    Content,
    /// Offers help.
    Hint,
    /// Confirms an action.
    Feedback,
}

impl Category {
    /// Every category, the most urgent first.
    pub const ALL: [Self; 4] = [Self::Critical, Self::Content, Self::Hint, Self::Feedback];

    /// As the script writes it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Critical => "critical",
            Self::Content => "content",
            Self::Hint => "hint",
            Self::Feedback => "feedback",
        }
    }
}

record! {
    /// A live line of the script.
    #[derive(Clone, Debug, Default)]
    pub struct Line {
        /// Also the stem of its takes' files.
        pub id: String = essential(Shape::Name),
        /// How urgent it is.
        #[serde(default)]
        pub category: Category = required(Shape::OneOf(variants::<Category>)),
        /// The words, by locale.
        #[serde(default)]
        pub text: BTreeMap<String, String> = required(Shape::TEXTS),
        /// What a speech engine is given in place of the words, by locale.
        #[serde(default)]
        pub say: BTreeMap<String, String> = optional(Shape::TEXTS),
        /// A note for the actor.
        pub direction: Option<String> = optional(Shape::Prose),
    } plus {
        /// The pack that it is in.
        pub pack: String,
        /// Where its pack's file has its ID.
        pub line: u32,
        text_lines: BTreeMap<String, u32>,
    }
}

impl Line {
    /// A line with no words yet, unless its ID cannot name a file and a Rust variant.
    pub fn new(id: &str, pack: &str) -> Result<Self, Diagnostic> {
        check::usable_id(id)?;
        Ok(Self { id: id.into(), pack: pack.into(), ..Self::default() })
    }

    /// The words in a locale, or `""` if they are not written yet.
    pub fn text_in(&self, locale: &str) -> &str {
        self.text.get(locale).map_or("", |text| text.trim())
    }

    /// What a speech engine is given for a locale.
    pub fn spoken_in(&self, locale: &str) -> &str {
        let say = self.say.get(locale).map(|say| say.trim());
        say.filter(|say| !say.is_empty()).unwrap_or_else(|| self.text_in(locale))
    }

    /// A hash of the words in a locale, which a change of case, spacing, pauses or Unicode
    /// normalization leaves alone.
    pub fn text_hash(&self, locale: &str) -> Hash {
        words::hash(self.text_in(locale))
    }

    /// Points a diagnostic at this line's ID.
    pub fn locate(&self, problem: Diagnostic) -> Diagnostic {
        problem.at(layout::pack_file(&self.pack), self.line).with_id(&self.id)
    }

    /// Points a diagnostic at this line's text in a locale.
    pub fn locate_text(&self, locale: &str, problem: Diagnostic) -> Diagnostic {
        let line = self.text_lines.get(locale).copied().or(Some(self.line));
        Diagnostic { line, ..self.locate(problem) }
    }
}

record! {
    /// A line that the game may no longer use.
    #[derive(Clone, Debug)]
    pub struct Retired {
        /// The ID that it had.
        pub id: String = essential(Shape::Name),
        /// Why it went.
        #[serde(default)]
        pub reason: String = required(Shape::Prose),
        /// The line that took its place, unless it was withdrawn.
        pub replaced_by: Option<String> = optional(Shape::Name),
        /// Wording that no live line may contain, by locale.
        #[serde(default)]
        pub phrases: BTreeMap<String, Vec<String>> = optional(Shape::PHRASES),
    } plus {
        /// Where `deprecated.yaml` has its ID.
        pub line: u32,
    }
}

impl Retired {
    /// Points a diagnostic at this entry.
    pub fn locate(&self, problem: Diagnostic) -> Diagnostic {
        problem.at(layout::DEPRECATED, self.line).with_id(&self.id)
    }
}

pub(crate) fn read_pack(
    root: &Path,
    pack: &str,
    problems: &mut Vec<Diagnostic>,
) -> Option<Vec<Line>> {
    let Document::<Vec<Line>> { mut value, outline } =
        yaml::read(root, &layout::pack_file(pack), &LINES, problems)?;
    for (line, node) in value.iter_mut().zip(outline.items()) {
        line.pack = pack.into();
        line.line = node.line_of("id");
        if let Some(texts) = node.get("text") {
            line.text_lines =
                line.text.keys().map(|locale| (locale.clone(), texts.line_of(locale))).collect();
        }
    }
    Some(value)
}

/// The lines in a pack's text, if all of it is right.
pub(crate) fn parse_pack(source: &str) -> Option<Vec<Line>> {
    let mut problems = Vec::new();
    let document = yaml::parse(source, &LINES, &mut problems)?;
    (!problems.iter().any(Diagnostic::is_error)).then_some(document.value)
}

pub(crate) fn read_retired(root: &Path, problems: &mut Vec<Diagnostic>) -> Vec<Retired> {
    if !root.join(layout::DEPRECATED).exists() {
        return Vec::new();
    }
    let Some(Document::<Vec<Retired>> { value, outline }) =
        yaml::read(root, layout::DEPRECATED, &RETIRED, problems)
    else {
        return Vec::new();
    };
    value
        .into_iter()
        .zip(outline.items())
        .map(|(entry, node)| Retired { line: node.line_of("id"), ..entry })
        .collect()
}
