//! Turns requests for sound into timed outputs.

mod durations;
mod echo;
mod effects;
mod sound;
mod speech;

pub use durations::{Durations, FixedDurations};
pub(crate) use echo::EchoPart;
pub use echo::EchoView;
pub use effects::is_foreground;
pub(crate) use effects::{Effect, Group, in_hundredths};
pub(crate) use sound::{Audio, Sound};
pub(crate) use speech::{Scope, Speech};
