//! What the other threads tell the game's thread.

use std::sync::Arc;

use cavern_play::{Input, Notice};
use cavern_sound::Banks;

/// Something for the game to act on.
pub enum Event {
    Input(Input),
    /// A gamepad button that has no meaning.
    SpareButton,
    Notice(Notice),
    Focus(bool),
    /// Whether there is an audio device.
    Audible(bool),
    /// Whether a screen reader could read out lines.
    Reader(bool),
    Banks(Arc<Banks>),
    Quit,
}
