//! What the engine found in one syllable, and how a director is told of it.

use cavern_project::{Diagnostic, Take};
use serde::{Deserialize, Serialize};

/// One syllable of a take.
#[derive(Debug, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Syllable {
    /// As it is written.
    pub character: String,
    /// The pinyin that the dictionary or the line's `say` gives it.
    pub reading: String,
    /// The reading that it should have, if that one is wrong.
    pub correction: Option<String>,
    /// The tones that it may have here, from 1 to 4, the likeliest first.
    pub expected: Vec<u8>,
    /// An expected tone, unless the pitch is clearly like another. None if there is too little.
    pub heard: Option<u8>,
    /// Where its voiced part begins, in seconds from the take's in point.
    pub start: f64,
    /// Where that ends.
    pub end: f64,
    /// The pitch near its start, in its middle and near its end.
    pub hertz: Vec<u32>,
}

impl Syllable {
    pub(super) fn wrong_reading(&self, take: &Take) -> Option<Diagnostic> {
        let (Self { character, reading, .. }, right) = (self, self.correction.as_ref()?);
        let message = format!("{character} is read {reading} in \"{}\"", take.speech());
        let problem =
            Diagnostic::error("wrong-reading", format!("{message}, and should be {right}"))
                .with_fix(format!("write {right} in its place in the line's `say`"));
        Some(take.line.locate_text(take.locale, problem))
    }

    pub(super) fn wrong_tone(&self, take: &Take) -> Option<Diagnostic> {
        let heard = self.heard.filter(|tone| !self.expected.contains(tone))?;
        let hertz: Vec<_> = self.hertz.iter().map(u32::to_string).collect();
        let message = format!(
            "{} at {:.2} s of \"{}\" should be {}, and its pitch ({} Hz) is like {}",
            self.character,
            self.start,
            take.speech(),
            described(*self.expected.first()?),
            hertz.join(", "),
            described(heard),
        );
        let fix = if take.is_scratch() {
            "listen; if it is wrong, put [tones] and [/tones] around it in the line's `say`"
        } else {
            "listen; if it is wrong, reject it, and if another reading is meant, give that in `say`"
        };
        let problem = Diagnostic::warning("wrong-tone", message).with_fix(fix);
        Some(problem.in_file(&take.audio?.file).with_id(&take.line.id))
    }
}

fn described(tone: u8) -> &'static str {
    match tone {
        1 => "tone 1 (high and level)",
        2 => "tone 2 (rising)",
        3 => "tone 3 (low)",
        4 => "tone 4 (falling)",
        _ => "the neutral tone",
    }
}
