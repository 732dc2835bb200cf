//! The gesture for each side.

use cavern_play::{Gesture, Side};

pub(crate) fn swipe(side: Side) -> Gesture {
    [Gesture::Up, Gesture::Right, Gesture::Down, Gesture::Left][side as usize]
}
