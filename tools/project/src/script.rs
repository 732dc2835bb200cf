//! The script: live lines by pack, and the lines that were retired.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Deserializer, Serialize};

use crate::yaml::{self, Document, Node, Shape, record, variants};
use crate::{Diagnostic, Hash, check, layout, markup, words};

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

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|category| category.name() == name)
    }
}

fn built_in<'de, D: Deserializer<'de>>(name: D) -> Result<Category, D::Error> {
    Ok(Category::named(&String::deserialize(name)?).unwrap_or_default())
}

record! {
    /// A live line of the script.
    #[derive(Clone, Debug, Default)]
    pub struct Line {
        /// Also the stem of its takes' files.
        pub id: String = essential(Shape::Name),
        /// The game's own name for it, where that is not the ID. See [`Line::key`].
        pub key: Option<String> = optional(Shape::Prose),
        /// The ID of who says it. Without one, each gender records it.
        pub speaker: Option<String> = optional(Shape::Name),
        /// Where in the game it is said.
        pub scene: Option<String> = optional(Shape::Prose),
        /// Lines of one set are variations of each other.
        pub set: Option<String> = optional(Shape::Name),
        /// How urgent it is. For a category of the project's own, see [`Line::category_name`].
        #[serde(default, deserialize_with = "built_in")]
        pub category: Category = optional(Shape::NameLike(variants::<Category>)),
        /// The script's own labels for it.
        #[serde(default)]
        pub tags: Vec<String> = optional(Shape::List(&Shape::Prose)),
        /// The longest that its speech may last.
        pub max_seconds: Option<f64> = optional(Shape::Number(0.01, 3600.0)),
        /// An offset from the bank's target, for a whisper or a shout.
        #[serde(default)]
        pub trim_db: f64 = optional(Shape::Number(-60.0, 24.0)),
        /// The words, by locale.
        #[serde(default)]
        pub text: BTreeMap<String, String> = required(Shape::TEXTS),
        /// What a speech engine is given in place of the words, by locale.
        #[serde(default)]
        pub say: BTreeMap<String, String> = optional(Shape::TEXTS),
        /// How to say its hard words, for the actor, by locale.
        #[serde(default)]
        pub pronounce: BTreeMap<String, String> = optional(Shape::TEXTS),
        /// A note for the actor.
        pub direction: Option<String> = optional(Shape::Prose),
    } plus {
        /// The pack that it is in.
        pub pack: String,
        /// Where its pack's file has its ID.
        pub line: u32,
        /// Where its pack's file has each of `text`, in that order.
        text_lines: Vec<u32>,
        own_category: Option<String>,
        /// Where its pack's file has `category` and `speaker`.
        pub(crate) category_line: u32,
        pub(crate) speaker_line: u32,
    }
}

impl Line {
    /// A line with no words yet, unless its ID cannot name a file and a Rust variant.
    pub fn new(id: &str, pack: &str) -> Result<Self, Diagnostic> {
        check::usable_id(id)?;
        Ok(Self { id: id.into(), pack: pack.into(), ..Self::default() })
    }

    /// The game's own name for it, exactly as written: its `key`, or else its ID.
    pub fn key(&self) -> &str {
        self.key.as_deref().unwrap_or(&self.id)
    }

    /// Its category as the script writes it. For one of the project's own, `category` is
    /// [`Category::Content`].
    pub fn category_name(&self) -> &str {
        let own = self.own_category.as_deref().filter(|_| self.category == Category::Content);
        own.unwrap_or(self.category.name())
    }

    /// Gives it a category, built in or of the project's own.
    pub fn set_category(&mut self, name: &str) {
        let built_in = Category::named(name);
        self.category = built_in.unwrap_or_default();
        self.own_category = built_in.is_none().then(|| name.into());
    }

    /// The words in a locale without their markup, as an actor is to see them.
    pub fn speech_in(&self, locale: &str) -> Cow<'_, str> {
        markup::strip(self.text_in(locale))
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
        let place = self.text.keys().position(|written| written == locale);
        let line = place.and_then(|place| self.text_lines.get(place)).copied().or(Some(self.line));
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
    let (file, first) = (layout::pack_file(pack), problems.len());
    let Some(document) = yaml::read(root, &file, &LINES, problems) else {
        if let (Some(problem), false) = (problems.get_mut(first), root.join(&file).exists()) {
            let fix = format!("create it, or take `{pack}` out of `packs` in manifest.yaml");
            *problem = problem.clone().with_fix(fix);
        }
        return None;
    };
    let mut lines = placed(document);
    lines.iter_mut().for_each(|line| line.pack = pack.into());
    Some(lines)
}

/// Fills in what serde cannot.
fn placed(Document { mut value, outline }: Document<Vec<Line>>) -> Vec<Line> {
    for (line, node) in value.iter_mut().zip(outline.items()) {
        [line.line, line.category_line, line.speaker_line] =
            ["id", "category", "speaker"].map(|field| node.line_of(field));
        if let Some(name) = node.get("category").and_then(Node::text) {
            line.set_category(name);
        }
        if let Some(texts) = node.get("text") {
            line.text_lines = line.text.keys().map(|locale| texts.line_of(locale)).collect();
        }
    }
    value
}

/// The lines in a pack's text, if all of it is right.
pub(crate) fn parse_pack(source: &str) -> Option<Vec<Line>> {
    let mut problems = Vec::new();
    let document = yaml::parse(source, &LINES, &mut problems)?;
    (!problems.iter().any(Diagnostic::is_error)).then(|| placed(document))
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
