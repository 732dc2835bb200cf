//! The spoken menu: right and left choose, a tap confirms, and down goes back.

mod navigation;
mod options;
mod pages;
mod samples;

pub(super) use navigation::open;
