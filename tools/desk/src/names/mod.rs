//! What people call the languages and the genders, in lower case and without punctuation.

mod spellings;
mod tables;
mod tag;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub(crate) use tables::{dubbed_names, is_dubbed, is_ordinary, is_place, rare_name};
pub(crate) use tag::Tag;

const GENDERS: [&[&str]; 2] = [
    &["female", "f", "woman", "women", "女", "女声", "女聲", "女性"],
    &["male", "m", "man", "men", "男", "男声", "男聲", "男性"],
];
/// Tags that stand for their bare language even where nothing else is known of the project.
const USUAL_TAGS: [&str; 5] = ["en-US", "en-GB", "zh-CN", "zh-Hans", "zh-Hans-CN"];

/// A text without accents or full-width forms, which keyboards and file systems do not agree on.
pub(crate) fn unaccented(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    text.nfkd().filter(|&c| !is_combining_mark(c)).nfc().collect()
}

/// A name as the tables hold it.
pub(crate) fn key(name: &str) -> String {
    unaccented(name).chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether `word` is one of the words of `list`.
pub(crate) fn listed(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|entry| entry == word)
}

pub(crate) fn is_locale(locale: &str, word: &str) -> bool {
    let (word, own) = (key(word), Tag::of_locale(locale));
    let means = |said: Tag| {
        said == own
            || own.is_bare() && own.fit(&said).is_some() && USUAL_TAGS.contains(&&*said.to_string())
    };
    word == key(locale) || language(&word).is_some() && Tag::read(&word).is_some_and(means)
}

pub(crate) fn is_gender(gender: &str, word: &str) -> bool {
    let (own, word) = (key(gender), key(word));
    own == word || self::gender(&word) == Some(&own)
}

/// The code of the language that `word` names, whether or not a project has it.
pub(crate) fn language(word: &str) -> Option<&'static str> {
    let word = key(word);
    Tag::read(&word).filter(|_| !is_ordinary(&word))?.language
}

/// The gender that `word` names, whether or not a project has it.
pub(crate) fn gender(word: &str) -> Option<&'static str> {
    GENDERS.iter().find(|row| row.contains(&word)).map(|row| row[0])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_with_a_two_letter_code_is_known_by_its_names_and_codes() {
        for found in isolang::languages().filter(|found| found.to_639_1().is_some()) {
            let code = match found.to_639_1().unwrap() {
                "nb" => "no",
                code => code,
            };
            for name in [found.to_639_3(), found.to_name().split(" (").next().unwrap()] {
                let language = Tag::read(&key(name)).and_then(|tag| tag.language);
                assert_eq!(language, Some(code), "{name}");
            }
        }
    }

    #[test]
    fn a_heading_names_one_locale() {
        for (locale, word, is) in [
            ("pl", "polski", true),
            ("fr", "français", true),
            ("de", "ger", true),
            ("en", "enus", true),
            ("zh", "简体中文", true),
            ("pt_BR", "brazilianportuguese", true),
            ("pirate", "pirate", true),
            ("pt", "ptbr", false),
            ("pt_BR", "ptpt", false),
            ("zh", "zhtw", false),
            ("ca", "cat", false),
        ] {
            assert_eq!(is_locale(locale, word), is, "{locale} {word}");
        }
    }
}
