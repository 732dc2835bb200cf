//! What goes to the browser's storage, and what the player is told when that fails.

use cavern_front::{Overrides, Record};
use cavern_play::{Notice, Output, Play, Timed};

use super::request::Storage;
use crate::files::Writer;
use crate::news::News;

pub struct Saving {
    writer: Writer,
    overrides: Overrides,
    storage: Storage,
    /// Whether the settings may differ from the stored ones.
    owes_settings: bool,
}

impl Saving {
    pub fn new(writer: Writer, overrides: Overrides, owes_settings: bool) -> Saving {
        Saving { writer, overrides, storage: Storage::Working, owes_settings }
    }

    /// What these outputs ask to have stored. After a fault each write is of everything, so that
    /// the first one that works mends it all.
    pub fn store(&mut self, outputs: &[Timed], play: &Play) -> Option<News> {
        let mut asked: Vec<Timed> = outputs.iter().filter(is_about_storing).cloned().collect();
        let is_mending = !asked.is_empty() && self.storage != Storage::Working;
        let owed = [
            (is_mending, Output::Save),
            (std::mem::take(&mut self.owes_settings) || is_mending, Output::SettingsChanged),
        ];
        asked.extend(
            owed.into_iter().filter(|(is, _)| *is).map(|(_, output)| Timed { t: 0, output }),
        );
        let records = Record::asked_by(&asked, play, &mut self.overrides);
        self.news(&records)
    }

    pub fn store_save(&self, play: &Play) -> Option<News> {
        self.news(&[Record::save_of(play)])
    }

    pub fn note_written(&mut self) {
        self.writer.note_written();
    }

    /// Returns a notice when a fault begins, and when it ends.
    pub fn follow(&mut self, storage: Storage) -> Option<Notice> {
        (std::mem::replace(&mut self.storage, storage) != storage).then_some(match storage {
            Storage::Working => Notice::SavingAgain,
            Storage::Refused => Notice::StorageRefused,
            Storage::Taken => Notice::SecondInstance,
        })
    }

    fn news(&self, records: &[Record]) -> Option<News> {
        let files = self.writer.files_for(records);
        (!files.is_empty()).then_some(News::Store { files })
    }
}

fn is_about_storing(timed: &&Timed) -> bool {
    matches!(timed.output, Output::Save | Output::SettingsChanged | Output::Replay(_))
}
