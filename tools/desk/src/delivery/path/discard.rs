//! Folders in which a studio keeps what is not to be used.

use super::word::{Word, joined};
use crate::names::listed;

/// Words that mark discarded takes anywhere in a name. Each is written without its spaces.
const PLAIN: &str = "\
    deleted deprecated discard discarded discards dnu donotuse dontuse falsestarts nogood \
    notapproved notchosen notforuse notselected unapproved notused obsolete outdated outtake outtakes reject rejected rejects scrapped \
    superseded unusable unused 废弃 廢棄 作废 作廢 弃用 棄用 废稿 废案 废片 不要用 不要使用 勿用 \
    旧版 舊版 ボツ";
/// These also begin the names of characters and levels, such as `Old keeper`.
const LOOSE: &str = "\
    archive archived backup backups bad bak ng old older previous trash \
    旧 舊 旧的 废 廢 不用 不要 备份 備份";
const MAX_MARK_WORDS: usize = 3;

/// What a folder's name says of the recordings in it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::delivery) enum Worth {
    /// They are never filed.
    Discarded,
    /// They give way to any other recording, and to an approved take.
    Suspect,
    #[default]
    Good,
}

pub(super) fn is_mark(word: &str) -> bool {
    listed(PLAIN, word) || listed(LOOSE, word)
}

/// `is_voice` tells the words that name a locale or a gender.
pub(super) fn worth(words: &[Word], is_voice: impl Fn(&str) -> bool) -> Worth {
    let at = |index: usize| {
        let (word, rest) = (&words[index], &words[index..]);
        let mut counts = 1..=rest.len().min(MAX_MARK_WORDS);
        if counts.any(|count| listed(PLAIN, &joined(&rest[..count], ""))) {
            return Worth::Discarded;
        }
        let surname = word.written == "Ng" && index > 0;
        if surname || !listed(LOOSE, &word.text) {
            return Worth::Good;
        }
        let is_plain = |next: &Word| {
            next.is_filler() || is_voice(&next.text) && !listed("man men woman women", &next.text)
        };
        let ends_there = word.written == "NG" || rest.get(1).is_none_or(is_plain);
        if ends_there { Worth::Discarded } else { Worth::Suspect }
    };
    // `Not rejected` and `Retakes for rejected` hold the good ones.
    let in_context = |index: usize| match words[..index].last().map(|word| word.text.as_str()) {
        Some("not" | "non") => Worth::Good,
        Some("for" | "of" | "replace" | "replaces") => at(index).max(Worth::Suspect),
        _ => at(index),
    };
    (0..words.len()).map(in_context).min().unwrap_or_default()
}
