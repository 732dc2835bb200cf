//! Whether a word in a folder's name is a language: `it` in `VO_IT`, but not in `fix it`.

use cavern_project::words;

use super::voice::{Mention, Voices};
use super::word::Word;
use crate::names::{self, Tag, listed};

/// Stems that follow `de` in a note such as `de-noised`, where `de` is not German.
const REPAIRS: &str = "bleed breath click clip crackl ess hiss hum mouth nois plos pop reverb \
    rustl verb wind";
/// Pairs of words of which neither is a language.
const PHRASES: &str = "enattente encours finalpolish fixit hifi mixit \
    msstereo polishpass ptbounce ptexport ptsession ptsessions";
/// A rare language with a shorter name is likelier to be an actor, a character or a word.
const MIN_RARE_NAME_LETTERS: usize = 7;

/// How likely it is that a folder which names no language for certain is one language's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::delivery) enum Doubt {
    #[default]
    None,
    /// Its files may not replace an approved take.
    Slight,
    /// Its files are not assumed to be in the source locale.
    Grave,
}

pub(super) enum Guess {
    Language,
    Perhaps,
    Word,
}

impl Guess {
    fn sure_if(sure: bool) -> Self {
        if sure { Self::Language } else { Self::Perhaps }
    }
}

/// A word that could be a language, in its folder's name.
pub(super) struct WordInName<'a> {
    pub before: Option<&'a Word>,
    pub word: &'a Word,
    pub after: Option<&'a Word>,
    /// The name has nothing else, but for a gender.
    pub alone: bool,
    /// The rest of the name is numbers, a gender, and words such as `final`.
    pub among_fillers: bool,
    /// The name has small letters, so capitals mean something.
    pub mixed_case: bool,
}

impl WordInName<'_> {
    pub fn guess(&self, said: &Mention, voices: &Voices) -> Guess {
        let Self { word, alone, among_fillers, .. } = *self;
        let (ours, dubbed) = (voices.has(said), said.tag.language.is_some_and(names::is_dubbed));
        let leads_on =
            |next: &Word| next.gap != Some('_') && !next.is_filler() && !voices.knows(&next.text);
        match word.text.len() {
            _ if self.is_in_phrase() => Guess::Word,
            _ if names::is_ordinary(&word.text) => self.guess_ordinary(said, ours, dubbed),
            4.. => Guess::Language,
            // `pt 2` may mean "part 2" and not Portuguese.
            _ if word.text == "pt" && self.after.is_some_and(is_small_number) => Guess::Perhaps,
            // As in `Voix de femme`.
            _ if ours || dubbed => {
                Guess::sure_if(self.stands_out() || !self.after.is_some_and(leads_on))
            }
            // Two capitals may be an actor's initials.
            2 if word.is_upper_case() => Guess::sure_if(alone),
            _ => Guess::sure_if(among_fillers),
        }
    }

    /// A code that is also a word needs more to speak for it.
    fn guess_ordinary(&self, said: &Mention, ours: bool, dubbed: bool) -> Guess {
        let Self { word, alone, among_fillers, .. } = *self;
        let (own, stands_out) = (said.own.is_some(), self.stands_out());
        if alone && (own || ours && stands_out) {
            Guess::Language
        } else if !stands_out && (!among_fillers || word.gap == Some(' ')) || word.is_filler() {
            Guess::Word
        } else if word.text.len() == 2 {
            Guess::sure_if(own || dubbed && (alone || stands_out))
        } else {
            Guess::sure_if(ours && stands_out)
        }
    }

    /// Whether the word is in capitals, and not merely part of a sentence in capitals.
    fn stands_out(&self) -> bool {
        let spaced =
            [Some(self.word), self.after].iter().flatten().any(|word| word.gap == Some(' '));
        self.word.is_upper_case() && (self.mixed_case || self.among_fillers || !spaced)
    }

    fn is_in_phrase(&self) -> bool {
        let pair = |a: &Word, b: &Word| listed(PHRASES, &format!("{}{}", a.text, b.text));
        let opens = |next: &Word| match self.word.text.as_str() {
            "de" => REPAIRS.split_ascii_whitespace().any(|repair| next.text.starts_with(repair)),
            // `VO_NO_20241201` is Norwegian, and `Session no 2` and `no FX` are not.
            "no" if self.word.is_upper_case() && next.gap == Some('_') && self.among_fillers => {
                is_small_number(next)
            }
            "no" => {
                !self.alone && self.word.gap != Some('_') || !self.among_fillers || next.is_number()
            }
            _ => pair(self.word, next),
        };
        self.after.is_some_and(opens) || self.before.is_some_and(|before| pair(before, self.word))
    }
}

fn is_small_number(word: &Word) -> bool {
    word.is_number() && word.text.len() <= 3
}

/// The language without a two-letter code that a folder's whole name is the name or code of.
pub(super) fn rare_language(name: &str, voices: &Voices) -> Option<(Mention, Guess)> {
    if name.len() < 3 {
        return None;
    }
    let code = || isolang::Language::from_639_3(name).map(|language| language.to_639_3());
    let said = Mention::of(Tag::bare(names::rare_name(name).or_else(code)?));
    let telling = name.chars().count() >= MIN_RARE_NAME_LETTERS && !names::is_ordinary(name);
    let guess = Guess::sure_if(telling || voices.has(&said));
    Some((said, guess))
}

/// Whether a word that names no known language looks as if it might: `Brasil`, `Portugese`, `瑶语`.
pub(super) fn resembles_language(word: &Word) -> bool {
    let (in_capitals, word) = (word.is_upper_case(), word.text.as_str());
    let misspelled = || words::closest(word, names::dubbed_names().iter().copied()).is_some();
    word.ends_with(['语', '語', '文', '话', '話'])
        || names::is_place(word) && (word.len() > 2 || in_capitals)
        || word.len() > 4 && (misspelled() || names::rare_name(word).is_some())
}
