//! What is said of faults of the machine.

use cues::Line;

use crate::notice::Notice;

/// `None` where the player could not hear it, or knows.
pub(crate) fn line(notice: Notice) -> Option<Line> {
    Some(match notice {
        Notice::SaveRestored => Line::FaultSaveRestored,
        Notice::SaveLost => Line::FaultSaveLost,
        Notice::SaveNewer => Line::FaultSaveNewer,
        Notice::SaveFailed => Line::FaultSaveFailed,
        Notice::KeptApart => Line::FaultKeptApart,
        Notice::SavingAgain => Line::MenuSaved,
        Notice::SecondInstance => Line::FaultSecondInstance,
        Notice::SettingsReset => Line::FaultSettingsReset,
        Notice::SettingsUnread => Line::FaultSettingsUnread,
        Notice::NoAudio => Line::FaultNoAudio,
        Notice::AudioBack => Line::FaultAudioBack,
        Notice::PadLost => Line::FaultPadLost,
        Notice::StorageRefused => Line::FaultStorageRefused,
        Notice::DownloadFailed => Line::FaultDownloadFailed,
        Notice::VoiceUnavailable => Line::FaultVoiceUnavailable,
        Notice::LinkCopied => Line::LinkCopied,
        Notice::LinkShown => Line::LinkShown,
        Notice::BadLink => Line::LinkUnread,
        Notice::SaveImported => Line::FaultSaveImported,
        Notice::NoReader | Notice::ReaderLost => Line::SetupNoReader,
        Notice::OneChannel => Line::SetupOneChannel,
        Notice::AudioLost | Notice::FocusLost | Notice::FocusBack => return None,
    })
}

/// Whether a notice says if progress is being saved. The last such one stays true.
pub(crate) fn is_about_saving(notice: Notice) -> bool {
    use Notice::*;
    matches!(
        notice,
        SaveNewer | SaveFailed | StorageRefused | KeptApart | SecondInstance | SavingAgain
    )
}
