//! winit's keys, mouse and touches as the game's input.

use cavern_play::{Gesture, Input, Key, Pointer};
use winit::dpi::PhysicalPosition;
use winit::event::{ElementState, KeyEvent, MouseButton, TouchPhase, WindowEvent};
use winit::keyboard::{self, KeyCode, ModifiersState, PhysicalKey};

use crate::typed_key::key_of;

#[derive(Default)]
pub struct Controls {
    modifiers: ModifiersState,
    /// Insert, Caps Lock or the number pad's 0 is down: the next key is the screen reader's.
    reader_key_down: bool,
    cursor: PhysicalPosition<f64>,
    dragging: bool,
    /// The finger that came down first. A second one makes it a tap with two fingers.
    finger: Option<u64>,
    /// Fingers that are down after such a tap, and mean nothing more.
    spent: Vec<u64>,
}

impl Controls {
    pub fn input(&mut self, event: &WindowEvent, scale: f64) -> Option<Input> {
        let logical = |at: PhysicalPosition<f64>| ((at.x / scale) as f32, (at.y / scale) as f32);
        let down = |(x, y)| Pointer::Down { x, y };
        let moved = |(x, y)| Pointer::Moved { x, y };
        let pointer = match event {
            // A synthetic press is a key that was already down when the focus came.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                return self.key(event);
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::Focused(false) => {
                let touching = self.dragging || self.finger.is_some();
                *self = Controls { cursor: self.cursor, ..Controls::default() };
                touching.then_some(Pointer::Cancelled)
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.cursor = *position;
                self.dragging.then(|| moved(logical(*position)))
            }
            WindowEvent::MouseInput { state, button: MouseButton::Left, .. }
                if self.finger.is_none() =>
            {
                let was_dragging = std::mem::replace(&mut self.dragging, state.is_pressed());
                if self.dragging {
                    Some(down(logical(self.cursor)))
                } else {
                    was_dragging.then_some(Pointer::Up)
                }
            }
            WindowEvent::Touch(touch) => {
                return self.touch(touch.id, touch.phase, logical(touch.location));
            }
            _ => None,
        };
        pointer.map(Input::Pointer)
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, (x, y): (f32, f32)) -> Option<Input> {
        let pointer = match phase {
            TouchPhase::Started if self.finger.is_some() || !self.spent.is_empty() => {
                let first = self.finger.take();
                self.spent.extend(first.into_iter().chain([id]));
                return first.map(|_| Input::Gesture(Gesture::TwoFingers));
            }
            TouchPhase::Started => {
                self.finger = Some(id);
                Pointer::Down { x, y }
            }
            TouchPhase::Ended | TouchPhase::Cancelled if self.finger != Some(id) => {
                self.spent.retain(|other| *other != id);
                return None;
            }
            TouchPhase::Moved => {
                self.finger.filter(|own| *own == id).map(|_| Pointer::Moved { x, y })?
            }
            TouchPhase::Ended => self.finger.take().map(|_| Pointer::Up)?,
            TouchPhase::Cancelled => self.finger.take().map(|_| Pointer::Cancelled)?,
        };
        Some(Input::Pointer(pointer))
    }

    fn key(&mut self, event: &KeyEvent) -> Option<Input> {
        let code = match event.physical_key {
            PhysicalKey::Code(code) => Some(code),
            PhysicalKey::Unidentified(_) => None,
        };
        if matches!(code, Some(KeyCode::Insert | KeyCode::CapsLock | KeyCode::Numpad0)) {
            // macOS reports Caps Lock as down for as long as its light is on.
            self.reader_key_down = event.state.is_pressed() && !cfg!(target_os = "macos");
            return None;
        }
        if event.state != ElementState::Pressed
            || event.repeat
            || self.reader_key_down
            || !self.modifiers.is_empty()
            || event.location == keyboard::KeyLocation::Numpad
        {
            return None;
        }
        if event.logical_key == keyboard::NamedKey::F2 {
            return Some(Input::RecordedVoice);
        }
        let typed = match &event.logical_key {
            keyboard::Key::Character(text) => text.chars().next(),
            _ => None,
        };
        // An on-screen keyboard may send a character from no key at all.
        let position = code.map_or(typed.and_then(key_of), position);
        (position.is_some() || typed.is_some() || is_spare(&event.logical_key))
            .then(|| Input::Key { position, label: typed.and_then(Key::from_char) })
    }
}

/// Whether a key that types nothing is still meant for the game, as a volume key is not.
fn is_spare(key: &keyboard::Key) -> bool {
    use keyboard::NamedKey::*;
    match key {
        keyboard::Key::Named(Delete | Home | End | PageUp | PageDown) => true,
        // F2 brings back the recorded voice, and F11 fills the screen.
        keyboard::Key::Named(F1 | F3 | F4 | F5 | F6 | F7 | F8 | F9 | F10 | F12) => true,
        other => matches!(other, keyboard::Key::Dead(_)),
    }
}

fn position(code: KeyCode) -> Option<Key> {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] = [
        KeyA, KeyB, KeyC, KeyD, KeyE, KeyF, KeyG, KeyH, KeyI, KeyJ, KeyK, KeyL, KeyM, KeyN, KeyO,
        KeyP, KeyQ, KeyR, KeyS, KeyT, KeyU, KeyV, KeyW, KeyX, KeyY, KeyZ,
    ];
    const DIGITS: [KeyCode; 10] =
        [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    match code {
        Space => Some(Key::Space),
        Enter => Some(Key::Enter),
        Escape => Some(Key::Escape),
        Backspace => Some(Key::Backspace),
        ArrowUp => Some(Key::Up),
        ArrowDown => Some(Key::Down),
        ArrowLeft => Some(Key::Left),
        ArrowRight => Some(Key::Right),
        _ => {
            let mut keys = LETTERS.into_iter().zip('a'..).chain(DIGITS.into_iter().zip('0'..));
            keys.find(|(key, _)| *key == code).and_then(|(_, typed)| Key::from_char(typed))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_of_the_game_is_at_the_place_of_its_name() {
        for key in Key::ALL {
            let name = match format!("{key:?}") {
                letter if letter.len() == 1 => format!("Key{letter}"),
                _ if [Key::Up, Key::Down, Key::Left, Key::Right].contains(key) => {
                    format!("Arrow{key:?}")
                }
                name => name,
            };
            let found = ALL_CODES.iter().filter(|code| position(**code) == Some(*key));
            assert_eq!(found.map(|code| format!("{code:?}")).collect::<Vec<_>>(), [name]);
        }
        assert_eq!([KeyCode::Tab, KeyCode::Numpad1].map(position), [None; 2]);
    }

    #[test]
    fn a_second_finger_opens_the_menu_once_and_neither_taps() {
        use TouchPhase::*;
        let mut controls = Controls::default();
        let touches = [
            (1, Started),
            (2, Started),
            (3, Started),
            (1, Moved),
            (1, Ended),
            (3, Ended),
            (2, Cancelled),
            (4, Started),
            (4, Ended),
        ];
        let inputs: Vec<Input> = touches
            .into_iter()
            .filter_map(|(id, phase)| controls.touch(id, phase, (0.0, 0.0)))
            .collect();
        let [down, up] = [Pointer::Down { x: 0.0, y: 0.0 }, Pointer::Up].map(Input::Pointer);
        assert_eq!(inputs, [down, Input::Gesture(Gesture::TwoFingers), down, up]);
    }

    #[rustfmt::skip]
    const ALL_CODES: [KeyCode; 44] = {
        use KeyCode::*;
        [
            Space, Enter, Escape, Backspace, ArrowUp, ArrowDown, ArrowLeft, ArrowRight,
            KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP,
            KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL,
            KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM,
            Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
        ]
    };
}
