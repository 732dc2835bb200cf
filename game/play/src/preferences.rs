//! How the player wants to be spoken to: their settings, their language and what they hold.

use crate::input::Device;
use crate::language::Locale;
use crate::settings::Settings;

pub(crate) struct Preferences {
    pub settings: Settings,
    /// The language until the settings name one.
    pub system_locale: Locale,
    /// The device that sent the last input.
    pub device: Device,
}

impl Preferences {
    pub fn locale(&self) -> Locale {
        self.settings.locale.unwrap_or(self.system_locale)
    }
}
