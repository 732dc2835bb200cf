//! Which scripts a language is written in.

use unicode_script::Script::{self, *};
use unicode_script::UnicodeScript;

/// Every other language with a code of two letters is taken to be written in Latin.
const LANGUAGES: [(&str, &[Script]); 30] = [
    ("zh yue cmn wuu nan hak hans hant", &[Han, Bopomofo]),
    ("ja jpan", &[Han, Hiragana, Katakana]),
    ("ko kore", &[Hangul, Han]),
    ("ru uk be bg mk ky tg tt ba cv ce os ab av cu kv", &[Cyrillic]),
    ("sr bs kk uz az", &[Cyrillic, Latin]),
    ("mn", &[Cyrillic, Mongolian]),
    ("ar fa ur ps sd ug ks ckb", &[Arabic]),
    ("ku", &[Arabic, Latin]),
    ("he iw yi", &[Hebrew]),
    ("el", &[Greek]),
    ("hy", &[Armenian]),
    ("ka", &[Georgian]),
    ("hi mr ne sa", &[Devanagari]),
    ("bn as", &[Bengali]),
    ("pa", &[Gurmukhi, Arabic]),
    ("gu", &[Gujarati]),
    ("or", &[Oriya]),
    ("ta", &[Tamil]),
    ("te", &[Telugu]),
    ("kn", &[Kannada]),
    ("ml", &[Malayalam]),
    ("si", &[Sinhala]),
    ("th", &[Thai]),
    ("lo", &[Lao]),
    ("km", &[Khmer]),
    ("my", &[Myanmar]),
    ("bo dz", &[Tibetan]),
    ("am ti", &[Ethiopic]),
    ("dv", &[Thaana]),
    ("iu cr", &[Canadian_Aboriginal, Latin]),
];
/// Any language borrows names and keys in Latin letters, so they count for less against it.
const LATIN_WORDS_TO_ONE: usize = 3;

/// The scripts that some locales are written in, or `None` if a locale's name does not tell.
pub(super) struct WritingSystem(Option<Vec<Script>>);

impl WritingSystem {
    pub fn of<'a>(locales: impl IntoIterator<Item = &'a str>) -> Self {
        let scripts: Option<Vec<_>> = locales.into_iter().map(scripts).collect();
        Self(scripts.map(|scripts| scripts.concat()))
    }

    /// Whether the script is known to be in use.
    pub fn uses(&self, script: Script) -> bool {
        self.0.as_ref().is_some_and(|scripts| scripts.contains(&script))
    }

    /// The script that most of `text` is in, if it is not one of these.
    pub fn foreign_script(&self, text: &str) -> Option<Script> {
        self.0.as_ref()?;
        let (mut native, mut foreign, mut first_foreign) = (0, 0, None);
        for script in words(text) {
            if self.uses(script) {
                native += LATIN_WORDS_TO_ONE;
            } else {
                foreign += if script == Latin { 1 } else { LATIN_WORDS_TO_ONE };
                first_foreign.get_or_insert(script);
            }
        }
        first_foreign.filter(|_| foreign > native)
    }
}

fn scripts(locale: &str) -> Option<Vec<Script>> {
    let listed = |code: &str| {
        let row = LANGUAGES.iter().find(|(codes, _)| codes.split(' ').any(|known| known == code));
        row.map(|(_, scripts)| scripts.to_vec())
    };
    let locale = locale.to_ascii_lowercase();
    let mut tags = locale.split(['-', '_']);
    let language = tags.next()?;
    let language = crate::names::language(language).unwrap_or(language);
    let stated = tags.find(|tag| tag.len() == 4).and_then(|tag| {
        let title = tag.get(..1)?.to_ascii_uppercase() + &tag[1..];
        listed(tag).or_else(|| Some(vec![Script::from_short_name(&title)?]))
    });
    stated.or_else(|| listed(language)).or_else(|| (language.len() == 2).then(|| vec![Latin]))
}

/// The script of each word. Where words are not spaced, each character is one.
fn words(text: &str) -> impl Iterator<Item = Script> {
    let mut previous = Common;
    text.chars().map(|c| c.script()).filter(|script| *script != Inherited).filter(move |&script| {
        let unspaced = matches!(script, Han | Hiragana | Katakana | Thai | Lao | Khmer | Myanmar);
        let begins = std::mem::replace(&mut previous, script) != script;
        (begins || unspaced) && !matches!(script, Common | Unknown)
    })
}
