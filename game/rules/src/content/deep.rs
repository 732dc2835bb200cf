//! The Deep's data. Relics, covenants and events are all written with the same [`Rule`]s.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::floors::FloorPlan;
use super::rule::{Effect, Rule, Trigger};
use super::terms::Terms;
use crate::ids::{CaveEvent, Covenant, Family, Rarity, Relic};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DeepContent {
    pub max_relics: usize,
    pub max_covenants: usize,
    pub wake_range: u8,
    pub asleep_percent: u32,
    pub ambush_percent: i32,
    pub max_ward: i32,
    pub max_edge: i32,
    pub(crate) wounded_percent: i32,
    /// Floods and hoards land within this many steps, where the player will meet them.
    pub(crate) nearby_range: u8,
    pub(crate) hoard_piles: usize,
    pub daily_tier: u8,
    pub floors: Vec<FloorPlan>,
    pub tiers: Vec<Tier>,
    pub offers: Offers,
    pub relics: BTreeMap<Relic, RelicData>,
    pub covenants: BTreeMap<Covenant, CovenantData>,
    pub schedule: Schedule,
    pub events: BTreeMap<CaveEvent, EventData>,
    pub unlocks: Vec<Unlock>,
    /// Never offered or scheduled. An earlier version lists here what came after it.
    pub(crate) withheld: Vec<Unlockable>,
}

impl DeepContent {
    /// How many unlocks this much lifetime gold has opened.
    pub fn unlocked_by(&self, gold: u32) -> usize {
        self.unlocks.partition_point(|unlock| unlock.gold <= gold)
    }

    pub(crate) fn is_open(&self, thing: Unlockable, unlocked: usize) -> bool {
        !self.withheld.contains(&thing)
            && self.unlocks.iter().skip(unlocked).all(|unlock| unlock.opens != thing)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tier {
    pub hp_percent: i32,
    pub attack_percent: i32,
    /// More monsters on every floor.
    pub extra: usize,
    pub rests: Vec<u8>,
    pub rest_percent: i32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Offers {
    pub weights: BTreeMap<Rarity, u32>,
    pub pity: u32,
    pub no_repeat: usize,
    pub max_legendary: usize,
    pub lean_percent: u32,
    pub covenant_percent: u32,
    pub wager_percent: u32,
    pub wager_cost: i32,
    pub vigor_hp: i32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RelicData {
    pub family: Family,
    pub rarity: Rarity,
    /// Holding both of these turns them into this relic, which is never offered.
    pub evolves_from: Option<[Relic; 2]>,
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CovenantData {
    pub terms: Terms,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Schedule {
    pub gap: [u32; 2],
    pub warning: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Goal {
    pub on: Trigger,
    #[serde(rename = "do")]
    pub effects: Vec<Effect>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct EventData {
    pub steps: u32,
    /// Comes only while a monster other than a boss is left on the floor.
    pub needs_monsters: bool,
    pub start: Vec<Effect>,
    pub terms: Terms,
    pub rules: Vec<Rule>,
    pub goal: Option<Goal>,
    pub fail: Vec<Effect>,
}

impl EventData {
    /// Its effects at its start, in its rules, and for meeting its goal.
    pub(crate) fn promises(&self) -> impl Iterator<Item = &Effect> {
        let rules = self.rules.iter().flat_map(|rule| &rule.effects);
        let goal = self.goal.iter().flat_map(|goal| &goal.effects);
        self.start.iter().chain(rules).chain(goal)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unlockable {
    Relic(Relic),
    Covenant(Covenant),
    Event(CaveEvent),
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Unlock {
    pub gold: u32,
    pub opens: Unlockable,
}
