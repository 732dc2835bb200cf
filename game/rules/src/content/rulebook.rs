//! One version of the rules, and the way from it to the others.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

use serde::Deserialize;

use super::deep::DeepContent;
use super::floors::{FloorPlan, Generation};
use super::numbers::{BattleRules, Haul, Hearing, MonsterStats, Player, Timing};
use super::works::WorkRules;
use crate::ids::{Kind, Legacy, Mode};

/// The numbers of one version of the rules. It also holds every other version, so that a run can
/// find its own in any `Content`: read a run's numbers from `Run::rules`.
///
/// Only [`Content::builtin`], [`Content::with_overrides`] and [`Content::with_version`] make one,
/// so it is always valid.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Content {
    version: u32,
    pub player: Player,
    pub legacies: BTreeMap<Legacy, u32>,
    pub haul: Haul,
    pub hearing: Hearing,
    pub timing: Timing,
    pub(crate) battle: BattleRules,
    pub(super) monsters: BTreeMap<Kind, MonsterStats>,
    pub(crate) generation: Generation,
    pub floors: Vec<FloorPlan>,
    pub deep: DeepContent,
    pub works: WorkRules,
    #[serde(skip)]
    shelf: Shelf,
}

/// Every version. One that is lent out needs a shelf of its own, and a value cannot hold itself,
/// so each is copied from `originals` when it is first asked for.
#[derive(Clone, Default)]
struct Shelf {
    /// Oldest first. Their own shelves are empty.
    originals: Arc<[Content]>,
    lent: Vec<OnceLock<Content>>,
}

impl fmt::Debug for Shelf {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_list().entries(self.originals.iter().map(Content::version)).finish()
    }
}

impl Content {
    /// A copy of one of `originals` that holds them all.
    pub(super) fn holding(&self, originals: &Arc<[Content]>) -> Content {
        let lent = originals.iter().map(|_| OnceLock::new()).collect();
        Content { shelf: Shelf { originals: originals.clone(), lent }, ..self.clone() }
    }

    /// The version of these numbers, under which new runs start.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// Whether a run or a replay of this version can be played.
    pub fn knows_version(&self, version: u32) -> bool {
        self.at_version(version).version == version
    }

    pub(crate) fn newest_version(&self) -> u32 {
        self.shelf.originals.last().unwrap_or(self).version
    }

    /// The numbers of that version, or these if it is unknown.
    pub(crate) fn at_version(&self, version: u32) -> &Content {
        if version == self.version {
            return self;
        }
        let Shelf { originals, lent } = &self.shelf;
        let found = originals.iter().zip(lent).find(|(original, _)| original.version == version);
        found.map_or(self, |(original, lent)| lent.get_or_init(|| original.holding(originals)))
    }

    pub fn monster(&self, kind: Kind) -> &MonsterStats {
        &self.monsters[&kind]
    }

    pub fn floors_of(&self, mode: Mode) -> &[FloorPlan] {
        match mode {
            Mode::Classic => &self.floors,
            Mode::Deep => &self.deep.floors,
        }
    }
}
