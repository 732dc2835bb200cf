//! A flag or a link can stand in for a setting without being stored.

use cavern_play::{Locale, Settings, Voice};

/// Each holds until the player changes its setting.
#[non_exhaustive]
pub struct Overrides {
    locale: Override<Option<Locale>>,
    voice: Override<Voice>,
}

impl Overrides {
    /// Puts the language and the voice that are given into `settings`.
    pub fn apply(
        locale: Option<Locale>,
        voice: Option<Voice>,
        settings: &mut Settings,
    ) -> Overrides {
        Overrides {
            locale: Override::apply(locale.map(Some), &mut settings.locale),
            voice: Override::apply(voice, &mut settings.voice),
        }
    }

    /// The settings as they are to be stored.
    pub fn undo(&mut self, mut settings: Settings) -> Settings {
        self.locale.undo(&mut settings.locale);
        self.voice.undo(&mut settings.voice);
        settings
    }
}

struct Override<T> {
    flag: Option<T>,
    stored: T,
}

impl<T: Copy + PartialEq> Override<T> {
    fn apply(flag: Option<T>, setting: &mut T) -> Self {
        let stored = *setting;
        *setting = flag.unwrap_or(stored);
        Override { flag, stored }
    }

    fn undo(&mut self, setting: &mut T) {
        self.flag = self.flag.filter(|flag| flag == setting);
        if self.flag.is_some() {
            *setting = self.stored;
        }
    }
}
