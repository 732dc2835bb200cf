//! The ways in which the game is listened to.

use cavern_play::Settings;

use crate::ear::Ears;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Hearing {
    /// Both ears, with the default settings
    Headphones,
    /// The left ear, with the setting for one ear
    OneEar,
    /// One speaker with nothing under 500 Hz, and the setting for one ear
    Phone,
    /// Headphones, among talkers who are 10 dB under the mix
    Babble,
    /// Headphones, with the binaural setting
    Binaural,
}

impl Hearing {
    pub const ALL: &[Hearing] =
        &[Hearing::Headphones, Hearing::OneEar, Hearing::Phone, Hearing::Babble, Hearing::Binaural];

    pub fn ears(self) -> Ears {
        let lowest_hz = if self == Hearing::Phone { 500.0 } else { 0.0 };
        Ears { both: !matches!(self, Hearing::OneEar | Hearing::Phone), lowest_hz }
    }

    /// The player's settings, made to suit this way of listening.
    pub fn adjust(self, settings: &Settings) -> Settings {
        let mut settings = settings.clone();
        settings.mono = !self.ears().both;
        settings.binaural = self == Hearing::Binaural;
        settings
    }

    pub fn title(self) -> &'static str {
        match self {
            Hearing::Headphones => "Headphones",
            Hearing::OneEar => "One ear",
            Hearing::Phone => "A phone's speaker",
            Hearing::Babble => "Babble",
            Hearing::Binaural => "Binaural",
        }
    }
}
