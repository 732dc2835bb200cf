//! The entries of `languages.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::numbers::Numbers;

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Grammar {
    /// Languages of a system that choose this locale, besides the one that its ID names.
    pub system_tags: Vec<String>,
    /// Whether lines that are shown together have a space between them.
    pub spaces: bool,
    /// Whether the name of a control, or a number, loses its capital within a sentence.
    pub lowers_controls: bool,
    /// The signs that pace speech, which the end of a menu item does not show.
    pub stops: String,
    pub numbers: Numbers,
}

impl Default for Grammar {
    fn default() -> Grammar {
        Grammar {
            system_tags: Vec::new(),
            spaces: true,
            lowers_controls: false,
            stops: ".,:".into(),
            numbers: Numbers::default(),
        }
    }
}

/// By the ID of the locale.
pub(super) static GRAMMARS: LazyLock<BTreeMap<String, Grammar>> = LazyLock::new(|| {
    serde_yaml::from_str(include_str!("../../languages.yaml"))
        .unwrap_or_else(|cause| panic!("game/play/languages.yaml: {cause}"))
});

impl Grammar {
    pub fn of(locale: &str) -> &'static Grammar {
        static PLAIN: LazyLock<Grammar> = LazyLock::new(Grammar::default);
        GRAMMARS.get(locale).unwrap_or(&PLAIN)
    }
}
