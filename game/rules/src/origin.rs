//! How a run begins.

use serde::{Deserialize, Serialize};

use crate::content::{Content, FloorPlan, Tier};
use crate::ids::{Kit, Legacy, Mode, Provision, Work};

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
    /// `None` for a run that has nothing to do with the Valley.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub outfit: Option<Outfit>,
}

/// What a run of the Deep has of the Valley.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Outfit {
    /// The works that have arrived.
    pub open: Vec<Work>,
    pub provisions: Vec<Provision>,
    /// A daily run or an entered seed, which takes nothing from the camp and brings it nothing.
    pub is_shared: bool,
}

impl Outfit {
    /// Every work, and no provision: the same for everyone.
    pub fn shared() -> Outfit {
        Outfit { open: Work::ALL.to_vec(), provisions: Vec::new(), is_shared: true }
    }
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
            outfit: None,
        }
    }

    /// Every run in the Deep has all the legacies: gold opens content there, never numbers.
    pub fn deep(content: &Content, seed: u32, tier: u8, unlocked: usize) -> Origin {
        let tier = tier.clamp(1, content.deep.tiers.len() as u8);
        let unlocked = unlocked.min(content.deep.unlocks.len());
        Origin { mode: Mode::Deep, tier, unlocked, ..Origin::classic(seed, Legacy::ALL) }
    }

    /// The same run begun with `kit`, where the mode and the rules have it.
    pub fn with_kit(self, content: &Content, kit: Option<Kit>) -> Origin {
        let is_there = |kit: &Kit| self.mode == Mode::Deep && content.deep.kit(*kit).is_some();
        Origin { kit: kit.filter(is_there), ..self }
    }

    /// The same run with the Valley's works, where the mode and the rules have them.
    pub fn with_outfit(self, content: &Content, mut outfit: Outfit) -> Origin {
        let arrivals = &content.works.arrivals;
        outfit.open.retain(|work| arrivals.iter().any(|it| it.work == *work));
        let is_there = self.mode == Mode::Deep && !arrivals.is_empty();
        Origin { outfit: is_there.then_some(outfit), ..self }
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
