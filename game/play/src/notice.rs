//! What a front end tells the game about the machine.

/// Something that happened to the computer. The game says so, and pauses where a player would
/// otherwise be fighting deaf or empty-handed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notice {
    /// The save was damaged and its backup was loaded.
    SaveRestored,
    /// The save was damaged and no backup could be loaded.
    SaveLost,
    /// The save is from a newer version, so nothing will be written.
    SaveNewer,
    SaveFailed,
    /// A file that this game never read is in the way, so what it stores goes beside that file.
    KeptApart,
    /// A save has been written after [`Notice::SaveFailed`], [`Notice::KeptApart`] or
    /// [`Notice::StorageRefused`].
    SavingAgain,
    /// Another instance owns the data folder, so nothing will be written.
    SecondInstance,
    SettingsReset,
    /// The settings are from a newer version or cannot be opened, so they are left as they are.
    SettingsUnread,
    /// There was no audio device at launch.
    NoAudio,
    AudioLost,
    AudioBack,
    FocusLost,
    /// The player is back at the window, and their screen reader has talked over the pause.
    FocusBack,
    PadLost,
    /// The browser will not store the game, being private or full.
    StorageRefused,
    /// Some sounds could not be downloaded, and will be tried again.
    DownloadFailed,
    /// The chosen voice could not be downloaded, so the present one goes on.
    VoiceUnavailable,
    LinkCopied,
    /// The link could not be copied, so the page shows it.
    LinkShown,
    /// Part of the link could not be read, and is ignored.
    BadLink,
    SaveImported,
    /// The player has asked for their screen reader, and there is none.
    NoReader,
    /// The screen reader has stopped speaking the lines, and the recorded voice takes over.
    ReaderLost,
    /// The audio device has one channel, so the game offers one ear mode.
    OneChannel,
}
