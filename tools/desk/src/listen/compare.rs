//! How far a transcript is from the script, by sound where spelling would mislead.

use cavern_project::words;
use pinyin::ToPinyinMulti;

/// Alignment is quadratic, so a transcript that runs on is cut here.
const MAX_UNITS: usize = 2000;
/// The most words that may be written as one, as in `hand held`.
const MAX_JOINED: usize = 3;

/// A word, or a Chinese character with each of its readings in toneless pinyin.
struct Unit {
    written: String,
    readings: Vec<&'static str>,
}

impl Unit {
    fn sounds_like(&self, other: &Self) -> bool {
        self.written == other.written
            || self.readings.iter().any(|reading| other.readings.contains(reading))
    }
}

/// The text's words or syllables, set against a transcript's.
pub(super) struct Comparison {
    /// Words and syllables that were changed, added or dropped.
    pub errors: usize,
    /// Each of the text's, and whether it was heard.
    pub units: Vec<(String, bool)>,
}

fn units(text: &str) -> Vec<Unit> {
    let unit = |written: String| {
        let readings = written.chars().next().and_then(|c| c.to_pinyin_multi());
        Unit { readings: readings.into_iter().flatten().map(|p| p.plain()).collect(), written }
    };
    let spoken = words::split(text).into_iter().filter(|word| words::length(word) > 0);
    spoken.take(MAX_UNITS).map(unit).collect()
}

/// Aligns the two with the fewest errors.
pub(super) fn compare(text: &str, heard: &str) -> Comparison {
    let (text, heard) = (units(text), units(heard));
    // For each pair of positions: the errors so far, the step that led here, and if it matched.
    let mut table = vec![vec![(0, (0, 0), false); heard.len() + 1]; text.len() + 1];
    let joined = (2..=MAX_JOINED).flat_map(|count| [(1, count), (count, 1)]);
    let steps: Vec<_> = [(1, 1), (1, 0), (0, 1)].into_iter().chain(joined).collect();
    for (i, j) in (0..=text.len()).flat_map(|i| (0..=heard.len()).map(move |j| (i, j))) {
        let choices = steps.iter().filter(|(a, b)| *a <= i && *b <= j).filter_map(|&(a, b)| {
            let same = same(&text[i - a..i], &heard[j - b..j]);
            let errors = table[i - a][j - b].0 + usize::from(!same);
            (same || a.max(b) == 1).then_some((errors, (a, b), same))
        });
        table[i][j] = choices.min_by_key(|choice| choice.0).unwrap_or_default();
    }
    let (mut i, mut j) = (text.len(), heard.len());
    let errors = table[i][j].0;
    let mut units: Vec<_> = text.into_iter().map(|unit| (unit.written, false)).collect();
    while i > 0 {
        let (_, (a, b), same) = table[i][j];
        units[i - a..i].iter_mut().for_each(|unit| unit.1 = same);
        (i, j) = (i - a, j - b);
    }
    Comparison { errors, units }
}

fn same(text: &[Unit], heard: &[Unit]) -> bool {
    fn letters(units: &[Unit]) -> impl Iterator<Item = u8> {
        units.iter().flat_map(|unit| unit.written.bytes())
    }
    match (text, heard) {
        ([a], [b]) => a.sounds_like(b),
        _ => letters(text).eq(letters(heard)),
    }
}

impl Comparison {
    /// Whether the text has `word` in a place where it was not heard.
    pub fn lost(&self, word: &str) -> bool {
        let word = words::split(word);
        let mut places = self.units.windows(word.len().max(1));
        places.any(|place| {
            place.iter().map(|unit| &unit.0).eq(&word) && place.iter().any(|unit| !unit.1)
        })
    }
}

/// Whether `heard` holds the sounds of `phrase`, however either is written.
pub(super) fn contains(heard: &str, phrase: &str) -> bool {
    let (heard, phrase) = (units(heard), units(phrase));
    let alike = |place: &[Unit]| place.iter().zip(&phrase).all(|(a, b)| a.sounds_like(b));
    !phrase.is_empty() && heard.windows(phrase.len()).any(alike)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn errors_are_counted_by_sound() {
        for (text, heard, errors) in [
            ("它在右边。", "他在右邊", 0),
            ("面朝东边。", "念朝东边", 1),
            ("Facing east.", "facing East!", 0),
            ("A broad blade.", "A broadblade", 0),
            ("Swipe left.", "Swipe right, now", 2),
            ("Swipe left.", "", 2),
            ("", "Hello", 1),
        ] {
            assert_eq!(compare(text, heard).errors, errors, "{text} / {heard}");
        }
    }

    #[test]
    fn a_word_is_lost_only_where_it_was_misheard() {
        let comparison = compare("向左滑，再向右滑。", "向助滑在向右滑");
        assert!(comparison.lost("左"));
        assert!(!comparison.lost("右") && !comparison.lost("东") && !comparison.lost(""));
    }

    #[test]
    fn a_phrase_is_found_in_other_characters() {
        assert!(contains("請雙擊格檔", "双击格挡"));
        assert!(!contains("单击格挡", "双击格挡"));
    }
}
