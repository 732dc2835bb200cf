//! Languages, regions and scripts by name, from ISO 639 and from Windows' list of locales.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use isolang::Language;

use super::key;
use super::spellings::{DUBBED, ORDINARY, OTHERS, REGIONS, SCRIPTS};

/// From a name or code to a tag such as `pt-BR`, for the languages that have a two-letter code.
static LANGUAGES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let mut table = HashMap::new();
    for language in isolang::languages() {
        let Some(code) = language.to_639_1() else { continue };
        let names =
            [code, language.to_639_3()].map(String::from).into_iter().chain(names(language));
        table.extend(names.map(|name| (name, code)));
    }
    table.extend(spelled(&DUBBED).chain(spelled(&OTHERS)));
    table
});

/// The thousands of others. Many of their names are words, such as Day, Male and Mono.
static RARE: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let rare = isolang::languages().filter(|language| language.to_639_1().is_none());
    rare.flat_map(|language| names(language).map(move |name| (name, language.to_639_3()))).collect()
});

/// Locales with a region, as their language, their region and their English name.
static LOCALES: LazyLock<Vec<(&str, &str, &str)>> = LazyLock::new(|| {
    let locales = (0x400..0x7000_u32).filter_map(|id| <&lcid::LanguageId>::try_from(id).ok());
    let parts = |locale: &'static lcid::LanguageId| {
        let (language, region) = (locale.name.split('-').next()?, locale.name.rsplit_once('-')?.1);
        let language = code(language).unwrap_or(language);
        (region.len() == 2).then_some((language, region, locale.english_name))
    };
    locales.filter_map(parts).collect()
});

/// From a name to a region such as `BR`, or a script such as `Hant`.
static SUBTAGS: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
    let mut table = HashMap::new();
    for &(_, region, name) in LOCALES.iter() {
        table.insert(key(region), region);
        // As in `Chinese (Traditional, Taiwan)`.
        let place = name.split_once('(').and_then(|(_, inside)| inside.rsplit(',').next());
        table.extend(place.map(|place| (key(place), region)));
    }
    table.extend(spelled(&REGIONS).chain(spelled(&SCRIPTS)));
    table
});

static ORDINARY_WORDS: LazyLock<HashSet<&str>> =
    LazyLock::new(|| ORDINARY.split_ascii_whitespace().collect());

fn spelled(
    rows: &'static [(&'static str, &'static str)],
) -> impl Iterator<Item = (String, &'static str)> {
    rows.iter().flat_map(|&(tag, words)| words.split(' ').map(move |word| (key(word), tag)))
}

/// Its English name and its own names, without the remarks in brackets.
fn names(language: Language) -> impl Iterator<Item = String> {
    let own = language.to_autonym().into_iter().flat_map(|names| names.split(", "));
    own.chain([language.to_name()]).filter_map(|name| name.split('(').next()).map(key)
}

/// The tag that a name or a code stands for.
pub(super) fn code(word: &str) -> Option<&'static str> {
    LANGUAGES.get(word).copied()
}

pub(super) fn subtag(word: &str) -> Option<&'static str> {
    SUBTAGS.get(word).copied()
}

/// Whether the two make a locale that is in use, as `en-GB` is and `en-FR` is not.
pub(super) fn is_spoken_in(language: &str, region: &str) -> bool {
    LOCALES.iter().any(|locale| (locale.0, locale.1) == (language, region))
}

/// The code of a language that has no two-letter code, by its name.
pub(crate) fn rare_name(word: &str) -> Option<&'static str> {
    RARE.get(word).copied()
}

/// Whether a word that names a language more often means something else.
pub(crate) fn is_ordinary(word: &str) -> bool {
    ORDINARY_WORDS.contains(word)
}

/// Whether a word is the name or code of a region or a script.
pub(crate) fn is_place(word: &str) -> bool {
    subtag(word).is_some()
}

/// Whether games are often dubbed into the language with this code.
pub(crate) fn is_dubbed(language: &str) -> bool {
    DUBBED.iter().any(|row| row.0 == language)
}

/// The names of those languages.
pub(crate) fn dubbed_names() -> &'static [&'static str] {
    static NAMES: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let dubbed = LANGUAGES.iter().filter(|(name, code)| name.len() > 3 && is_dubbed(code));
        dubbed.map(|(name, _)| name.as_str()).collect()
    });
    &NAMES
}
