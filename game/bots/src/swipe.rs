//! The gesture for each side, and for each move of a work.

use cavern_play::{Gesture, Side};
use cavern_rules::works::Move;

pub(crate) fn swipe(side: Side) -> Gesture {
    [Gesture::Up, Gesture::Right, Gesture::Down, Gesture::Left][side as usize]
}

pub fn gesture(made: Move) -> Gesture {
    if let Move::Swipe(side) = made { swipe(side) } else { Gesture::Tap }
}
