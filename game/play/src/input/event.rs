//! What a player can do, on any device.

use super::action::Action;
use super::keys::Key;

/// The touch gestures, which are enough to play the whole game.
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
    /// A tap with two fingers, which opens the menu.
    TwoFingers,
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
    /// F2, which takes the lines back from a screen reader. It works on every screen and cannot be
    /// rebound, since it is for a player who hears no menu.
    RecordedVoice,
}

/// The device whose controls the prompts name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Touch,
    Keyboard,
    Gamepad,
}
