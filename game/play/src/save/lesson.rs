//! How far the tutorial has come.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Lesson {
    Pulse,
    PulseAgain,
    Forward,
    Turn,
    Gold,
    Hold,
    /// The player is let loose in the tutorial's cave, to find the bat and fight it.
    Hunt,
    /// A turn whose side only the echo tells.
    Fork,
}
