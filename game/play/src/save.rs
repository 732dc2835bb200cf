//! The save: what lasts between runs, and the run that is waiting.

use std::collections::BTreeSet;

use cavern_rules::{Content, Dir, Legacy, Mode, Origin, Pos, Run};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::screens::Lesson;
use crate::stored::{self, StoredError, damaged};

const SCHEMA: u64 = 1;
const GAME: &str = "dungeon";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Meta {
    /// Lifetime gold, which is never spent or lost.
    pub gold: u32,
    pub unlocks: Vec<Legacy>,
    pub best_floor: u8,
    /// Runs that ended in death or victory.
    pub runs: u32,
    pub kills: u32,
    pub wins: u32,
    pub tutorial_done: bool,
    /// The mode that Title starts, once the Deep is open.
    pub(crate) mode: Option<Mode>,
    /// The tier that was last chosen, and the deepest that has been won.
    pub(crate) tier: u8,
    pub(crate) tier_won: u8,
    /// How many of the Deep's unlocks have been announced.
    pub(crate) announced: usize,
    /// Newest first.
    pub history: Vec<PastRun>,
    /// The IDs of lines that are said only once.
    pub(crate) explained: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct PastRun {
    pub mode: Mode,
    pub tier: u8,
    pub seed: u32,
    pub floor: u8,
    pub gold: u32,
    pub won: bool,
}

impl Meta {
    pub(crate) fn is_deep_open(&self) -> bool {
        self.wins > 0 || self.unlocks.len() == Legacy::ALL.len()
    }

    /// The design's stages, which open gestures as the player gains experience.
    pub(crate) fn stage(&self) -> u8 {
        match self.runs {
            0 => self.tutorial_done.into(),
            1 | 2 => 2,
            _ => 3,
        }
    }
}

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
    /// Mistakes that have been explained in this run.
    #[serde(default)]
    pub(crate) corrected: BTreeSet<String>,
}

/// The run as the design's own sample has it.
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
        let mut value = stored::read(bytes, SCHEMA)?;
        let stated = value.as_object_mut().and_then(|fields| fields.remove("checksum"));
        if stated.is_some_and(|stated| stated != checksum(&mut value)) {
            return Err(damaged("its checksum does not match"));
        }
        if value.get("game").is_some_and(|game| game != GAME) {
            return Err(damaged("it belongs to another game"));
        }
        let is_brief = |run: &&mut Value| run.is_object() && run.get("cave").is_none();
        let brief = value.get_mut("run").filter(is_brief).map(Value::take);
        let mut save: Save = stored::decode(value)?;
        save.meta.unlocks.sort();
        save.meta.unlocks.dedup();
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
        let mut value = stored::encode(self, SCHEMA);
        value["game"] = GAME.into();
        value["checksum"] = checksum(&mut value).into();
        format!("{value:#}\n")
    }

    /// The tutorial's run while there is one, and otherwise the one that is waiting.
    pub(crate) fn live_run_mut(&mut self) -> Option<&mut Run> {
        self.tutorial.as_mut().map(|tutorial| &mut tutorial.run).or(self.run.as_mut())
    }

    /// The design's summary line.
    pub(crate) fn summarize(&self, content: &Content) -> String {
        use cues::Line::{StHpFull, StHpHurt, StHpLight};
        let place = self.run.as_ref().map_or_else(String::new, |run| {
            let health = match crate::names::health(run, content) {
                StHpFull => "毫发无伤",
                StHpLight => "受了轻伤",
                StHpHurt => "伤势不轻",
                _ => "命悬一线",
            };
            format!("第{}层 · {health} · ", run.floor)
        });
        let Meta { gold, unlocks, .. } = &self.meta;
        format!("{place}金币{gold} · 遗产{}/{}", unlocks.len(), Legacy::ALL.len())
    }
}

/// Covers the data and not its layout, so that an editor's line endings do no harm.
fn checksum(value: &mut Value) -> String {
    value.sort_all_objects();
    format!("{:08x}", crc32fast::hash(value.to_string().as_bytes()))
}
