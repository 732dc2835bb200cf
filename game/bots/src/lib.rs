//! Bots that play Echo Cavern. [`Bot`] hears cues and their times and never sees the state, so
//! whatever it cannot do, the game is withholding from a player too.

mod bot;
mod chart;
mod chooser;
mod earshot;
mod fighter;
mod habits;
mod heard;
mod pace;
mod plan;
mod pulser;
mod sighted;
mod skill;
mod survey;
mod swipe;
mod tally;
mod trial;
mod walker;
mod work_survey;
mod works;

pub use bot::Bot;
pub use cavern_rules::Family;
pub use habits::{Habits, Pulses, Works};
pub use heard::Heard;
pub use plan::Plan;
pub use sighted::{next_command, play_sighted};
pub use skill::Skill;
pub use survey::{Survey, Venture};
pub use swipe::gesture;
pub use tally::Tally;
pub use trial::{Trial, play_out};
pub use work_survey::WorkTally;
