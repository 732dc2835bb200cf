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
    /// Whether the game is speaking to a screen reader, which must not find the lines twice.
    pub is_read_directly: bool,
    /// What the window has to announce, for a screen reader that takes no calls.
    pub announcements: Vec<String>,
}

impl Captions for Snapshot {
    fn locale(&self) -> Locale {
        self.locale
    }

    fn caption(&self, line: Line) -> &str {
        self.banks.caption(self.locale, line)
    }
}
