//! What a run keeps of the works between commands, and what it tells of them.

use serde::{Deserialize, Serialize};

use super::craft::Deed;
use super::puzzle::Puzzle;
use crate::geometry::{Pos, Side};
use crate::ids::{Passage, Provision, Work};
use crate::origin::Outfit;

/// What a run brings home to the camp.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Harvest {
    /// All that was yielded, whether or not an altar has spent it.
    pub sand: u32,
    /// The power of the sigils.
    pub sigils: u32,
    /// Sums up which cells were carved and raised. It is 0 if none was.
    pub carving: u32,
    pub stability: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Works {
    /// Those that this run has.
    pub open: Vec<Work>,
    /// Those that are still to use.
    pub provisions: Vec<Provision>,
    pub harvest: Harvest,
    /// What no altar has spent yet.
    pub sand: u32,
    /// Strokes that are left on this floor.
    pub ink: u8,
    /// The damage and the ward that the next fight begins with, and the steps until they fade.
    pub burst: i32,
    pub(crate) burst_steps: u32,
    /// The work in hand.
    pub(crate) puzzle: Option<Puzzle>,
    /// Whether the altar that waits is the one before the first step.
    pub(crate) is_equipping: bool,
    /// Whether no work is sure to come below this floor.
    pub(crate) is_spent: bool,
    /// The thin wall that the last command walked into.
    pub(crate) leaning: Option<Pos>,
    /// Of this floor: the walls that were carved, the latest steps, and the stone that a loop has
    /// been walked around.
    pub(crate) carved: Vec<Pos>,
    pub(crate) trail: Vec<Pos>,
    pub(crate) ringed: Vec<Pos>,
}

impl Works {
    pub(crate) fn new(outfit: &Outfit) -> Works {
        Works {
            open: outfit.open.clone(),
            provisions: outfit.provisions.clone(),
            ..Works::default()
        }
    }

    pub(crate) fn has(&self, work: Work) -> bool {
        self.open.contains(&work)
    }

    /// Uses up a provision. Returns whether there was one.
    pub(crate) fn spend(&mut self, provision: Provision) -> bool {
        let place = self.provisions.iter().position(|held| *held == provision);
        place.map(|place| self.provisions.remove(place)).is_some()
    }
}

/// Something that the works did in a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum WorkEvent {
    Entered(Work),
    Did(Deed),
    Finished {
        work: Work,
        score: u32,
        best: u32,
        is_auto: bool,
    },
    /// The conduits were left howling, and the floor has woken.
    Howled,
    /// Echo sand has bought a second choice at the altar.
    Relit,
    /// A provision has bought new offers.
    Redrawn,
    /// The first relic has been chosen, and the run begins.
    Equipped,
    /// The player has come down through a gate, whose debt has woken so many.
    Passed {
        passage: Passage,
        hunters: u32,
    },
    KeyTurned,
    /// The gate was forced, or waited for too long, to give what it named.
    GiftLost,
    /// The wall that the player has walked into is thin. It is now on that side of them.
    ThinWall(Side),
    /// Strokes have changed the floor.
    Carved,
    GainedInk,
    /// A loop has been walked around stone in the cave itself.
    Ringed,
    /// Stability has risen to this.
    Steadied(u8),
    BurstReady(i32),
    Burst,
    BurstFaded,
}
