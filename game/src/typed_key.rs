//! Which key a character was typed on, where nothing tells the key's place.

use cavern_play::Key;

/// The Cyrillic letters on the keys A to Z of the Russian layout.
const CYRILLIC: &str = "фисвуапршолдьтщзйкыегмцчня";
/// Full-width forms, which Chinese and Japanese input methods type, run in the order of ASCII.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// `None` for a character that stands for no key of the game's.
pub fn key_of(typed: char) -> Option<Key> {
    let plain = match typed.to_lowercase().next()? {
        '\u{3000}' => ' ',
        wide @ '！'..='～' => char::from_u32(u32::from(wide) - FULL_WIDTH_OFFSET)?,
        // Where the Ukrainian and Belarusian layouts differ.
        'і' => 's',
        'ў' => 'o',
        other => {
            let mut keys = CYRILLIC.chars().zip('a'..);
            keys.find(|(letter, _)| *letter == other).map_or(other, |(_, key)| key)
        }
    };
    Key::from_char(plain)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_scripts_and_widths_stand_for_their_keys() {
        let keys = |text: &str| text.chars().map(key_of).collect::<Vec<_>>();
        assert_eq!(keys("йцукенгшщз фывапролд ячсмить"), keys("qwertyuiop asdfghjkl zxcvbnm"));
        assert_eq!(keys("ЦФІВ　ｗＡ７"), keys("wasd wa7"));
        assert_eq!(keys("W 7"), [Some(Key::W), Some(Key::Space), Some(Key::Digit7)]);
        assert_eq!(keys("中é，ж"), [None; 4]);
    }
}
