//! The numbers of the six works. `rules.yaml` explains each.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::deep::Unlockable;
use crate::ids::{Passage, Provision, Stuff, Work};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WorkRules {
    /// In the order in which they come. With none, no run has a work.
    pub arrivals: Vec<Arrival>,
    brings: BTreeMap<Work, Vec<Unlockable>>,
    pub aids: Aids,
    pub(crate) auto_percent: u32,
    pub(crate) well_percent: u32,
    pub chamber_range: u8,
    pub(crate) most_stability: u8,
    pub(crate) steadying: f64,
    pub conduits: ConduitRules,
    pub gates: GateRules,
    pub contour: ContourRules,
    pub(crate) sigils: SigilRules,
    pub loom: LoomRules,
    pub workshop: WorkshopRules,
}

impl WorkRules {
    /// What divides debt, a howl's excess and turbulence.
    pub(crate) fn steadiness(&self, stability: u8) -> f64 {
        1.0 + self.steadying * f64::from(stability)
    }

    /// Whether `thing` may be drawn in a run that has these works.
    pub(crate) fn allows(&self, thing: Unlockable, open: &[Work]) -> bool {
        self.brings.iter().all(|(work, things)| open.contains(work) || !things.contains(&thing))
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Arrival {
    pub work: Work,
    /// The finished runs of the Deep after which it is there.
    pub runs: u32,
}

/// How often a work must have been finished by hand to bring each aid.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Aids {
    pub hint: u32,
    pub kept: u32,
    pub auto: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ConduitRules {
    pub(crate) floors: Vec<u8>,
    pub(crate) stones: [u32; 2],
    pub(crate) gap: [u32; 2],
    pub boosts: Vec<u16>,
    pub keep: f64,
    pub(crate) length_bonus: f64,
    pub(crate) sharpness: f64,
    pub(crate) howl: f64,
    pub(crate) least_best: u32,
    pub(crate) altar_price: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct GateRules {
    pub(crate) stairs: [u32; 2],
    pub drift: u32,
    pub(crate) gust: u32,
    pub(crate) centres: [u32; 2],
    pub(crate) window: [u32; 2],
    /// Smallest first.
    pub prizes: [u32; 3],
    pub bonus: f64,
    pub sigma: f64,
    pub(crate) debt: f64,
    pub(crate) debt_cost: f64,
    pub wait_cost: f64,
    pub(crate) floors: BTreeMap<Passage, Below>,
}

/// What a gate does to the floor below it.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Below {
    pub heal: i32,
    pub gold: i32,
    pub vigor: i32,
    pub ward: i32,
    pub sleeps: bool,
    pub relic: bool,
    pub hp_percent: Option<i32>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct ContourRules {
    pub ink: u8,
    pub(crate) fade: f64,
    pub(crate) least_best: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SigilRules {
    pub floors: Vec<u8>,
    pub pillars: [u32; 2],
    pub steps: [u32; 2],
    pub per_loop: u32,
    pub per_pillar: u32,
    pub large_bays: u32,
    pub burst: i32,
    pub burst_steps: u32,
    pub cave_steps: usize,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct LoomRules {
    pub(crate) sizes: Vec<LoomSize>,
    pub inlets: Vec<u8>,
    pub capacity: f64,
    pub(crate) shuttle: f64,
    pub(crate) nozzle: f64,
    pub(crate) resistance: f64,
    pub(crate) calm: f64,
    pub(crate) alpha: f64,
    pub(crate) turbulence: f64,
    pub(crate) threads: f64,
}

impl LoomRules {
    /// How many pieces a loom of this size takes.
    pub fn pieces(&self, size: i32) -> Option<u8> {
        self.sizes.iter().find(|it| i32::from(it.size) == size).map(|it| it.pieces)
    }
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LoomSize {
    pub runs: u32,
    pub size: u8,
    pub pieces: u8,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WorkshopRules {
    /// How much of each makes a drop.
    pub per_drop: BTreeMap<Stuff, u32>,
    pub(crate) most_stock: u8,
    pub(crate) capacity: [u32; 2],
    pub(crate) delay: [u32; 2],
    pub(crate) loss: [u32; 2],
    pub(crate) rooms: Vec<u8>,
    pub(crate) per_arrival: f64,
    pub(crate) patience: f64,
    pub(crate) debt: u8,
    pub(crate) stations: BTreeMap<Provision, Station>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Station {
    pub takes: Vec<Stuff>,
    pub price: u32,
}
