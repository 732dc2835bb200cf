//! What can be picked up.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Gold(u32),
    /// Gold from the trial of greed, which vanishes when the trial ends.
    Hoard(u32),
    Potion,
    Dagger,
    Armor,
    Blade,
    /// A relic, drawn when it is picked up.
    Relic,
}
