//! Keys, their spoken names, and what they are bound to.

use std::collections::BTreeMap;

use cues::Line;
use serde::{Deserialize, Serialize};

use crate::Action;

macro_rules! keys {
    ($($key:ident $name:literal $line:ident,)*) => {
        /// A key that can be bound, named for its place on a US keyboard. Modifiers, Insert, Caps
        /// Lock, Tab and the number pad are missing on purpose: screen readers use them.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub enum Key {
            $(#[serde(rename = $name)] $key,)*
        }

        impl Key {
            pub const ALL: &[Key] = &[$(Key::$key,)*];

            /// The key's name in the settings file: `space`, `up`, `a`, `7`.
            pub fn name(self) -> &'static str {
                match self { $(Key::$key => $name,)* }
            }

            pub(crate) fn line(self) -> Line {
                match self { $(Key::$key => Line::$line,)* }
            }
        }
    };
}

keys! {
    Space "space" PressSpace, Enter "enter" PressEnter, Escape "escape" PressEscape,
    Backspace "backspace" PressBackspace,
    Up "up" PressUp, Down "down" PressDown, Left "left" PressLeft, Right "right" PressRight,
    A "a" PressA, B "b" PressB, C "c" PressC, D "d" PressD, E "e" PressE, F "f" PressF,
    G "g" PressG, H "h" PressH, I "i" PressI, J "j" PressJ, K "k" PressK, L "l" PressL,
    M "m" PressM, N "n" PressN, O "o" PressO, P "p" PressP, Q "q" PressQ, R "r" PressR,
    S "s" PressS, T "t" PressT, U "u" PressU, V "v" PressV, W "w" PressW, X "x" PressX,
    Y "y" PressY, Z "z" PressZ,
    Digit0 "0" Press0, Digit1 "1" Press1, Digit2 "2" Press2, Digit3 "3" Press3, Digit4 "4" Press4,
    Digit5 "5" Press5, Digit6 "6" Press6, Digit7 "7" Press7, Digit8 "8" Press8, Digit9 "9" Press9,
}

impl Key {
    /// The key that types a space, a letter in either case, or a digit.
    pub fn from_char(typed: char) -> Option<Key> {
        if typed == ' ' {
            return Some(Key::Space);
        }
        let name = typed.to_ascii_lowercase().to_string();
        Key::ALL.iter().copied().find(|key| key.name() == name)
    }
}

const DEFAULTS: [(Action, Key); 11] = [
    (Action::Tap, Key::Space),
    (Action::Hold, Key::H),
    (Action::Up, Key::Up),
    (Action::Down, Key::Down),
    (Action::Left, Key::Left),
    (Action::Right, Key::Right),
    (Action::TurnLeft, Key::Q),
    (Action::TurnRight, Key::E),
    (Action::Repeat, Key::R),
    (Action::Earlier, Key::B),
    (Action::Status, Key::I),
];

/// Second keys, which work until the player binds them to something else.
const SPARES: [(Action, Key); 5] = [
    (Action::Tap, Key::Enter),
    (Action::Up, Key::W),
    (Action::Down, Key::S),
    (Action::Left, Key::A),
    (Action::Right, Key::D),
];

/// The key for each action. Escape always opens the menu, so no remapping can lock a player out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    /// Only the actions that are off their default key.
    remapped: BTreeMap<Action, Key>,
    /// What is printed on a key, where the player's layout differs from the US one.
    labels: BTreeMap<Key, Key>,
}

impl Bindings {
    /// The physical key that prompts name for an action.
    pub fn key(&self, action: Action) -> Key {
        let default = DEFAULTS.iter().find(|(bound, _)| *bound == action).map(|(_, key)| key);
        self.remapped.get(&action).or(default).copied().unwrap_or(Key::Escape)
    }

    /// What is printed on the key for an action.
    pub fn label(&self, action: Action) -> Key {
        let key = self.key(action);
        self.labels.get(&key).copied().unwrap_or(key)
    }

    pub fn action(&self, key: Key) -> Option<Action> {
        if key == Key::Escape {
            return Some(Action::Menu);
        }
        let spare = SPARES.iter().find(|(_, spare)| *spare == key).map(|(action, _)| *action);
        self.owner(key).or(spare)
    }

    fn owner(&self, key: Key) -> Option<Action> {
        DEFAULTS.iter().map(|(action, _)| *action).find(|action| self.key(*action) == key)
    }

    /// Binds a key. An action that had it takes the old key in exchange, and `true` says so.
    pub(crate) fn bind(&mut self, action: Action, key: Key) -> bool {
        let displaced = self.owner(key).filter(|owner| *owner != action);
        if let Some(other) = displaced {
            self.remapped.insert(other, self.key(action));
        }
        self.remapped.insert(action, key);
        displaced.is_some()
    }

    /// Notes what a key typed. Returns whether that was news.
    pub(crate) fn learn_label(&mut self, key: Key, label: Key) -> bool {
        if key == label {
            self.labels.remove(&key).is_some()
        } else {
            self.labels.insert(key, label) != Some(label)
        }
    }

    pub(crate) fn reset(&mut self) {
        self.remapped.clear();
    }

    /// Whether every action can be reached by a key of its own.
    pub(crate) fn is_usable(&self) -> bool {
        !self.remapped.contains_key(&Action::Menu)
            && DEFAULTS.iter().all(|(action, _)| self.action(self.key(*action)) == Some(*action))
    }
}
