//! How a run begins.

use serde::{Deserialize, Serialize};

use crate::content::{Content, FloorPlan, Tier};
use crate::ids::{Kit, Legacy, Mode};

/// Everything that decides a run before its first command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Origin {
    pub seed: u32,
    pub mode: Mode,
    pub legacies: Vec<Legacy>,
    /// The Deep's tier, from 1. It is 0 in the classic game.
    pub tier: u8,
    /// How many of the Deep's unlocks are open.
    pub unlocked: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kit: Option<Kit>,
}

impl Origin {
    pub fn classic(seed: u32, legacies: &[Legacy]) -> Origin {
        Origin {
            seed,
            mode: Mode::Classic,
            legacies: legacies.to_vec(),
            tier: 0,
            unlocked: 0,
            kit: None,
        }
    }

    /// Every run in the Deep has all the legacies: gold opens content there, never numbers.
    pub fn deep(content: &Content, seed: u32, tier: u8, unlocked: usize) -> Origin {
        let tier = tier.clamp(1, content.deep.tiers.len() as u8);
        let unlocked = unlocked.min(content.deep.unlocks.len());
        Origin { seed, mode: Mode::Deep, legacies: Legacy::ALL.to_vec(), tier, unlocked, kit: None }
    }

    /// The same run begun with `kit`, where the mode and the rules have it.
    pub fn with_kit(self, content: &Content, kit: Option<Kit>) -> Origin {
        let is_there = |kit: &Kit| self.mode == Mode::Deep && content.deep.kit(*kit).is_some();
        Origin { kit: kit.filter(is_there), ..self }
    }

    pub(crate) fn has(&self, legacy: Legacy) -> bool {
        self.legacies.contains(&legacy)
    }

    /// Floors count from 1.
    pub(crate) fn plan_in<'a>(&self, rules: &'a Content, floor: u8) -> &'a FloorPlan {
        &rules.floors_of(self.mode)[usize::from(floor) - 1]
    }

    pub(crate) fn last_floor_in(&self, rules: &Content) -> u8 {
        rules.floors_of(self.mode).len() as u8
    }

    /// `None` in the classic game, and for a tier that these rules do not have.
    pub(crate) fn tier_in<'a>(&self, rules: &'a Content) -> Option<&'a Tier> {
        let index = usize::from(self.tier).checked_sub(1)?;
        rules.deep.tiers.get(index).filter(|_| self.mode == Mode::Deep)
    }
}
