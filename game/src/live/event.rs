//! What the other threads tell the game's thread.

use std::sync::Arc;

use cavern_play::{Input, Notice};
use cavern_sound::Banks;
use cavern_system::Reach;
use cues::Line;

/// Something for the game to act on.
pub enum Event {
    Input(Input),
    /// A gamepad button that has no meaning.
    SpareButton,
    /// A screen reader's click on an item of the menu's page with this title.
    Click {
        page: Line,
        index: usize,
    },
    Notice(Notice),
    Focus(bool),
    /// Whether there is an audio device.
    Audible(bool),
    /// The audio device that has just been opened has no left and right.
    OneChannel,
    /// A screen reader has come or gone, as the link with this number has found.
    Reader {
        link: u32,
        reach: Option<Reach>,
    },
    /// Whether what the window announces, or the terminal prints, can reach a screen reader.
    CanAnnounce(bool),
    Banks(Arc<Banks>),
    Quit,
}
