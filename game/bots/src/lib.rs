//! Bots that play Echo Cavern. [`Bot`] hears cues and their times and never sees the state, so
//! whatever it cannot do, the game is withholding from a player too.

mod bot;
mod chart;
mod chooser;
mod fighter;
mod heard;
mod plan;
mod sighted;
mod survey;
mod trial;
mod walker;

use cavern_play::{Gesture, Millis};
use cavern_rules::Side;

pub use bot::Bot;
pub use cavern_rules::Family;
pub use heard::Heard;
pub use plan::Plan;
pub use sighted::{next_command, play_sighted};
pub use survey::{Survey, Tally, Venture};
pub use trial::{Trial, play_out};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Novice,
    Average,
    Expert,
    /// Faces every foe, but taps this many milliseconds apart without listening for the wind-up.
    Beat(Millis),
}

impl Skill {
    /// How many in a hundred blows it answers rightly, and of circling foes it turns to in time.
    fn percents(self) -> (u32, u32) {
        match self {
            Skill::Novice => (40, 50),
            Skill::Average => (70, 75),
            Skill::Expert => (95, 95),
            Skill::Beat(_) => (0, 100),
        }
    }

    fn period(self) -> Option<Millis> {
        match self {
            Skill::Beat(period) => Some(period.max(1)),
            _ => None,
        }
    }
}

fn swipe(side: Side) -> Gesture {
    [Gesture::Up, Gesture::Right, Gesture::Down, Gesture::Left][side as usize]
}
