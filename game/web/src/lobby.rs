//! What the page asks before the game starts, or while it is paused.

use cavern_front::Record;
use cavern_play::{Content, FixedDurations, Mode, Play, Save, Settings, Setup, StoredError};
use serde::Serialize;

use crate::address::query_of;
use crate::files::{self, File, Loaded};
use crate::news::Preferences;
use crate::visit::Visit;

/// How the game would start.
#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    preferences: Preferences,
    link: Option<LinkedRun>,
    /// The parts of the address that could not be read.
    ignored: Vec<String>,
    /// Whether an imported save would take the place of anything.
    has_progress: bool,
    /// The floor of the run that is waiting.
    floor: Option<u8>,
    /// What follows the `?` in a link to the last finished run.
    shareable: Option<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
struct LinkedRun {
    seed: Option<u32>,
    is_deep: bool,
    tier: Option<u8>,
    is_daily: bool,
}

pub fn preview(visit: &Visit) -> Preview {
    let arrival = visit.read(&Content::builtin());
    let Loaded { save, settings, .. } = arrival.loaded;
    let (has_progress, floor) = (save.meta.tutorial_done, save.run.as_ref().map(|run| run.floor));
    let setup = Setup { save, settings, system_locale: arrival.system_locale, ..Setup::default() };
    let play = Play::visit(setup, Box::new(FixedDurations), arrival.address.link);
    Preview {
        preferences: Preferences::of(&play),
        link: play.link().map(|link| LinkedRun {
            seed: link.seed,
            is_deep: link.mode == Some(Mode::Deep) || link.tier.is_some(),
            tier: link.tier,
            is_daily: link.is_daily,
        }),
        ignored: arrival.address.ignored,
        has_progress,
        floor,
        shareable: play.shareable().map(query_of),
    }
}

/// What a file that the player has picked turns out to be.
#[derive(Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Import {
    Save { files: Vec<File> },
    Settings { files: Vec<File> },
    Newer,
    Unreadable { cause: String },
}

/// Goes by what is in the file, since phones and mail programs rename what they are sent.
pub fn import(bytes: &[u8]) -> Import {
    let save = Save::parse(bytes, &Content::builtin());
    let files = |record| files::of_record(&record);
    match (save, Settings::parse(bytes)) {
        (Ok(save), _) => Import::Save { files: files(Record::Save(Box::new(save))) },
        (_, Ok(settings)) if is_settings(bytes) => {
            Import::Settings { files: files(Record::Settings(settings)) }
        }
        (Err(StoredError::Newer), _) => Import::Newer,
        (_, Err(StoredError::Damaged(cause))) if is_settings(bytes) => Import::Unreadable { cause },
        (Err(StoredError::Damaged(cause)), _) => Import::Unreadable { cause },
    }
}

/// Every setting has a default, so a damaged save or a replay would also pass as settings.
fn is_settings(bytes: &[u8]) -> bool {
    let text: Vec<u8> = bytes.iter().copied().filter(|byte| *byte != 0).collect();
    String::from_utf8_lossy(&text).contains("\"speech_rate\"")
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVE: &str = include_str!("../../play/tests/stored/save-1-deep.json");
    const SETTINGS: &str = include_str!("../../play/tests/stored/settings-1.json");
    const REPLAY: &str = include_str!("../../play/tests/stored/replay-1-deep.json");

    #[test]
    fn a_file_is_known_by_its_content_however_an_editor_has_saved_it() {
        let (save, settings) = (import(SAVE.as_bytes()), import(SETTINGS.as_bytes()));
        assert!(matches!((&save, &settings), (Import::Save { .. }, Import::Settings { .. })));
        for (text, meant) in [(SAVE, save), (SETTINGS, settings)] {
            let notepad = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            let unicode: Vec<u8> = notepad.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!([import(notepad.as_bytes()), import(&unicode)].each_ref(), [&meant; 2]);
        }
    }

    #[test]
    fn what_is_neither_a_save_nor_settings_is_refused() {
        let edited = SAVE.replacen("\"gold\": ", "\"gold\": 1", 1);
        for text in ["", "<html>", REPLAY, &edited, &SAVE[..SAVE.len() / 2]] {
            assert!(matches!(import(text.as_bytes()), Import::Unreadable { .. }), "{text}");
        }
        let mistyped = import(br#"{"schema": 1, "speech_rate": "fast"}"#);
        assert!(matches!(mistyped, Import::Unreadable { cause } if cause.contains("fast")));
        assert_eq!(import(br#"{"schema": 99}"#), Import::Newer);
    }
}
