//! Which of the save and its backup is played, and what the player is told of that.

use cavern_play::{Notice, Save, Settings};

/// What came of reading a stored file.
#[non_exhaustive]
pub enum Found<T> {
    /// It was read.
    Whole(T),
    /// There is none.
    Absent,
    /// It cannot be understood.
    Damaged,
    /// A newer version wrote it.
    Newer,
    /// It cannot be opened. It may well be whole, so it stays where it is.
    Unreadable,
}

impl Found<Settings> {
    /// The settings to play with, and what to say if they are not the player's.
    pub fn or_defaults(self) -> (Settings, Option<Notice>) {
        match self {
            Found::Whole(settings) => (settings, None),
            Found::Absent => (Settings::default(), None),
            Found::Newer | Found::Unreadable => (Settings::default(), Some(Notice::SettingsUnread)),
            Found::Damaged => (Settings::default(), Some(Notice::SettingsReset)),
        }
    }
}

/// The save to play. The backup is at most a step older, so play can go on from it.
pub fn recover(main: Found<Save>, backup: Found<Save>) -> (Save, Option<Notice>) {
    let notice = match (main, backup) {
        (Found::Whole(save), _) => return (save, None),
        (Found::Newer, _) | (_, Found::Newer) => Some(Notice::SaveNewer),
        (_, Found::Whole(backup)) => return (backup, Some(Notice::SaveRestored)),
        (Found::Absent, Found::Absent) => None,
        (Found::Unreadable, _) | (_, Found::Unreadable) => Some(Notice::KeptApart),
        _ => Some(Notice::SaveLost),
    };
    (Save::default(), notice)
}

/// These counts never fall, so a backup that is ahead is not an earlier step of this save.
pub fn is_ahead(backup: &Save, save: &Save) -> bool {
    let (backup, save) = (&backup.meta, &save.meta);
    backup.gold > save.gold || backup.runs > save.runs || backup.kills > save.kills
}
