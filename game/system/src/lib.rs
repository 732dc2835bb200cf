//! What the desktop game asks of each operating system: screen readers, the console, and one
//! setting of the sound. All of the desktop game's `unsafe` code is here.

#![warn(missing_docs, clippy::undocumented_unsafe_blocks)]

mod console;
mod reader;

pub use console::Console;
pub use reader::{Reach, ReaderLink, Speech};

/// Whether the system plays both channels in both ears, as Windows does with "Mono audio" on.
pub fn mixes_to_mono() -> bool {
    #[cfg(windows)]
    return windows_registry::CURRENT_USER
        .open(r"Software\Microsoft\Multimedia\Audio")
        .and_then(|audio| audio.get_u32("AccessibilityMonoMixState"))
        .is_ok_and(|state| state != 0);
    #[cfg(not(windows))]
    false
}
