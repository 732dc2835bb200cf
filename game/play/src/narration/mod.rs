//! What there is to say and to play. Everything here only reads, and returns lines or a script.

pub(crate) mod calls;
pub(crate) mod carried;
pub(crate) mod echo;
pub(crate) mod ending;
mod events;
pub(crate) mod help;
pub(crate) mod notices;
mod script;
pub(crate) mod valley;
pub(crate) mod works;

pub(crate) use events::{Before, narrate};
pub(crate) use script::{Direction, Script};
