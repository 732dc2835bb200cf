//! What `sounds.yaml` says about effects for a game to read. None of it changes any audio.

use serde::Deserialize;

use crate::Diagnostic;
use crate::layout::SOUNDS;
use crate::selector::{self, Partition, Selector};
use crate::yaml::{self, Entries, Field, Located, Node, Shape, record, variants};

const MAX_FACTS: usize = 32;

const KEY: &str = "facts";
const SHAPE: Shape = Shape::Map(&Declaration::SHAPE);
/// The key of `sounds.yaml` that declares the facts.
pub(crate) const FIELD: Field = Field::optional(KEY, SHAPE);

/// A sound's `side`, as it is written.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Direction {
    Left,
    Front,
    Right,
    Behind,
}

record! {
    struct Declaration {
        #[serde(default)]
        required: bool = optional(Shape::Bool),
        values: Entries<Vec<Selector>> = essential(Shape::Map(&Shape::NAMES)),
    }
}

/// A property that an effect has one value of, or none.
#[derive(Debug, Default)]
pub(crate) struct Fact {
    pub name: String,
    pub line: u32,
    /// Whether every effect must have a value.
    pub required: bool,
    pub values: Vec<Value>,
}

/// A value of a fact, and the effects that have it.
#[derive(Debug)]
pub(crate) struct Value {
    pub name: String,
    pub line: u32,
    pub effects: Vec<Selector>,
}

#[derive(Debug)]
pub(crate) struct Facts {
    /// Gathered from the effects' own entries.
    pub side: Fact,
    /// In the order written.
    pub declared: Vec<Fact>,
}

impl Default for Facts {
    fn default() -> Self {
        Self { side: Fact::side(&[]), declared: Vec::new() }
    }
}

impl Facts {
    /// Reads them from the vetted outline of `sounds.yaml`.
    pub fn read(file: &Node) -> Result<Self, Diagnostic> {
        let entries = match file.get(KEY) {
            Some(node) => yaml::value_of::<Entries<Declaration>>(node, &SHAPE)?.0,
            None => Vec::new(),
        };
        if let Some((extra, _)) = entries.get(MAX_FACTS) {
            let message = format!("there are more than the limit of {MAX_FACTS} facts");
            let problem = Diagnostic::error("over-limit", message).with_fix("remove or join some");
            return Err(problem.at(SOUNDS, extra.line));
        }
        let declared: Vec<_> = entries.into_iter().map(Fact::declared).collect();
        let values = declared.iter().flat_map(|fact| &fact.values);
        selector::limit_patterns(SOUNDS, values.flat_map(|value| &value.effects))?;
        Ok(Self { side: Fact::side(file.get("sfx").map_or(&[], Node::items)), declared })
    }

    pub fn all(&self) -> impl Iterator<Item = &Fact> {
        std::iter::once(&self.side).chain(&self.declared)
    }

    /// `left` and `right` do not count: a project may have them for the audio check alone.
    pub fn are_used(&self) -> bool {
        let is_for_the_game = |side: &Value| {
            matches!(side.name.as_str(), "front" | "behind") && !side.effects.is_empty()
        };
        !self.declared.is_empty() || self.side.values.iter().any(is_for_the_game)
    }
}

impl Fact {
    fn declared((name, Declaration { required, values }): (Located<String>, Declaration)) -> Self {
        let value =
            |(name, effects): (Located<_>, _)| Value { name: name.value, line: name.line, effects };
        Self {
            name: name.value,
            line: name.line,
            required,
            values: values.0.into_iter().map(value).collect(),
        }
    }

    /// Read from the entries, since the public `Sound::side` can hold only a left and a right.
    fn side(entries: &[Node]) -> Self {
        let value = |&side: &&str| {
            let on_side = |entry: &Node| {
                let id = entry.get("id")?.text().filter(|id| !id.contains('*'))?;
                (entry.get("side")?.text()? == side)
                    .then(|| Selector { value: id.into(), line: entry.line() })
            };
            Value {
                name: side.into(),
                line: 0,
                effects: entries.iter().filter_map(on_side).collect(),
            }
        };
        Self {
            name: "side".into(),
            values: variants::<Direction>().iter().map(value).collect(),
            ..Self::default()
        }
    }

    pub fn partition(&self) -> Partition<'_> {
        let sets = self.values.iter().map(|value| &value.effects[..]).collect();
        Partition { file: SOUNDS, gives: format!("its `{}`", self.name), sets }
    }
}
