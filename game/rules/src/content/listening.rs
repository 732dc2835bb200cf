//! The numbers of the pulse in the Deep: what it finds, what it costs, and how keepers test it.
//! `rules.yaml` explains each.

use serde::Deserialize;

use crate::ids::{Blow, Stance};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SecretRules {
    pub pulse_range: u8,
    pub stalk_range: u8,
    pub pit_percent: i32,
    pub pounce_percent: i32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Roof {
    /// With 0, no pulse strains the roof.
    pub strain: u32,
    pub bears: u32,
    pub rocks_percent: i32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Sounding {
    /// With 0, no foe can be sounded.
    pub strikes: u32,
    pub weak_percent: i32,
    pub shell_percent: i32,
    pub seek_ms: u32,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeeperPhase {
    pub from_percent: i32,
    pub stance: Stance,
    pub attack: i32,
    pub blows: Vec<Blow>,
}
