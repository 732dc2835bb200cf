//! The second mode: noise, relics, covenants, cave events and the works.

pub(crate) mod altar;
mod effects;
pub(crate) mod fit;
pub(crate) mod noise;
pub(crate) mod offers;
pub(crate) mod reach;
pub(crate) mod reactions;
mod scheduler;
pub(crate) mod sonar;
mod stalkers;
pub(crate) mod state;
mod terrain;
pub(crate) mod triggers;
pub(crate) mod valley;
