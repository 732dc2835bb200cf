//! Text that was opened in the wrong encoding, and saved as it then looked.

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GB18030, MACINTOSH, SHIFT_JIS, UTF_8, WINDOWS_874, WINDOWS_1250,
    WINDOWS_1251, WINDOWS_1252, WINDOWS_1253, WINDOWS_1254, WINDOWS_1255, WINDOWS_1256,
    WINDOWS_1257, WINDOWS_1258,
};
use unicode_script::{Script, UnicodeScript};

use super::encoding::LEGACY;
use super::writing_system::WritingSystem;

/// What a spreadsheet takes unmarked text for, in one country or another.
const CODE_PAGES: [&Encoding; 15] = [
    WINDOWS_1252,
    GB18030,
    MACINTOSH,
    WINDOWS_1251,
    WINDOWS_1250,
    SHIFT_JIS,
    BIG5,
    EUC_KR,
    WINDOWS_1253,
    WINDOWS_1254,
    WINDOWS_1255,
    WINDOWS_1256,
    WINDOWS_1257,
    WINDOWS_1258,
    WINDOWS_874,
];

/// Whether an encoding without some of `current`'s characters has put `?` or the like for them.
pub(super) fn has_lost_characters(current: &str, value: &str) -> bool {
    let has_run = |text: &str| text.contains("??");
    let pairs = || current.chars().zip(value.chars());
    let same_otherwise = current.chars().count() == value.chars().count()
        && pairs().all(|(old, new)| old == new || new == '?' && !old.is_ascii());
    // A sign at the end of a word may well have been changed to a question mark on purpose.
    let next = value.chars().skip(1).chain([' ']);
    let mid_word = |((old, new), next): ((char, char), char)| {
        old != new && (old.script() == Script::Latin || next.is_ascii_alphabetic())
    };
    value.contains('\u{fffd}')
        || has_run(value) && !has_run(current) && value.is_ascii() && !current.is_ascii()
        || same_otherwise && pairs().zip(next).any(mid_word)
}

/// The code page in which the bytes of `current` read as `value`.
pub(super) fn misreading_of(current: &str, value: &str) -> Option<&'static str> {
    // A single accent may be changed to the very letter that another code page has in its place.
    let is_long = current.chars().filter(|c| !c.is_ascii()).nth(2).is_some();
    let mut special = current.chars().filter(|c| !c.is_ascii()).take(8).peekable();
    if value.is_ascii() || special.peek().is_none() || special.all(|c| value.contains(c)) {
        return None;
    }
    let mut sources = [UTF_8].into_iter().chain(LEGACY.into_iter().filter(|_| is_long));
    sources.find_map(|source| {
        let bytes = encode(source, current)?;
        let reads_so =
            |page: &&'static Encoding| page.decode_without_bom_handling(&bytes).0 == value;
        CODE_PAGES.into_iter().find(reads_so).map(Encoding::name)
    })
}

/// What `text` seems to have been before it was misread, and the code page that it was read in.
pub(super) fn repair(text: &str, writing: &WritingSystem) -> Option<(String, &'static str)> {
    if text.is_ascii() {
        return None;
    }
    let from_utf8 = |page: &'static Encoding| Some((undo(text, page, writing)?, page.name()));
    CODE_PAGES.into_iter().find_map(from_utf8).or_else(|| from_legacy(text, writing))
}

/// Turns back each run of odd characters that is UTF-8 misread. Others may be typed beside it.
fn undo(text: &str, page: &'static Encoding, writing: &WritingSystem) -> Option<String> {
    let (mut meant, mut rest, mut found) = (String::new(), text, false);
    while let Some(start) = rest.find(|c: char| !c.is_ascii()) {
        let (plain, odd) = rest.split_at(start);
        let (run, after) = odd.split_at(odd.find(|c: char| c.is_ascii()).unwrap_or(odd.len()));
        let undone = as_utf8(run, page).filter(|undone| is_likely(undone, page, writing));
        found |= undone.is_some();
        meant.extend([plain, undone.as_deref().unwrap_or(run)]);
        rest = after;
    }
    found.then(|| meant + rest)
}

fn as_utf8(run: &str, page: &'static Encoding) -> Option<String> {
    // Encoding is slow, and most runs fail at their first byte.
    let first = &run[..run.chars().next()?.len_utf8()];
    encode(page, first)?.first().filter(|byte| matches!(byte, 0xc2..=0xf0))?;
    let bytes = encode(page, run)?;
    let whole = match str::from_utf8(&bytes) {
        Ok(_) => bytes.len(),
        // A code page of pairs drops the last byte of an odd number.
        Err(error) if error.error_len().is_none() && error.valid_up_to() >= 6 => {
            error.valid_up_to()
        }
        Err(_) => return None,
    };
    str::from_utf8(&bytes[..whole]).ok().map(String::from)
}

/// Real text is now and then valid UTF-8 by chance, as `é »` and `通` are, but then means nothing.
fn is_likely(undone: &str, page: &'static Encoding, writing: &WritingSystem) -> bool {
    let odd = || undone.chars().filter(|c| !c.is_ascii());
    // Cyrillic and Chinese pages put everyday letters where UTF-8 has its accented ones.
    let is_western = [WINDOWS_1252, MACINTOSH].contains(&page);
    let page_is_own = writing.uses(match page.is_single_byte() {
        true => Script::Cyrillic,
        false => Script::Han,
    });
    let has_accents = is_western || writing.uses(Script::Latin) && !page_is_own;
    let is_expected = |c: char| match c {
        '\u{a0}'..='\u{17f}' => has_accents,
        '\u{2010}'..='\u{2027}' | '€' | '™' | '\u{feff}' | '\u{1f300}'..='\u{1faff}' => true,
        '\u{3000}'..='\u{3011}' | '\u{ff01}'..='\u{ff5e}' => true,
        '\u{218}'..='\u{21b}' | 'ơ' | 'ư' | '\u{1ea0}'..='\u{1ef9}' => is_western,
        _ => match c.script() {
            Script::Latin | Script::Common | Script::Inherited | Script::Unknown => false,
            // One letter alone is as likely to be chance.
            script => odd().nth(1).is_some() && (writing.uses(script) || c.len_utf8() == 3),
        },
    };
    odd().filter(|&c| is_expected(c)).count() * 3 > odd().count() * 2
}

/// Chinese or Russian in its own code page, read as a Western one, is a string of accents.
fn from_legacy(text: &str, writing: &WritingSystem) -> Option<(String, &'static str)> {
    let accents = text.chars().filter(|c| !c.is_ascii()).count();
    let least = if writing.uses(Script::Latin) { 6 } else { 3 };
    if accents < least || accents < text.chars().filter(char::is_ascii_alphabetic).count() {
        return None;
    }
    let bytes = encode(WINDOWS_1252, text)?;
    let own_pages = [
        (Script::Hiragana, SHIFT_JIS),
        (Script::Hangul, EUC_KR),
        (Script::Han, GB18030),
        (Script::Han, BIG5),
        (Script::Cyrillic, WINDOWS_1251),
        (Script::Greek, WINDOWS_1253),
        (Script::Hebrew, WINDOWS_1255),
        (Script::Arabic, WINDOWS_1256),
        (Script::Thai, WINDOWS_874),
    ];
    own_pages.into_iter().filter(|(script, _)| writing.uses(*script)).find_map(|(_, page)| {
        let meant = page.decode_without_bom_handling_and_without_replacement(&bytes)?;
        (meant != text && text.contains(char::is_alphabetic))
            .then(|| (meant.into(), WINDOWS_1252.name()))
    })
}

fn encode(page: &'static Encoding, text: &str) -> Option<Vec<u8>> {
    // Latin-1 is named as windows-1252, but reads the bytes that differ as control characters.
    if page == WINDOWS_1252 && text.chars().all(|c| c <= '\u{ff}') {
        return Some(text.chars().map(|c| c as u8).collect());
    }
    let (bytes, _, lossy) = page.encode(text);
    (!lossy).then(|| bytes.into())
}
