//! From a file's bytes to text, and the slips that editors and input methods make.

use super::file_problems::FileProblems;
use super::problem;
use crate::Diagnostic;

/// Decodes UTF-8 or UTF-16, with or without a byte order mark, and ends each line with `\n`.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Diagnostic> {
    let text = match utf16_order(bytes) {
        Some(swap) => utf16(bytes, swap),
        None => str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
            bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count() as u32 + 1
        }),
    };
    let text = text.map_err(|line| {
        problem("bad-yaml", line, "the file is neither UTF-8 nor UTF-16", "save it again as UTF-8")
    })?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    if let Some(at) = text.find(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) {
        let line = text[..at].matches('\n').count() as u32 + 1;
        return Err(problem(
            "bad-yaml",
            line,
            "the line has a control character",
            "retype the line",
        ));
    }
    Ok(text)
}

/// `text` in the encoding and with the line endings of the file `old`.
pub(super) fn encode_like(old: &[u8], text: &str) -> Vec<u8> {
    let marked = matches!(old, [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0xef, 0xbb, 0xbf, ..]);
    let crlf = old.windows(2).any(|pair| pair == b"\r\n") || old.windows(3).any(|w| w == b"\r\0\n");
    let text = text.replace('\n', if crlf { "\r\n" } else { "\n" });
    let text = if marked { format!("\u{feff}{text}") } else { text };
    match utf16_order(old) {
        Some(swap) => text.encode_utf16().flat_map(|unit| swap(unit).to_ne_bytes()).collect(),
        None => text.into_bytes(),
    }
}

/// For a UTF-16 file, what turns its units into this machine's, and back.
fn utf16_order(bytes: &[u8]) -> Option<fn(u16) -> u16> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Some(u16::to_le),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Some(u16::to_be),
        _ => None,
    }
}

fn utf16(bytes: &[u8], swap: fn(u16) -> u16) -> Result<String, u32> {
    let (pairs, odd) = bytes.as_chunks();
    let units: Vec<u16> = pairs.iter().map(|&pair| swap(u16::from_ne_bytes(pair))).collect();
    String::from_utf16(&units).ok().filter(|_| odd.is_empty()).ok_or(1)
}

/// Finds tabs, wide spaces and wide colons where YAML wants plain ones, and merge conflicts.
pub(super) fn typing_slips(source: &str) -> Vec<Diagnostic> {
    let slip = |(line, number): (&str, u32)| {
        let content = line.trim_start_matches(|c: char| c.is_whitespace() || c == '-');
        let indent = &line[..line.len() - content.len()];
        let after_key =
            content.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "_-".contains(c));
        let has_key = after_key.len() < content.len();
        let (message, fix) = if line.starts_with("<<<<<<<") {
            ("a merge conflict is unresolved", "keep one side and remove the markers")
        } else if content.is_empty() || content.starts_with('#') {
            return None;
        } else if indent.contains('\t') {
            ("the line is indented with a tab", "indent with spaces")
        } else if !indent.is_ascii() {
            ("the line is indented with a full-width or no-break space", "indent with plain spaces")
        } else if has_key && after_key.trim_start().starts_with('：') {
            ("the key is followed by a full-width colon `：`", "write `:` and a space")
        } else if has_key
            && after_key
                .strip_prefix(':')
                .is_some_and(|rest| rest.starts_with(|c| c != ' ' && c != '\t' && c != '/'))
        {
            ("the colon after the key has no plain space after it", "write `:` and a space")
        } else {
            return None;
        };
        Some(problem("bad-yaml", number, message, fix))
    };
    let mut findings = FileProblems::default();
    for slip in source.lines().zip(1..).filter_map(slip) {
        findings.push(slip);
        if findings.overflowed() {
            break;
        }
    }
    findings.into_list()
}
