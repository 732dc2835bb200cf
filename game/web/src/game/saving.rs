//! What goes to the browser's storage, and what the player is told when that fails.

use cavern_front::{Overrides, Record};
use cavern_play::{Notice, Play, Timed};

use super::request::Storage;
use crate::files::Writer;
use crate::news::News;

pub struct Saving {
    writer: Writer,
    overrides: Overrides,
    storage: Storage,
}

impl Saving {
    pub fn new(writer: Writer, overrides: Overrides) -> Saving {
        Saving { writer, overrides, storage: Storage::Working }
    }

    /// What these outputs ask to have stored.
    pub fn store(&mut self, outputs: &[Timed], play: &Play) -> Option<News> {
        let records = Record::asked_by(outputs, play, &mut self.overrides);
        self.news(&records)
    }

    pub fn store_save(&mut self, play: &Play) -> Option<News> {
        self.news(&[Record::save_of(play)])
    }

    /// Returns a notice when a fault begins, and when it ends.
    pub fn follow(&mut self, storage: Storage) -> Option<Notice> {
        (std::mem::replace(&mut self.storage, storage) != storage).then_some(match storage {
            Storage::Working => Notice::SavingAgain,
            Storage::Refused => Notice::StorageRefused,
            Storage::Taken => Notice::SecondInstance,
        })
    }

    fn news(&mut self, records: &[Record]) -> Option<News> {
        let files = self.writer.files_for(records);
        (!files.is_empty()).then_some(News::Store { files })
    }
}
