//! Makes gestures of a finger or a mouse.

use super::action::Action;
use super::event::Pointer;
use crate::time::Millis;

const SWIPE_PIXELS: f32 = 30.0;
const HOLD: Millis = 500;

/// The touch that has not yet become a gesture.
#[derive(Default)]
pub(crate) struct Recognizer(Option<(Millis, f32, f32)>);

impl Recognizer {
    /// Returns a gesture, and the time that it is judged by.
    pub fn feed(&mut self, now: Millis, pointer: Pointer) -> Option<(Action, Millis)> {
        match pointer {
            Pointer::Down { x, y } => self.0 = Some((now, x, y)),
            Pointer::Cancelled => self.0 = None,
            Pointer::Up => return self.0.take().map(|(at, ..)| (Action::Tap, at)),
            Pointer::Moved { x, y } => {
                let (at, from_x, from_y) =
                    self.0.take_if(|(_, fx, fy)| (x - *fx).hypot(y - *fy) >= SWIPE_PIXELS)?;
                let (dx, dy) = (x - from_x, y - from_y);
                let action = match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
                    (true, true, _) => Action::Right,
                    (true, false, _) => Action::Left,
                    (false, _, true) => Action::Down,
                    (false, _, false) => Action::Up,
                };
                return Some((action, at));
            }
        }
        None
    }

    pub fn pressed_at(&self) -> Option<Millis> {
        self.0.map(|(at, ..)| at)
    }

    pub fn hold_at(&self) -> Option<Millis> {
        self.pressed_at().map(|at| at + HOLD)
    }

    /// Returns whether the touch has just become a hold.
    pub fn holds(&mut self, now: Millis) -> bool {
        self.0.take_if(|(at, ..)| *at + HOLD <= now).is_some()
    }
}
