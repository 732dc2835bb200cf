//! From a text file's bytes to its text.

use std::collections::HashSet;

use cavern_project::{Diagnostic, Project, words};
use encoding_rs::{
    BIG5, EUC_KR, Encoding, GB18030, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251,
    WINDOWS_1252,
};

use super::problems::bad_sheet;

/// What Excel's plain "CSV" is, in one country or another.
pub(super) const LEGACY: [&Encoding; 6] =
    [GB18030, WINDOWS_1252, BIG5, SHIFT_JIS, EUC_KR, WINDOWS_1251];
/// How many characters are enough to tell them apart.
const SAMPLE_CHARS: usize = 100_000;

/// The text, and the encoding that it was read in.
pub(super) fn decode(
    bytes: &[u8],
    named: Option<&'static Encoding>,
    project: &Project,
) -> Result<(String, &'static Encoding), Diagnostic> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let encoding = marked.or(named).or_else(|| unicode(bytes)).or_else(|| legacy(bytes, project));
    let fix = "save it as \"CSV UTF-8\" or .xlsx, or name its encoding with --encoding";
    let encoding = encoding.ok_or_else(|| bad_sheet("the text's encoding is unclear", fix))?;
    match encoding.decode_with_bom_removal(bytes) {
        (text, false) if !text.contains('\0') => Ok((text.into(), encoding)),
        _ => Err(bad_sheet(format!("the file is not whole {} text", encoding.name()), fix)),
    }
}

fn unicode(bytes: &[u8]) -> Option<&'static Encoding> {
    // One stray zero is damage to UTF-8, since even a table of two cells has more in UTF-16.
    if bytes.iter().filter(|&&byte| byte == 0).nth(1).is_none() {
        return str::from_utf8(bytes).is_ok().then_some(UTF_8);
    }
    // Delimiters are ASCII, so in UTF-16 their high bytes are zeros.
    let zeros = |offset| bytes.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    Some(if zeros(0) > zeros(1) { UTF_16BE } else { UTF_16LE })
}

/// Most bytes are valid in several encodings. The right one gives the script's own characters.
fn legacy(bytes: &[u8], project: &Project) -> Option<&'static Encoding> {
    let texts = project.lines.iter().flat_map(|line| line.text.values().chain(&line.direction));
    let familiar: HashSet<_> = texts.flat_map(|text| text.chars()).collect();
    let foreign = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        Some(text.chars().filter(|c| !c.is_ascii()).take(SAMPLE_CHARS).collect::<Vec<_>>())
    };
    let scored = LEGACY.into_iter().rev().filter_map(|encoding| {
        let chars = foreign(encoding)?;
        Some((
            chars.iter().filter(|c| familiar.contains(c)).count() * 100 / chars.len().max(1),
            encoding,
        ))
    });
    if let Some((50.., encoding)) = scored.max_by_key(|(percent, _)| *percent) {
        return Some(encoding);
    }
    // New words: common Chinese comes as pairs of high bytes, and Western accents stand alone.
    let runs = || bytes.split(u8::is_ascii).filter(|run| !run.is_empty());
    let chinese = project.manifest.locales.iter().any(|locale| locale.starts_with("zh"))
        || familiar.iter().copied().any(words::is_unspaced);
    if chinese && runs().any(|run| run.len() >= 4) && foreign(GB18030).is_some() {
        Some(GB18030)
    } else {
        let alone = runs().filter(|run| run.len() == 1).count();
        (alone * 2 > runs().count()).then_some(WINDOWS_1252)
    }
}
