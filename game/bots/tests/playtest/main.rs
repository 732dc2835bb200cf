//! The whole game, played on a virtual clock with fixed cue lengths.

mod advice;
mod balance;
mod battle;
mod confusion;
mod deep;
mod design;
mod every_line;
mod matrix;
mod menu;
mod monkey;
mod properties;
mod resuming;
mod sitting;
mod stored;
mod transcripts;
