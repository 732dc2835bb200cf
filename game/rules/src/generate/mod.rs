//! Makes caves: a floor from its seed, and the fixed caves of the tutorial and of practice.

pub(crate) mod floor;
mod hide;
mod layout;
mod populate;
pub(crate) mod staged;
