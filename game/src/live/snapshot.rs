//! What a window or a terminal has to show.

use std::sync::Arc;

use cavern_front::words::Captions;
use cavern_play::{Locale, Output, Settings, View};
use cavern_sound::Banks;
use cues::Line;

pub struct Snapshot {
    pub view: View,
    /// The outputs since the last snapshot.
    pub outputs: Vec<Output>,
    pub settings: Settings,
    pub locale: Locale,
    pub banks: Arc<Banks>,
    pub audible: bool,
}

impl Captions for Snapshot {
    fn locale(&self) -> Locale {
        self.locale
    }

    fn caption(&self, line: Line) -> &str {
        self.banks.caption(self.locale, line)
    }
}
