//! What a floor of the Deep hides. None of it is in the grid until it is opened, so no echo,
//! footstep or direction gives it away.

use serde::{Deserialize, Serialize};

use crate::geometry::Pos;
use crate::item::Item;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Secrets {
    /// Pits under a crust that looks like plain floor.
    pub pits: Vec<Pos>,
    pub hollow: Option<Hollow>,
}

impl Secrets {
    pub fn is_empty(&self) -> bool {
        self.pits.is_empty() && self.hollow.is_none()
    }

    /// Whether nothing else may be put in this cell.
    pub fn reserves(&self, pos: Pos) -> bool {
        self.pits.contains(&pos) || self.hollow.as_ref().is_some_and(|hollow| hollow.porch == pos)
    }

    pub fn is_beside_pit(&self, pos: Pos) -> bool {
        pos.neighbours().iter().any(|next| self.pits.contains(next))
    }

    pub fn found_hollow(&self) -> Option<&Hollow> {
        self.hollow.as_ref().filter(|hollow| hollow.is_found)
    }
}

/// A thin wall with a room behind it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Hollow {
    /// The one open cell beside the wall.
    pub porch: Pos,
    pub wall: Pos,
    /// Nearest the wall first. The loot lies in its cells in this order.
    pub room: Vec<Pos>,
    pub loot: Vec<Item>,
    /// Until a pulse has cracked it, it is stone like any other.
    pub is_found: bool,
}
