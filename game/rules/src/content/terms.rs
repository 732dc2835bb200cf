//! What a covenant or a cave event changes for as long as it lasts.

use serde::Deserialize;

use crate::item::Item;
use crate::percent::percent;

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
            Item::Relic => false,
        }
    }

    pub(crate) fn and(self, other: &Terms) -> Terms {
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
