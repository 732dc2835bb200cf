//! The rules of Echo Cavern: a [`Command`] goes into a [`Run`], and [`Event`]s or a [`Refusal`]
//! come out. Nothing here knows of clocks, sounds or files.

mod battle;
mod cave;
mod command;
pub mod content;
mod deep;
mod event;
mod explore;
mod generate;
mod geometry;
mod grid;
mod ids;
mod parries;
mod populate;
mod replay;
mod restore;
mod rng;
mod run;
mod senses;

pub use battle::Battle;
pub use cave::{Cave, Item, Loot, Monster};
pub use command::{Answer, Command, Refusal};
pub use content::{Content, ContentError};
pub use deep::{Altar, Deep, Happening, Offer};
pub use event::{Defence, Event, Feat};
pub use geometry::{Dir, Pos, Side};
pub use grid::{Distances, Echo, Grid, Tile};
pub use ids::{Blow, Body, CaveEvent, Covenant, Family, Kind, Legacy, Mode, Rarity, Relic};
pub use replay::{Replay, ReplayError, Summary};
pub use rng::Mulberry32;
pub use run::{Ending, Origin, Run};
pub use senses::{Bearing, Lock};
