use std::time::Duration;

use crate::Sound;

const MAX_ID_LEN: usize = 200;

/// One entry of a bank.
#[derive(Clone, Debug, PartialEq)]
pub struct Cue {
    /// ASCII letters, digits, `_` and `-`, so that it is safe as a file name.
    pub id: String,
    /// The words of a line, or the description of a sound. May be empty.
    pub caption: String,
    /// The audio, or `None` for a placeholder that is only a caption.
    pub sound: Option<Sound>,
}

impl Cue {
    /// How long the cue plays. A placeholder lasts about as long as its caption takes to say.
    pub fn duration(&self) -> Duration {
        match &self.sound {
            Some(sound) => sound.duration(),
            None => self.caption.chars().map(time_to_say).sum(),
        }
    }

    /// The first rule of the format that the cue breaks.
    pub(crate) fn fault(&self) -> Option<&'static str> {
        text_fault(&self.id, &self.caption).or(self.sound.as_ref().and_then(Sound::fault))
    }
}

pub(crate) fn text_fault(id: &str, caption: &str) -> Option<&'static str> {
    let allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"_-".contains(&byte);
    if !(1..=MAX_ID_LEN).contains(&id.len()) || !id.bytes().all(allowed) {
        Some("an ID must be 1 to 200 ASCII letters, digits, `_` or `-`")
    } else {
        (caption.len() > u16::MAX.into()).then_some("a caption must be under 64 KiB")
    }
}

/// From the CJK radicals up a character is a syllable; below them it is a letter.
fn time_to_say(character: char) -> Duration {
    Duration::from_millis(if character >= '\u{2e80}' { 220 } else { 65 })
}
