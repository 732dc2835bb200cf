//! What the player means, whatever they hold.

use serde::{Deserialize, Serialize};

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
