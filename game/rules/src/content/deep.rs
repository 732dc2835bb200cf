//! The Deep's data. Relics, covenants and events are all written with the same [`Rule`]s.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::FloorPlan;
use crate::{CaveEvent, Covenant, Family, Item, Rarity, Relic};

#[derive(Debug, Deserialize)]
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
    pub daily_tier: u8,
    pub floors: Vec<FloorPlan>,
    pub tiers: Vec<Tier>,
    pub offers: Offers,
    pub relics: BTreeMap<Relic, RelicData>,
    pub covenants: BTreeMap<Covenant, CovenantData>,
    pub schedule: Schedule,
    pub events: BTreeMap<CaveEvent, EventData>,
    pub unlocks: Vec<Unlock>,
}

impl DeepContent {
    /// How many unlocks this much lifetime gold has opened.
    pub fn unlocked_by(&self, gold: u32) -> usize {
        self.unlocks.partition_point(|unlock| unlock.gold <= gold)
    }

    pub(crate) fn is_open(&self, thing: Unlockable, unlocked: usize) -> bool {
        self.unlocks.iter().skip(unlocked).all(|unlock| unlock.opens != thing)
    }
}

#[derive(Debug, Deserialize)]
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

#[derive(Debug, Deserialize)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Trigger {
    Pulse,
    /// A step with no pulse since the step before.
    QuietStep,
    BackStep,
    Wade,
    /// Picking up gold from the trial of greed.
    Hoard,
    Encounter,
    Ambush,
    Swing,
    Parry,
    Dodge,
    Hurt,
    WardHit,
    Kill,
    Mark,
    Riposte,
    Stun,
    Lull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Condition {
    Marked,
    Ambushed,
    Warded,
    /// At half health or less.
    Wounded,
    ByRiposte,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Effect {
    /// Marks the foe.
    Mark,
    /// Marks the monsters within this many steps.
    MarkNear(u8),
    Shock(i32),
    Riposte(i32),
    /// The foe loses its next turn.
    Stun,
    /// Takes this much damage in the player's place.
    Ward(i32),
    /// Adds to the next swing.
    Edge(i32),
    Heal(i32),
    /// Costs health, but never the last point.
    Bleed(i32),
    Gold(u32),
    /// Puts the monsters within this many steps to sleep, except bosses.
    Lull(u8),
    Wake(u8),
    /// No monster hears this pulse.
    Muffle,
    /// Draws hunters and wakes sleepers as a pulse does.
    Noise,
    Relic,
    /// Turns this many cells to stone, where that cuts nothing off.
    Collapse(usize),
    Flood(usize),
    /// Drops three piles of this much gold nearby.
    Scatter(u32),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Rule {
    pub on: Trigger,
    #[serde(rename = "if")]
    pub condition: Option<Condition>,
    pub every: Option<u32>,
    #[serde(rename = "do")]
    pub effects: Vec<Effect>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RelicData {
    pub family: Family,
    pub rarity: Rarity,
    /// Holding both of these turns them into this relic, which is never offered.
    pub evolves_from: Option<[Relic; 2]>,
    pub rules: Vec<Rule>,
}

/// Standing changes to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Terms {
    pub damage_percent: i32,
    pub max_hp_percent: i32,
    pub window_percent: i32,
    /// Pulses allowed on a floor.
    pub pulses: Option<u32>,
    pub perfect_parry: bool,
    pub no_flight: bool,
    pub must_clear: bool,
    pub no_potions: bool,
    pub no_gold: bool,
    pub no_gear: bool,
    /// Every monster but a boss is awake and hunts.
    pub all_hunt: bool,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            damage_percent: 100,
            max_hp_percent: 100,
            window_percent: 100,
            pulses: None,
            perfect_parry: false,
            no_flight: false,
            must_clear: false,
            no_potions: false,
            no_gold: false,
            no_gear: false,
            all_hunt: false,
        }
    }
}

impl Terms {
    /// Whether an item does nothing under these terms.
    pub fn voids(&self, item: Item) -> bool {
        match item {
            Item::Gold(_) | Item::Hoard(_) => self.no_gold,
            Item::Potion => self.no_potions,
            Item::Dagger | Item::Blade | Item::Armor => self.no_gear,
        }
    }

    pub(crate) fn and(self, other: &Terms) -> Terms {
        use crate::run::percent;
        Terms {
            damage_percent: percent(self.damage_percent, other.damage_percent),
            max_hp_percent: percent(self.max_hp_percent, other.max_hp_percent),
            window_percent: percent(self.window_percent, other.window_percent),
            pulses: self.pulses.into_iter().chain(other.pulses).min(),
            perfect_parry: self.perfect_parry || other.perfect_parry,
            no_flight: self.no_flight || other.no_flight,
            must_clear: self.must_clear || other.must_clear,
            no_potions: self.no_potions || other.no_potions,
            no_gold: self.no_gold || other.no_gold,
            no_gear: self.no_gear || other.no_gear,
            all_hunt: self.all_hunt || other.all_hunt,
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CovenantData {
    pub terms: Terms,
    #[serde(default)]
    pub rules: Vec<Rule>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Schedule {
    pub gap: [u32; 2],
    pub warning: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Goal {
    pub on: Trigger,
    #[serde(rename = "do")]
    pub effects: Vec<Effect>,
}

#[derive(Debug, Default, Deserialize)]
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
    /// Whether it has such an effect at its start, in a rule, or for meeting its goal.
    pub(crate) fn promises(&self, is_it: impl Fn(&Effect) -> bool) -> bool {
        let rules = self.rules.iter().flat_map(|rule| &rule.effects);
        let goal = self.goal.iter().flat_map(|goal| &goal.effects);
        self.start.iter().chain(rules).chain(goal).any(is_it)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unlockable {
    Relic(Relic),
    Covenant(Covenant),
    Event(CaveEvent),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Unlock {
    pub gold: u32,
    pub opens: Unlockable,
}
