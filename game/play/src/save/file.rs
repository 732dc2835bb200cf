//! The save: what lasts between runs, and the run that is waiting.

use std::collections::BTreeSet;

use cavern_rules::{Content, Dir, Legacy, Origin, Pos, Run};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::lesson::Lesson;
use super::meta::Meta;
use crate::health::Health;
use crate::stored::{self, StoredError, damaged};

const FIRST_SCHEMA: u64 = 1;
/// For a save whose run names a version of the rules. The first release would ignore that and play
/// on under version 1, so it is given a schema that it refuses.
const SCHEMA_WITH_RULES: u64 = 2;
const GAME: &str = "dungeon";

/// A tutorial that was left half way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tutorial {
    pub lesson: Lesson,
    pub run: Run,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Save {
    /// One line for a person who opens the file. The game never reads it.
    #[serde(default)]
    pub(crate) summary: String,
    pub meta: Meta,
    #[serde(default)]
    pub run: Option<Run>,
    #[serde(default)]
    pub(crate) tutorial: Option<Tutorial>,
    /// The stored names of the mistakes that have been explained in this run.
    #[serde(default)]
    pub(crate) corrected: BTreeSet<String>,
}

/// A run may be given by these five fields alone. Its floor is then made anew from the seed.
#[derive(Deserialize)]
struct Brief {
    seed: u32,
    floor: u8,
    pos: Pos,
    face: Dir,
    hp: i32,
}

impl Save {
    pub fn parse(bytes: &[u8], content: &Content) -> Result<Save, StoredError> {
        let mut value = stored::read(bytes, SCHEMA_WITH_RULES)?;
        if value["schema"].as_u64() > Some(schema_for(&value)) {
            return Err(StoredError::Newer);
        }
        let stated = value.as_object_mut().and_then(|fields| fields.remove("checksum"));
        if stated.is_some_and(|stated| stated != checksum(&mut value)) {
            return Err(damaged("its checksum does not match"));
        }
        if value.get("game").is_some_and(|game| game != GAME) {
            return Err(damaged("it belongs to another game"));
        }
        // Rules that this game lacks may also have things that it cannot read.
        if named_versions(&value).any(|version| version > 0 && !content.knows_version(version)) {
            return Err(StoredError::Newer);
        }
        let is_brief = |run: &&mut Value| run.is_object() && run.get("cave").is_none();
        let brief = value.get_mut("run").filter(is_brief).map(Value::take);
        if brief.as_ref().is_some_and(|run| run.get("rules").is_some_and(|version| version != 1)) {
            return Err(damaged("a run with no `cave` can only be under version 1 of the rules"));
        }
        let mut save: Save = stored::decode(value)?;
        save.meta.unlocks.sort();
        save.meta.unlocks.dedup();
        save.meta.valley.camp.mend();
        let run = match brief.map(stored::decode).transpose()? {
            Some(Brief { seed, floor, pos, face, hp }) => {
                let origin = Origin::classic(seed, &save.meta.unlocks);
                Some(Run::from_brief(content, origin, floor, pos, face, hp))
            }
            None => save.run.take().map(|run| run.checked(content)),
        };
        save.run = run.transpose().map_err(damaged)?;
        if let Some(Tutorial { lesson, run }) = save.tutorial.take() {
            save.tutorial = Some(Tutorial { lesson, run: run.checked(content).map_err(damaged)? });
        }
        save.meta.tutorial_done |= save.meta.runs > 0 || save.run.is_some();
        Ok(save)
    }

    pub fn to_json(&self) -> String {
        let mut value = stored::encode(self, FIRST_SCHEMA);
        value["schema"] = schema_for(&value).into();
        value["game"] = GAME.into();
        value["checksum"] = checksum(&mut value).into();
        format!("{value:#}\n")
    }

    /// The floor, health, gold and legacies. The format has this line in Mandarin.
    pub(crate) fn summarize(&self, content: &Content) -> String {
        let place = self.run.as_ref().map_or_else(String::new, |run| {
            let health = match Health::of(run, content) {
                Health::Full => "毫发无伤",
                Health::Scratched => "受了轻伤",
                Health::Hurt => "伤势不轻",
                Health::InDanger => "命悬一线",
            };
            format!("第{}层 · {health} · ", run.floor)
        });
        let Meta { gold, unlocks, .. } = &self.meta;
        format!("{place}金币{gold} · 遗产{}/{}", unlocks.len(), Legacy::ALL.len())
    }
}

/// The versions of the rules that a save's runs name. Version 1 goes unnamed.
fn named_versions(save: &Value) -> impl Iterator<Item = u32> {
    let runs = [&save["run"], &save["tutorial"]["run"]].into_iter();
    runs.filter_map(|run| run["rules"].as_u64()?.try_into().ok())
}

fn schema_for(save: &Value) -> u64 {
    if named_versions(save).next().is_some() { SCHEMA_WITH_RULES } else { FIRST_SCHEMA }
}

/// Covers the data and not its layout, so that an editor's line endings do no harm.
fn checksum(value: &mut Value) -> String {
    value.sort_all_objects();
    format!("{:08x}", crc32fast::hash(value.to_string().as_bytes()))
}
