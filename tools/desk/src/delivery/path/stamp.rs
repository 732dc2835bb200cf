//! Dates, times and formats in a file's name, whose numbers are no take numbers.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::word::{Word, joined};

/// As in `2024年12月1日 15.30.00`.
const MAX_STAMP_WORDS: usize = 10;
const MONTHS: &str = "jan|january|feb|february|mar|march|apr|april|may|jun|june|jul|july|aug|\
    august|sep|sept|september|oct|october|nov|november|dec|december";

/// Matches at the start of words that each end in a space.
static STAMP: LazyLock<Regex> = LazyLock::new(|| {
    let (year, day) = (r"(19|20)\d\d", r"[0-3]?\d");
    let date = [
        format!("{year} {day} {day}"),
        format!("{day} {day} {year}"),
        format!("({year} 年 )?{day} 月 {day}( [日号])?"),
        format!("{day} ?({MONTHS})( ?{year})?"),
        format!("({MONTHS}) ?{day}(st|nd|rd|th)?( {year})?"),
        r"[0-3]\d [0-5]\d [0-5]\d|v?\d{6}(\d\d)?".into(),
    ]
    .join("|");
    let time = r"[0-2]?\d ?h? ?[0-5]\d( ?m? ?[0-5]\d)?[sz]?( ?[ap]m)?|\d\d? ?[ap]m";
    let rate =
        r"(8|11|16|22|24|32|44|48|88|96|176|192)( 05| [124])? ?k(hz)?|\d{4,6} ?hz|44 1|44k1|48|96";
    let depth = "(16|24|32) ?(bits?|b|f|float)";
    let patterns = [
        format!("({date})((t| | at )({time}))?"),
        format!("(16|24|32) ?({rate})|({rate})( ?{depth}| ?(16|24|32))?|{depth}"),
        r"\d+ ?kbps|\d{3}k|mono|stereo|\d\d? ?[ap]m|\d\d?h\d\d|44|88".into(),
        // No line is read a hundred times, so a longer number counts something else.
        r"0*[1-9]\d{2,}|[tv]0*[1-9]\d{3,}".into(),
    ];
    Regex::new(&format!("^({}) ", patterns.join("|"))).expect("the pattern is valid")
});

/// How many of the first words are a stamp.
pub(super) fn length(words: &[Word]) -> usize {
    let text = joined(&words[..words.len().min(MAX_STAMP_WORDS)], " ") + " ";
    STAMP.find(&text).map_or(0, |stamp| stamp.as_str().matches(' ').count())
}
