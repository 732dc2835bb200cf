//! Keys and their spoken names.

use cues::Line;
use serde::{Deserialize, Serialize};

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
