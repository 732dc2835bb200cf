//! Text to show: labels filled in, and lines joined for reading.

use cavern_play::{Action, Key, Locale, Settings, View, WorkView};
use cues::{Label, Line};

const LEGEND: [(&[Action], Label); 4] = [
    (&[Action::Up, Action::Left, Action::Down, Action::Right], Label::LegendWalk),
    (&[Action::Tap], Label::LegendTap),
    (&[Action::Hold], Label::LegendHelp),
    (&[Action::Menu], Label::LegendMenu),
];

/// The words of the lines, in the language that is being spoken.
pub trait Captions {
    /// That language.
    fn locale(&self) -> Locale;

    /// The words of one line.
    fn caption(&self, line: Line) -> &str;
}

/// A label with `value` in the place of its `{}`.
pub fn filled(locale: Locale, label: Label, value: impl ToString) -> String {
    locale.label(label).replace("{}", &value.to_string())
}

/// A work's score beside its best.
pub fn score(work: &WorkView, locale: Locale) -> String {
    filled(locale, Label::Score, format!("{} / {}", work.score, work.best))
}

/// A work's score, the floor, health and gold, as one line.
pub fn status(view: &View, locale: Locale) -> String {
    let run = view.run.iter().flat_map(|run| {
        let health = format!("{}/{}", run.hp, run.max_hp);
        [filled(locale, Label::Floor, run.floor), filled(locale, Label::Health, health)]
    });
    let work = view.work.iter().map(|work| score(work, locale));
    work.chain(run).chain([filled(locale, Label::Gold, view.gold)]).collect::<Vec<_>>().join(", ")
}

/// The main keys as the player has bound them, and what each does.
pub fn legend(settings: &Settings, locale: Locale) -> [(String, &'static str); 4] {
    let name = |action: &Action| match settings.keys.label(*action) {
        Key::Up => "↑".into(),
        Key::Down => "↓".into(),
        Key::Left => "←".into(),
        Key::Right => "→".into(),
        Key::Escape => "Esc".into(),
        Key::Space => locale.label(Label::KeySpace).into(),
        Key::Enter => locale.label(Label::KeyEnter).into(),
        Key::Backspace => locale.label(Label::KeyBackspace).into(),
        key => key.name().to_uppercase(),
    };
    LEGEND.map(|(actions, meaning)| (actions.iter().map(name).collect(), locale.label(meaning)))
}

/// Lines as they are spoken, one after another.
pub fn sentence(captions: &impl Captions, lines: &[Line]) -> String {
    captions.locale().sentence(lines.iter().map(|line| (*line, captions.caption(*line))))
}

/// Lines as a label, without the punctuation that paces them in speech.
pub fn item(captions: &impl Captions, lines: &[Line]) -> String {
    captions.locale().without_stop(&sentence(captions, lines)).to_owned()
}
