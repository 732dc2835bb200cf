//! The contents of `rules.yaml`: every number of the game.

mod deep;
mod load;
mod synergy;
mod validate;

use std::collections::BTreeMap;

use serde::Deserialize;

pub use deep::{
    Condition, CovenantData, DeepContent, Effect, EventData, Goal, Offers, RelicData, Rule,
    Schedule, Terms, Tier, Trigger, Unlock, Unlockable,
};
pub use load::ContentError;

use crate::{Blow, Body, Item, Kind, Legacy, Mode, Origin};

/// Only [`Content::builtin`] and [`Content::with_overrides`] make one, so it is always valid.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Content {
    pub player: Player,
    pub legacies: BTreeMap<Legacy, u32>,
    pub haul: Haul,
    pub hearing: Hearing,
    pub timing: Timing,
    monsters: BTreeMap<Kind, MonsterStats>,
    pub floors: Vec<FloorPlan>,
    pub deep: DeepContent,
}

impl Content {
    pub fn monster(&self, kind: Kind) -> &MonsterStats {
        &self.monsters[&kind]
    }

    pub fn floors_of(&self, mode: Mode) -> &[FloorPlan] {
        match mode {
            Mode::Classic => &self.floors,
            Mode::Deep => &self.deep.floors,
        }
    }

    pub(crate) fn tier(&self, origin: &Origin) -> Option<&Tier> {
        self.deep
            .tiers
            .get(usize::from(origin.tier).checked_sub(1)?)
            .filter(|_| origin.mode == Mode::Deep)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Player {
    pub max_hp: i32,
    pub attack: i32,
    pub kills_per_level: u32,
    pub dagger: i32,
    pub blade: i32,
    pub armor: i32,
    pub parry_percent: i32,
    pub potion_hp: i32,
    pub charm_hp: i32,
    pub vigor_hp: i32,
    pub legacy_weapon: i32,
    pub danger_percent: i32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Haul {
    pub good: u32,
    pub rich: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Hearing {
    pub monsters: u8,
    pub threats: u8,
    pub loot: u8,
    pub stairs_near: u8,
}

/// Milliseconds. The rules only draw pauses from these; whoever has a clock keeps them.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Timing {
    pub echo_delays: [u64; 4],
    pub echo_gains: [f32; 4],
    pub material: u64,
    pub sides: u64,
    pub pulse_cooldown: u64,
    pub pace: u64,
    pub window: u64,
    pub quick_window: u64,
    pub behind_bonus: u64,
    pub gentle_pause: [u32; 2],
    pub pause: [u32; 2],
    pub feint_gap: [u32; 2],
    pub second_blow: u32,
    pub tap_grace: u64,
    pub flee_guard: u64,
    pub wait_sound: u64,
    pub battle_prompt: u64,
    pub battle_earcon: u64,
    pub drill_prompt: u64,
    pub drill_repeat: u64,
    pub confusion_silence: u64,
    pub confusion_step: u64,
    pub descend: u64,
    pub settle_dead: u64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MonsterStats {
    pub hp: i32,
    pub attack: i32,
    pub gold: u32,
    pub body: Body,
    /// Moves round the player every second turn. Any other monster grapples.
    #[serde(default)]
    pub circles: bool,
    #[serde(default)]
    pub boss: bool,
    #[serde(default)]
    pub hunts: bool,
    #[serde(default)]
    pub sleeps: bool,
    #[serde(default = "plain_blows")]
    pub blows: Vec<Blow>,
}

fn plain_blows() -> Vec<Blow> {
    vec![Blow::Plain]
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct FloorPlan {
    pub size: i32,
    pub gold: u32,
    #[serde(default)]
    pub monsters: Vec<Kind>,
    #[serde(default)]
    pub draw: usize,
    #[serde(default)]
    pub pool: Vec<Kind>,
    pub item: Option<Item>,
    #[serde(default)]
    pub gentle: bool,
    /// Scales the monsters' health and attack in the Deep, on top of the tier.
    #[serde(default = "as_they_are")]
    pub might_percent: i32,
}

fn as_they_are() -> i32 {
    100
}
