//! Pieces with a state and a clock of their own, which screens are made of.

pub(crate) mod aids;
pub(crate) mod bench;
mod confusion;
pub(crate) mod demonstration;
mod heartbeat;
pub(crate) mod place_lessons;
mod players_turn;
mod sonar;
mod surroundings;
mod threat;

pub(crate) use confusion::{Confusion, Level};
pub(crate) use heartbeat::Heartbeat;
pub(crate) use players_turn::{PlayersTurn, ring_weak_side};
pub(crate) use sonar::Sonar;
pub(crate) use surroundings::Surroundings;
pub(crate) use threat::{Stage, Threat};
