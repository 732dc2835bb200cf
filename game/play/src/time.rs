//! The game's unit of time.

/// Milliseconds since the game started.
pub type Millis = u64;
