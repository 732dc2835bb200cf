//! The window's text: labels filled in, and lines joined for reading.

use cavern_play::{Action, Key, Locale};
use cues::{Label, Line};

use crate::live::Snapshot;

const LEGEND: [(&[Action], Label); 4] = [
    (&[Action::Up, Action::Left, Action::Down, Action::Right], Label::LegendWalk),
    (&[Action::Tap], Label::LegendTap),
    (&[Action::Hold], Label::LegendHelp),
    (&[Action::Menu], Label::LegendMenu),
];

/// A label with `value` in the place of its `{}`.
pub fn filled(locale: Locale, label: Label, value: impl ToString) -> String {
    locale.label(label).replace("{}", &value.to_string())
}

/// The header, as one line.
pub fn status(Snapshot { view, locale, .. }: &Snapshot) -> String {
    let run = view.run.iter().flat_map(|run| {
        let health = format!("{}/{}", run.hp, run.max_hp);
        [filled(*locale, Label::Floor, run.floor), filled(*locale, Label::Health, health)]
    });
    run.chain([filled(*locale, Label::Gold, view.gold)]).collect::<Vec<_>>().join(", ")
}

/// The main keys as the player has bound them, and what each does.
pub fn legend(Snapshot { settings, locale, .. }: &Snapshot) -> [(String, &'static str); 4] {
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
pub fn sentence(Snapshot { banks, locale, .. }: &Snapshot, lines: &[Line]) -> String {
    locale.sentence(lines.iter().map(|line| (*line, banks.caption(*locale, *line))))
}

/// Lines as a label, without the punctuation that paces them in speech.
pub fn item(snapshot: &Snapshot, lines: &[Line]) -> String {
    snapshot.locale.without_stop(&sentence(snapshot, lines)).to_owned()
}
