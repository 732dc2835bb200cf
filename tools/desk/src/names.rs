//! What people call the languages and the genders, in lower case and without punctuation.

const LANGUAGES: [&[&str]; 12] = [
    &["zh", "chinese", "mandarin", "cn", "zhcn", "chs", "中文", "普通话", "汉语", "国语"],
    &["en", "english", "eng", "enus", "engb", "英文", "英语"],
    &["ja", "japanese", "jp", "日文", "日语", "日本語"],
    &["ko", "korean", "韩语", "한국어"],
    &["fr", "french", "français", "法语"],
    &["de", "german", "deutsch", "德语"],
    &["es", "spanish", "español", "西班牙语"],
    &["it", "italian", "italiano"],
    &["pt", "portuguese", "português"],
    &["ru", "russian", "俄语"],
    &["ar", "arabic"],
    &["yue", "cantonese", "粤语"],
];
const GENDERS: [&[&str]; 2] = [
    &["female", "f", "woman", "women", "女", "女声", "女聲", "女性"],
    &["male", "m", "man", "men", "男", "男声", "男聲", "男性"],
];

fn means(table: &[&[&str]], name: &str, word: &str) -> bool {
    let name = name.to_lowercase().replace(['-', '_'], "");
    name == word || table.iter().any(|row| row[0] == name && row.contains(&word))
}

pub(crate) fn is_locale(locale: &str, word: &str) -> bool {
    means(&LANGUAGES, locale, word)
}

pub(crate) fn is_gender(gender: &str, word: &str) -> bool {
    means(&GENDERS, gender, word)
}

/// The code of the language that `word` names, whether or not a project has it.
pub(crate) fn language(word: &str) -> Option<&'static str> {
    LANGUAGES.iter().find(|row| row.contains(&word)).map(|row| row[0])
}

/// The gender that `word` names, whether or not a project has it.
pub(crate) fn gender(word: &str) -> Option<&'static str> {
    GENDERS.iter().find(|row| row.contains(&word)).map(|row| row[0])
}
