//! The window's own words, and lines joined for reading.

use cavern_play::{Action, Key, Locale};
use cues::Line;

use crate::live::Snapshot as Report;

/// The same words in Mandarin and in English.
#[derive(Clone, Copy)]
pub struct Phrase(&'static str, &'static str);

impl Phrase {
    pub fn of(self, locale: Locale) -> &'static str {
        match locale {
            Locale::Zh => self.0,
            Locale::En => self.1,
        }
    }
}

pub const NAME: Phrase = Phrase("回声地窟", "ECHO CAVERN");
pub const MOTTO: Phrase =
    Phrase("戴上耳机，用耳朵去看", "Put on headphones, and see with your ears");
pub const NO_AUDIO: Phrase = Phrase("没有声音设备", "No audio device");
pub const NORTH: Phrase = Phrase("北", "N");
const FLOOR: Phrase = Phrase("第 {} 层", "Floor {}");
const GOLD: Phrase = Phrase("金币 {}", "Gold {}");
const HEALTH: Phrase = Phrase("血量 {}", "Health {}");
const SPACE: Phrase = Phrase("空格", "Space");
const ENTER: Phrase = Phrase("回车", "Enter");
const BACKSPACE: Phrase = Phrase("退格", "Backspace");
const LEGEND: [(&[Action], Phrase); 4] = [
    (&[Action::Up, Action::Left, Action::Down, Action::Right], Phrase("行走", "Walk")),
    (&[Action::Tap], Phrase("脉冲、战斗", "Pulse, fight")),
    (&[Action::Hold], Phrase("帮助", "Help")),
    (&[Action::Menu], Phrase("菜单", "Menu")),
];

pub fn floor(locale: Locale, floor: u8) -> String {
    FLOOR.of(locale).replace("{}", &floor.to_string())
}

pub fn gold(locale: Locale, gold: u32) -> String {
    GOLD.of(locale).replace("{}", &gold.to_string())
}

/// The header, as one line.
pub fn status(Report { view, locale, .. }: &Report) -> String {
    let run = view.run.iter().flat_map(|run| {
        [
            floor(*locale, run.floor),
            HEALTH.of(*locale).replace("{}", &format!("{}/{}", run.hp, run.max_hp)),
        ]
    });
    run.chain([gold(*locale, view.gold)]).collect::<Vec<_>>().join(", ")
}

/// The main keys as the player has bound them, and what each does.
pub fn legend(Report { settings, locale, .. }: &Report) -> [(String, &'static str); 4] {
    let name = |action: &Action| match settings.keys.label(*action) {
        Key::Up => "↑".into(),
        Key::Down => "↓".into(),
        Key::Left => "←".into(),
        Key::Right => "→".into(),
        Key::Escape => "Esc".into(),
        Key::Space => SPACE.of(*locale).into(),
        Key::Enter => ENTER.of(*locale).into(),
        Key::Backspace => BACKSPACE.of(*locale).into(),
        key => key.name().to_uppercase(),
    };
    LEGEND.map(|(actions, meaning)| (actions.iter().map(name).collect(), meaning.of(*locale)))
}

/// Lines as they are spoken, one after another.
pub fn sentence(report: &Report, lines: &[Line]) -> String {
    let captions = lines.iter().map(|line| report.banks.caption(report.locale, *line));
    captions.fold(String::new(), |mut text, caption| {
        let goes_on = text.ends_with(',') && caption.starts_with("Press ");
        if !text.is_empty() && report.locale == Locale::En {
            text.push(' ');
        }
        // A key's line also stands alone, so it is written with a capital.
        text + &if goes_on { caption.replacen('P', "p", 1) } else { caption.into() }
    })
}

/// Lines as a label, without the punctuation that paces them in speech.
pub fn item(report: &Report, lines: &[Line]) -> String {
    sentence(report, lines).trim_end_matches(['。', '，', '：', '.', ',', ':']).to_owned()
}
