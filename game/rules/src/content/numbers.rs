//! The numbers that both modes share: the player, the monsters, battle, hearing and timing.

use serde::Deserialize;

use crate::ids::{Blow, Body};

#[derive(Clone, Debug, Deserialize)]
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

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Haul {
    pub good: u32,
    pub rich: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Hearing {
    pub monsters: u8,
    pub threats: u8,
    pub loot: u8,
    pub stairs_near: u8,
}

/// Milliseconds. The rules only draw pauses from these; whoever has a clock keeps them.
#[derive(Clone, Debug, Deserialize)]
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

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MonsterStats {
    pub hp: i32,
    pub attack: i32,
    pub gold: u32,
    pub body: Body,
    /// Moves round the player in a fight. Any other monster grapples.
    #[serde(default)]
    pub circles: bool,
    #[serde(default)]
    pub boss: bool,
    #[serde(default)]
    pub hunts: bool,
    #[serde(default)]
    pub sleeps: bool,
    /// Has no footsteps, and follows the player until a pulse finds it.
    #[serde(default)]
    pub stalks: bool,
    #[serde(default = "plain_blows")]
    pub blows: Vec<Blow>,
}

fn plain_blows() -> Vec<Blow> {
    vec![Blow::Plain]
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BattleRules {
    /// A boss is enraged at this share of its health, or less.
    pub enrage_percent: i32,
    /// What being enraged adds to its attack.
    pub enrage_attack: i32,
    /// A circler moves on its first turn, and then once in this many.
    pub circle_every: u32,
    /// How many blows count as the latest, when judging how well the player parries.
    pub latest_blows: usize,
}
