//! What a player can do, on any device.

use serde::{Deserialize, Serialize};

use crate::Key;

/// The touch gestures that the game is designed around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Tap,
    /// Two taps that arrive together.
    Double,
    Hold,
    Up,
    Down,
    Left,
    Right,
}

/// What a gesture, key or button means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Tap,
    Hold,
    Up,
    Down,
    Left,
    Right,
    TurnLeft,
    TurnRight,
    Menu,
    /// Say the last line again.
    Repeat,
    /// Go one line further back through what was said.
    Earlier,
    /// Say the exact health and gold.
    Status,
}

/// A finger or the mouse, in logical pixels with y growing downward.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Down { x: f32, y: f32 },
    Moved { x: f32, y: f32 },
    Up,
    Cancelled,
}

/// One input. Prompts name the controls of whichever device sent the last one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    Gesture(Gesture),
    Pointer(Pointer),
    /// A fresh key press, never an auto-repeat.
    Key {
        /// The physical position, or `None` for a key that cannot be bound. Keys that belong to
        /// the screen reader or the system are not sent at all.
        position: Option<Key>,
        /// What the player's layout prints on that key, where known.
        label: Option<Key>,
    },
    /// A gamepad control. Prompts assume the south button taps, the east one holds, Start opens
    /// the menu and the D-pad swipes.
    Pad(Action),
}

/// The device whose controls the prompts name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Touch,
    Keyboard,
    Gamepad,
}

/// Something that happened to the computer. The game says so, and pauses where a player would
/// otherwise be fighting deaf or empty-handed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The save was damaged and its backup was loaded.
    SaveRestored,
    /// The save was damaged and no backup could be loaded.
    SaveLost,
    /// The save is from a newer version, so nothing will be written.
    SaveNewer,
    SaveFailed,
    /// A file that this game never read is in the way, so what it stores goes beside that file.
    KeptApart,
    /// A save has been written after [`Notice::SaveFailed`] or [`Notice::KeptApart`].
    SavingAgain,
    /// Another instance owns the data folder, so nothing will be written.
    SecondInstance,
    SettingsReset,
    /// The settings are from a newer version or cannot be opened, so they are left as they are.
    SettingsUnread,
    /// There was no audio device at launch.
    NoAudio,
    AudioLost,
    AudioBack,
    FocusLost,
    PadLost,
}
