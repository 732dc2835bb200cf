//! A language with its script and region, and which of a project's locales it can serve.

use std::fmt;

use super::{key, tables};

/// No language has a longer name, with its script and region.
const MAX_NAME_BYTES: usize = 64;

/// Such as `zh-Hant-TW`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Tag {
    /// Its shortest ISO 639 code. A project's locale may be no language at all.
    pub language: Option<&'static str>,
    pub script: Option<&'static str>,
    /// Or whatever else follows the language in a project's locale.
    pub region: Option<String>,
}

impl Tag {
    /// A language with no script or region.
    pub fn bare(language: &'static str) -> Self {
        Self { language: Some(language), ..Self::default() }
    }

    /// What a locale in a manifest stands for.
    pub fn of_locale(locale: &str) -> Self {
        let mut parts = locale.split(['-', '_']).map(key);
        let first = parts.next().unwrap_or_default();
        let rare = || isolang::Language::from_639_3(&first).map(|rare| Self::bare(rare.to_639_3()));
        let Some(mut tag) = Self::read(&first).or_else(rare) else {
            return Self { region: Some(locale.into()), ..Self::default() };
        };
        for part in parts {
            let subtag = tables::subtag(&part);
            match subtag.and_then(|subtag| tag.with(subtag)) {
                Some(longer) => tag = longer,
                None => *tag.region.get_or_insert_default() += &part.to_uppercase(),
            }
        }
        tag
    }

    /// Reads a key such as `deu`, `polski`, `ptbr` or `simplifiedchinese`.
    pub fn read(word: &str) -> Option<Self> {
        if let Some(tag) = Self::named(word) {
            return Some(tag);
        }
        let cuts = word.char_indices().skip(1).filter(|_| word.len() <= MAX_NAME_BYTES);
        cuts.map(|(at, _)| word.split_at(at)).find_map(|(head, tail)| {
            let after = || tables::subtag(tail).and_then(|_| Self::read(head)?.narrowed(tail));
            let before = || Self::named(tail).filter(|_| tail.len() > 3)?.narrowed(head);
            after().or_else(before)
        })
    }

    fn named(word: &str) -> Option<Self> {
        let mut parts = tables::code(word)?.split('-');
        let language = Self::bare(parts.next()?);
        parts.try_fold(language, |tag, subtag| tag.with(subtag))
    }

    /// This tag with the region or script that `word` names, if the two go together.
    pub fn narrowed(&self, word: &str) -> Option<Self> {
        let (subtag, language) = (tables::subtag(word)?, self.language?);
        let fits = match subtag {
            "Hans" | "Hant" => matches!(language, "zh" | "yue"),
            // Most pairs of letters are some country's code.
            _ => word.len() > 2 || tables::is_spoken_in(language, subtag),
        };
        self.with(subtag).filter(|_| fits)
    }

    fn with(&self, subtag: &'static str) -> Option<Self> {
        let (script, region) =
            if subtag.len() == 4 { (Some(subtag), None) } else { (None, Some(subtag.into())) };
        self.merged(&Self { language: self.language, script, region })
    }

    /// What both say together, unless they disagree.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        fn agreed<T: Clone + PartialEq>(a: &Option<T>, b: &Option<T>) -> Option<Option<T>> {
            (a.is_none() || b.is_none() || a == b).then(|| a.clone().or(b.clone()))
        }
        let (script, region) =
            (agreed(&self.script, &other.script)?, agreed(&self.region, &other.region)?);
        (self.language == other.language).then_some(Self {
            language: self.language,
            script,
            region,
        })
    }

    pub fn is_bare(&self) -> bool {
        self.script.is_none() && self.region.is_none()
    }

    /// How far this locale of a project is from what was `said`, if it can serve it at all.
    pub fn fit(&self, said: &Self) -> Option<u8> {
        let usual_script = match self.language {
            Some("zh") => "Hans",
            Some("yue") => "Hant",
            Some("sr") => "Cyrl",
            _ => "Latn",
        };
        let script = self.written_in().unwrap_or(usual_script);
        if self.language != said.language || said.written_in().is_some_and(|said| said != script) {
            return None;
        }
        let region = match (self.region.as_deref(), said.region.as_deref()) {
            (own, said) if own == said => 0,
            (Some("419"), Some(said)) if said != "ES" => 2,
            (Some(_), Some(_)) => return None,
            _ => 4,
        };
        // `Chinese` is as near to `zh-TW` as to `zh-Hans`, and `zh-TW` is nearer to `zh-Hant`.
        Some(if said.is_bare() {
            u8::from(!self.is_bare())
        } else {
            region + u8::from(self.script.is_none())
        })
    }

    /// A region of Chinese implies its script.
    fn written_in(&self) -> Option<&'static str> {
        self.script.or(match (self.language, self.region.as_deref()) {
            (Some("zh"), Some("TW" | "HK" | "MO")) => Some("Hant"),
            (Some("zh"), Some("CN" | "SG")) => Some("Hans"),
            _ => None,
        })
    }
}

impl fmt::Display for Tag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = [self.language, self.script, self.region.as_deref()];
        f.write_str(&Vec::from_iter(parts.into_iter().flatten()).join("-"))
    }
}
