//! The rules of Echo Cavern: a [`Command`] goes into a [`Run`], and [`Event`]s or a [`Refusal`]
//! come out. Nothing here knows of clocks, sounds or files.
//!
//! [`Run::apply`] hands the command to the module of the run's [`Phase`], which checks it without
//! changing anything, executes it, and says what comes next. Only `run`, `queries`,
//! `restore` and `replay` know a whole run: every other module is given the parts that it needs.

mod battle;
mod blows;
mod cave;
mod cell_set;
mod command;
pub mod content;
mod deep;
mod event;
mod generate;
mod geometry;
mod grid;
mod hero;
mod ids;
mod item;
mod origin;
mod percent;
mod phase;
mod queries;
mod record;
mod replay;
mod restore;
mod rng;
mod room;
mod run;
mod secrets;
mod senses;
mod stored;
pub mod works;

pub use battle::Battle;
pub use cave::{Cave, Loot, Monster};
pub use command::{Answer, Command, Refusal};
pub use content::{Content, ContentError};
pub use deep::altar::{Altar, Offer};
pub use deep::fit::Need;
pub use deep::state::{Deep, Happening};
pub use event::{Defence, Ending, Event, Feat};
pub use geometry::{Dir, Pos, Side};
pub use grid::{Distances, Echo, Grid, Tile};
pub use ids::{
    Blow, Body, CaveEvent, Covenant, Family, Kind, Kit, Legacy, Mode, Passage, Provision, Rarity,
    Relic, Secret, Stance, Stuff, Work,
};
pub use item::Item;
pub use origin::{Origin, Outfit};
pub use phase::transition::Phase;
pub use replay::{Replay, ReplayError, Summary};
pub use rng::Mulberry32;
pub use room::Room;
pub use run::Run;
pub use senses::{Bearing, Lock};
