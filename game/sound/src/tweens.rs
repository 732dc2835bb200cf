//! Changes that take time, as kira is told of them.

use std::time::Duration;

use kira::Tween;

/// Long enough not to click, and short enough to sound like a cut.
pub const CUT: Duration = Duration::from_millis(25);

pub fn over(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}
