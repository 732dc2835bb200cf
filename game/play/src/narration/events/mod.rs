//! Turns the events of a command into what is heard.

mod deep;
mod fighting;
mod narrator;
mod story;
mod valley;
mod walking;

pub(crate) use story::{Before, narrate};
