//! What the page knows when the player arrives.

use cavern_front::Overrides;
use cavern_play::{Content, Locale, ParryTime, Settings};
use serde::Deserialize;

use crate::address::Address;
use crate::files::{self, Files, Loaded};

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Visit {
    pub files: Files,
    /// The names and values in the page's address.
    pub query: Vec<(String, String)>,
    /// The browser's language, such as `zh-CN`.
    pub language: String,
    pub choices: Choices,
}

/// The settings that the player has changed on the page itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Choices {
    locale: Option<Locale>,
    parry_time: Option<ParryTime>,
    screen_reader: Option<bool>,
}

impl Choices {
    pub fn apply(self, settings: &mut Settings) {
        settings.locale = self.locale.or(settings.locale);
        settings.parry_time = self.parry_time.unwrap_or(settings.parry_time);
        settings.screen_reader = self.screen_reader.unwrap_or(settings.screen_reader);
    }
}

/// A visit, read. The settings have the link's language and the player's choices in them.
pub struct Arrival {
    pub loaded: Loaded,
    pub address: Address,
    pub overrides: Overrides,
    pub system_locale: Locale,
}

impl Visit {
    pub fn read(&self, content: &Content) -> Arrival {
        let address = Address::read(&self.query, content);
        let mut loaded = files::load(&self.files, content);
        // A language that the player picks is theirs to keep, even if the link names the same.
        let linked = address.locale.filter(|_| self.choices.locale.is_none());
        let overrides = Overrides::apply(linked, None, &mut loaded.settings);
        self.choices.apply(&mut loaded.settings);
        Arrival { loaded, address, overrides, system_locale: Locale::for_system(&self.language) }
    }
}
