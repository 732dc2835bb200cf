//! The whole game, played on a virtual clock with fixed cue lengths.

mod advice;
mod battle;
mod calls;
mod classic;
mod confusion;
mod deep;
mod every_line;
mod keys;
mod links;
mod listening;
mod matrix;
mod menu;
mod monkey;
mod page;
mod place;
mod properties;
mod readers;
mod resuming;
mod sitting;
mod stored;
mod touch;
mod transcripts;
mod tutorial;
mod valley;
mod view;
mod works;
