//! Which key does what.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::action::Action;
use super::keys::Key;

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
        self.printed_on(self.key(action))
    }

    pub(crate) fn printed_on(&self, key: Key) -> Key {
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

    /// Notes what a key typed.
    pub(crate) fn learn_label(&mut self, key: Key, label: Key) {
        if key == label {
            self.labels.remove(&key);
        } else {
            self.labels.insert(key, label);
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
