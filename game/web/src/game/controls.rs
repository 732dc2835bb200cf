//! The browser's keys, buttons and touches as the game's input.

use cavern_front::Stick;
use cavern_play::{Action, Input, Key, Millis, Play, Pointer};

use super::request::Control;

/// The gamepad's logo button, which belongs to the system.
const HOME_BUTTON: usize = 16;

/// What a control asks of the game.
#[derive(Debug, PartialEq)]
pub enum Move {
    Input(Input),
    Button(Action),
    Choose(usize),
    /// A button that means nothing, and is answered all the same.
    Spare,
}

impl Move {
    pub fn of(control: Control, stick: &mut Stick) -> Option<Move> {
        let pointer = |pointer| Move::Input(Input::Pointer(pointer));
        let pad = |action| Move::Input(Input::Pad(action));
        Some(match control {
            Control::Down { x, y } => pointer(Pointer::Down { x, y }),
            Control::Move { x, y } => pointer(Pointer::Moved { x, y }),
            Control::Up => pointer(Pointer::Up),
            Control::Cancel => pointer(Pointer::Cancelled),
            Control::Key { code, key } => Move::Input(key_press(&code, &key)),
            Control::Button { action } => Move::Button(action),
            Control::Choose { index } => Move::Choose(index),
            Control::PadButton { index: HOME_BUTTON } => return None,
            Control::PadButton { index } => pad_action(index).map_or(Move::Spare, pad),
            Control::Stick { x, y } => pad(stick.moved(x, -y)?),
        })
    }

    pub fn is_touch(&self) -> bool {
        matches!(self, Move::Input(Input::Pointer(_)))
    }

    /// Whether it is something new, and not the rest of a touch.
    pub fn is_fresh(&self) -> bool {
        use Pointer::{Cancelled, Moved, Up};
        !matches!(self, Move::Input(Input::Pointer(Moved { .. } | Up | Cancelled)))
    }

    pub fn make(self, play: &mut Play, now: Millis) {
        match self {
            Move::Input(input) => play.input(now, input),
            Move::Button(action) => play.press_button(now, action),
            Move::Choose(index) => play.choose(now, index),
            Move::Spare => play.refuse_control(now),
        }
    }
}

fn key_press(code: &str, key: &str) -> Input {
    if key == "F2" {
        return Input::RecordedVoice;
    }
    let mut typed = key.chars();
    let label = typed.next().filter(|_| typed.next().is_none()).and_then(Key::from_char);
    // An on-screen keyboard or a screen reader may send a key from no place at all.
    let has_place = !matches!(code, "" | "Unidentified");
    let position = if has_place { named(code) } else { label.or_else(|| named(key)) };
    Input::Key { position, label }
}

/// The key with a name such as `KeyA`, `Digit7`, `ArrowUp` or `Space`.
fn named(code: &str) -> Option<Key> {
    let name = ["Key", "Digit", "Arrow"].iter().find_map(|kind| code.strip_prefix(kind));
    Key::ALL.iter().copied().find(|key| key.name().eq_ignore_ascii_case(name.unwrap_or(code)))
}

/// The same buttons as on the desktop, by their numbers in the standard layout.
fn pad_action(button: usize) -> Option<Action> {
    Some(match button {
        0 => Action::Tap,
        1 => Action::Hold,
        2 => Action::Repeat,
        3 => Action::Status,
        4 => Action::TurnLeft,
        5 => Action::TurnRight,
        8 => Action::Earlier,
        9 => Action::Menu,
        12 => Action::Up,
        13 => Action::Down,
        14 => Action::Left,
        15 => Action::Right,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_counts_by_its_place_and_is_named_by_what_it_types() {
        for (code, key, position, label) in [
            ("KeyW", "z", Some(Key::W), Some(Key::Z)),
            ("Digit7", "è", Some(Key::Digit7), None),
            ("ArrowUp", "ArrowUp", Some(Key::Up), None),
            ("Space", " ", Some(Key::Space), Some(Key::Space)),
            ("KeyH", "Process", Some(Key::H), None),
            ("Semicolon", "m", None, Some(Key::M)),
            ("", "h", Some(Key::H), Some(Key::H)),
            ("Unidentified", "Escape", Some(Key::Escape), None),
        ] {
            assert_eq!(key_press(code, key), Input::Key { position, label }, "{code} {key}");
        }
    }
}
