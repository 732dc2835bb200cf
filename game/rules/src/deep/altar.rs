//! The three offers that wait at each stairs.

use serde::{Deserialize, Serialize};

use crate::geometry::Side;
use crate::ids::{Covenant, Relic};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offer {
    Relic(Relic),
    Potion,
    /// More health for the rest of the run.
    Vigor,
    Covenant(Covenant),
    /// A rare relic, or a wound.
    Wager,
}

impl Offer {
    pub fn is_gamble(self) -> bool {
        matches!(self, Offer::Covenant(_) | Offer::Wager)
    }
}

/// Two safe offers and a gamble: to the left, ahead and to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Altar(pub [Offer; 3]);

impl Altar {
    pub const SIDES: [Side; 3] = [Side::Left, Side::Front, Side::Right];

    pub fn on(&self, side: Side) -> Option<Offer> {
        Altar::SIDES.iter().position(|known| *known == side).map(|index| self.0[index])
    }
}
