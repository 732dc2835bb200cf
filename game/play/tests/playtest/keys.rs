//! The table of keys: each has one name in the settings, and one line that speaks it.

use std::collections::BTreeSet;

use cavern_play::*;
use cues::Line;

use crate::menu::paused;
use crate::sitting::*;

/// Has asked for help after binding the step forward to `key`.
pub fn walking_with(key: Key) -> Sitting {
    let mut sitting = paused();
    sitting.choose(&[Line::SetKeys, Line::ActUp]);
    sitting.key(key);
    sitting.key(Key::Escape);
    sitting.key(sitting.play.settings().keys.key(Action::Hold));
    sitting
}

#[test]
fn the_settings_name_each_key_as_its_variant_does() {
    for key in Key::ALL {
        let name = format!("{key:?}").to_lowercase().replace("digit", "");
        assert_eq!((key.name(), serde_json::json!(key)), (name.as_str(), serde_json::json!(name)));
    }
    assert_eq!(Key::ALL.iter().collect::<BTreeSet<_>>().len(), 8 + 26 + 10);
}

#[test]
fn a_prompt_speaks_each_key_by_the_line_of_that_name() {
    for key in Key::ALL.iter().filter(|key| **key != Key::Escape) {
        let line = format!("press_{}", key.name());
        assert_eq!(walking_with(*key).listen().words().last(), Some(&line.as_str()));
    }
    let mut newcomer = Sitting::new(Setup { device: Device::Keyboard, ..Setup::default() });
    assert!(newcomer.listen().words().ends_with(&["ctl_menu", "press_escape"]));
}

#[test]
fn letters_digits_and_the_space_are_found_by_what_they_type() {
    for typed in ('a'..='z').chain('A'..='Z').chain('0'..='9') {
        assert_eq!(Key::from_char(typed).unwrap().name(), typed.to_lowercase().to_string());
    }
    assert_eq!([' ', '-', 'é'].map(Key::from_char), [Some(Key::Space), None, None]);
}
