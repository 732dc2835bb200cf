//! The Deep's data. Relics, covenants and events are all written with the same [`Rule`]s.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::floors::{FloorPlan, unscaled};
use super::listening::{KeeperPhase, Roof, SecretRules, Sounding};
use super::rule::{Effect, Rule, Trigger};
use super::terms::Terms;
use crate::ids::{CaveEvent, Covenant, Family, Kind, Kit, Rarity, Relic};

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
    /// What a mark adds to each swing.
    pub mark_damage: i32,
    pub(crate) secrets: SecretRules,
    pub(crate) roof: Roof,
    pub(crate) sounding: Sounding,
    pub(crate) keepers: BTreeMap<Kind, Vec<KeeperPhase>>,
    pub floors: Vec<FloorPlan>,
    pub tiers: Vec<Tier>,
    pub offers: Offers,
    pub relics: BTreeMap<Relic, RelicData>,
    pub covenants: BTreeMap<Covenant, CovenantData>,
    pub schedule: Schedule,
    pub events: BTreeMap<CaveEvent, EventData>,
    pub unlocks: Vec<Unlock>,
    /// Up to this many finished runs, one that has earned no unlock is given the next.
    pub gift_runs: u32,
    /// The ways to start, in the order in which they open.
    pub kits: Vec<KitData>,
    /// Never offered or scheduled. An earlier version lists here what came after it.
    pub(crate) withheld: Vec<Unlockable>,
}

impl DeepContent {
    /// How many unlocks this much lifetime gold has opened.
    pub fn unlocked_by(&self, gold: u32) -> usize {
        self.unlocks.partition_point(|unlock| unlock.gold <= gold)
    }

    /// Whether a pulse in a fight finds the foe's weak side.
    pub fn has_sounding(&self) -> bool {
        self.sounding.strikes > 0
    }

    pub fn kit(&self, kit: Kit) -> Option<&KitData> {
        self.kits.iter().find(|data| data.kit == kit)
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
    #[serde(default = "unscaled")]
    pub(crate) keeper_percent: i32,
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
    /// Whether a relic is drawn only if it could fire with what the player holds.
    pub(crate) only_live: bool,
    /// What declining all three gives. With neither, they cannot be declined.
    pub(crate) decline_hp: i32,
    pub(crate) decline_gold: u32,
}

impl Offers {
    pub fn can_be_declined(&self) -> bool {
        self.decline_hp > 0 || self.decline_gold > 0
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct KitData {
    pub kit: Kit,
    /// The finished runs that open it.
    pub runs: u32,
    pub relics: Vec<Relic>,
    pub terms: Terms,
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
    /// Whether an event goes on below the stairs.
    pub(crate) follows_down: bool,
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
    /// Comes only while the floor has a chamber whose work is still to do.
    pub(crate) needs_chamber: bool,
    pub start: Vec<Effect>,
    /// What it does to a floor that it follows the player to.
    pub(crate) arrive: Vec<Effect>,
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
