//! What the game asks to have stored.

use cavern_play::{Output, Play, Replay, Save, Settings, Timed};

use crate::overrides::Overrides;

/// The name of the save.
pub const SAVE: &str = "save.json";
/// The name of its copy, which is written just after it.
pub const BACKUP: &str = "save.json.bak";
/// The name of the settings.
pub const SETTINGS: &str = "settings.json";

/// Something to store.
#[non_exhaustive]
pub enum Record {
    /// Progress, and the run that is waiting.
    Save(Box<Save>),
    /// The settings, without what overrides them.
    Settings(Settings),
    /// A run that has ended.
    Replay(Box<Replay>),
}

impl Record {
    /// The game's save as it stands.
    pub fn save_of(play: &Play) -> Record {
        Record::Save(Box::new(play.save()))
    }

    /// What these outputs ask to have stored.
    pub fn asked_by(outputs: &[Timed], play: &Play, overrides: &mut Overrides) -> Vec<Record> {
        let asked = |wanted: Output| outputs.iter().any(|timed| timed.output == wanted);
        let mut records = Vec::new();
        if asked(Output::Save) {
            records.push(Record::save_of(play));
        }
        if asked(Output::SettingsChanged) {
            records.push(Record::Settings(overrides.undo(play.settings().clone())));
        }
        records.extend(outputs.iter().filter_map(|timed| match &timed.output {
            Output::Replay(replay) => Some(Record::Replay(replay.clone())),
            _ => None,
        }));
        records
    }
}
