//! Makes gestures of a finger or a mouse.

use super::action::Action;
use super::event::Pointer;
use crate::time::Millis;

const SWIPE_PIXELS: f32 = 30.0;
const HOLD: Millis = 500;
/// A hold that is kept this long, from its press, opens the menu.
const LONG_HOLD: Millis = 2000;

#[derive(Default)]
pub(crate) struct Recognizer {
    /// When and where the finger came down, until it has made its last gesture.
    down: Option<(Millis, f32, f32)>,
    has_held: bool,
}

impl Recognizer {
    /// Returns a gesture, and the time that it is judged by.
    pub fn feed(&mut self, now: Millis, pointer: Pointer) -> Option<(Action, Millis)> {
        match pointer {
            Pointer::Down { x, y } => {
                *self = Recognizer { down: Some((now, x, y)), has_held: false }
            }
            Pointer::Cancelled => self.down = None,
            Pointer::Up => {
                return self
                    .down
                    .take()
                    .filter(|_| !self.has_held)
                    .map(|(at, ..)| (Action::Tap, at));
            }
            Pointer::Moved { x, y } => {
                let (at, from_x, from_y) =
                    self.down.take_if(|(_, fx, fy)| (x - *fx).hypot(y - *fy) >= SWIPE_PIXELS)?;
                let (dx, dy) = (x - from_x, y - from_y);
                let action = match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
                    (true, true, _) => Action::Right,
                    (true, false, _) => Action::Left,
                    (false, _, true) => Action::Down,
                    (false, _, false) => Action::Up,
                };
                return (!self.has_held).then_some((action, at));
            }
        }
        None
    }

    /// The press that may still become a tap.
    pub fn pressed_at(&self) -> Option<Millis> {
        self.down.filter(|_| !self.has_held).map(|(at, ..)| at)
    }

    /// When keeping the finger down will next mean something.
    pub fn deadline(&self) -> Option<Millis> {
        self.down.map(|(at, ..)| at + if self.has_held { LONG_HOLD } else { HOLD })
    }

    /// Returns what the touch has just become: a hold, and later the menu.
    pub fn wake(&mut self, now: Millis) -> Option<Action> {
        self.deadline().filter(|due| *due <= now)?;
        if std::mem::replace(&mut self.has_held, true) {
            self.down = None;
            Some(Action::Menu)
        } else {
            Some(Action::Hold)
        }
    }
}
