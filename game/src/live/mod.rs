//! The game in real time. One thread runs it; input, decoding, the device and the disk each have
//! their own, so that none of them can hold up a sound.
//!
//! A window or a terminal sends it [`Event`]s and shows its [`Snapshot`]s. It knows neither.

mod background;
mod decoding;
mod device;
mod event;
mod format;
mod gamepad;
mod handover;
mod health;
mod host;
mod reader;
mod real_time;
mod snapshot;

pub use event::Event;
pub use real_time::Live;
pub use snapshot::Snapshot;
