//! How each work sounds, and what is said of it. Every sound is computed from the work's state.
//!
//! Each work has one file, which implements [`teller::Teller`] and has its [`teller::Guide`].

mod conduits;
mod contour;
mod gates;
mod loom;
mod sigils;
mod stage;
mod teller;
mod telling;
mod workshop;

pub(crate) use contour::whistle;
pub(crate) use teller::Prompt;
pub(crate) use telling::{Telling, guide, result, rules};
pub(crate) use workshop::provision;
