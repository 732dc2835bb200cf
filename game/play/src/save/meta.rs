//! What lasts from one run to the next.

use std::collections::BTreeSet;

use cavern_rules::{Kit, Legacy, Mode};
use serde::{Deserialize, Serialize};

use super::valley::Valley;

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
    /// How many of the Deep's unlocks have been announced. They stay open, whatever gold says.
    pub(crate) announced: usize,
    /// The kit that was last chosen. It counts once enough runs have opened it.
    pub kit: Option<Kit>,
    pub(crate) kits_announced: usize,
    #[serde(skip_serializing_if = "Valley::is_empty")]
    pub valley: Valley,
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
        self.runs > 0 || self.wins > 0 || self.unlocks.len() == Legacy::ALL.len()
    }

    /// A newcomer's stray swipe must not open the menu, so that waits for a first finished run.
    pub(crate) fn can_swipe_to_menu(&self) -> bool {
        self.runs >= 1
    }

    /// From the third finished run on, a double tap repeats the echo.
    pub(crate) fn can_double_tap(&self) -> bool {
        self.runs >= 3
    }
}
