//! Which banks the game has.

use cavern_play::{Locale, Voice};
use cues::{Line, Music, Sfx};

/// One of the game's banks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BankId {
    /// The effects.
    Sfx,
    /// The music and the ambience.
    Music,
    /// Every line in one language and voice.
    Voice(Locale, Voice),
}

impl BankId {
    /// Every bank. The list grows with the languages and the voices.
    pub fn all() -> impl Iterator<Item = BankId> {
        let spoken = |&locale| Voice::ALL.iter().map(move |voice| BankId::Voice(locale, *voice));
        [BankId::Sfx, BankId::Music].into_iter().chain(Locale::ALL.iter().flat_map(spoken))
    }

    /// The name that `cavern-tools build` gives its file.
    pub fn file_name(self) -> String {
        match self {
            BankId::Sfx => "sfx.bank".into(),
            BankId::Music => "music.bank".into(),
            BankId::Voice(locale, voice) => format!("voice-{}-{}.bank", locale.id(), voice.id()),
        }
    }

    /// The IDs that the game needs from it, in the order of their enum.
    pub(crate) fn cue_ids(self) -> Vec<&'static str> {
        match self {
            BankId::Sfx => Sfx::ALL.iter().map(|cue| cue.id()).collect(),
            BankId::Music => Music::ALL.iter().map(|cue| cue.id()).collect(),
            BankId::Voice(..) => Line::ALL.iter().map(|cue| cue.id()).collect(),
        }
    }
}
