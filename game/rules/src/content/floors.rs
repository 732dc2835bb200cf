//! What each floor holds, and how floors are laid out.

use std::collections::BTreeMap;

use serde::Deserialize;

use crate::ids::Kind;
use crate::item::Item;

#[derive(Clone, Debug, Deserialize)]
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
    #[serde(default = "unscaled")]
    pub might_percent: i32,
    /// The health of its keeper before scaling, where that is not the monster's own.
    pub(crate) keeper_hp: Option<i32>,
    /// No cell is a longer walk from the stairs than this.
    pub(crate) span: Option<u8>,
    #[serde(default)]
    pub(crate) pits: usize,
    /// What lies behind its hollow wall. With nothing, it has none.
    #[serde(default)]
    pub(crate) hidden: Vec<Item>,
}

pub(super) fn unscaled() -> i32 {
    100
}

/// `rules.yaml` explains each of these.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Generation {
    pub attempts: usize,
    pub rooms_by_size: BTreeMap<i32, usize>,
    pub min_rooms: usize,
    pub tries_per_room: usize,
    pub room_side: [u32; 2],
    pub across_first_percent: u32,
    pub size_per_door: usize,
    pub size_per_pool: usize,
    pub min_path_percent: usize,
    pub safe_steps: u8,
    pub on_path_percent: usize,
    pub path_spacing: usize,
    pub max_empty_steps: usize,
}
