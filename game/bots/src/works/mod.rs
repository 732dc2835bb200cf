//! A bot that does the works by ear, and ways of playing them that do not listen.
//!
//! Each work has a planner in a file of its own. It builds a picture of the instance from what it
//! hears, and knows the rules as a practised player does.

mod blind;
mod conduits;
mod contour;
mod ear;
mod gates;
mod loom;
mod planner;
mod sigils;
mod worker;
mod workshop;

pub(crate) use blind::{random_share, recipe_share};
pub(crate) use worker::Worker;
