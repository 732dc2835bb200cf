//! What the page tells the game. `page/app/protocol.d.ts` has the same shapes.

use cavern_play::Action;
use serde::Deserialize;

use crate::visit::{Choices, Visit};

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Request {
    Start(Box<Start>),
    /// The sound is about to stop, or has stopped.
    Pause,
    Resume {
        choices: Choices,
        has_reader: bool,
        storage: Storage,
    },
    /// The player has turned to another window.
    FocusLost,
    PadLost,
    Control {
        control: Control,
    },
    /// How the last files to store have fared.
    Stored {
        storage: Storage,
    },
    /// The places in the catalog of the banks whose downloads have failed.
    Downloads {
        failed: Vec<usize>,
    },
    /// How a link has been passed on, where the system's own sheet has not.
    Shared {
        is_copied: bool,
    },
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Start {
    pub visit: Visit,
    pub entropy: u32,
    /// Days since 1970 in UTC.
    pub today: u32,
    pub device: StartedWith,
    /// Whether the player has shown that they can read the page, by eye or through a reader.
    pub has_reader: bool,
    pub storage: Storage,
    pub has_imported_save: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum StartedWith {
    #[default]
    Touch,
    Keyboard,
    Gamepad,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Storage {
    #[default]
    Working,
    /// It is forbidden or full.
    Refused,
    /// Another tab has the save.
    Taken,
}

/// Something that the player did, as the browser reports it.
#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Control {
    /// A finger or the mouse, in CSS pixels.
    Down {
        x: f32,
        y: f32,
    },
    Move {
        x: f32,
        y: f32,
    },
    Up,
    Cancel,
    /// The `code` and `key` of a keyboard event.
    Key {
        code: String,
        key: String,
    },
    /// One of the page's buttons, or a tap with two fingers.
    Button {
        action: Action,
    },
    /// A click on an item of the menu.
    Choose {
        index: usize,
    },
    /// A button of the standard gamepad layout.
    PadButton {
        index: usize,
    },
    /// The left stick, with `y` growing downward.
    Stick {
        x: f32,
        y: f32,
    },
}
