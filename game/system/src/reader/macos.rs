//! VoiceOver, which takes calls only from scripts that its user has allowed.

use objc2_app_kit::NSWorkspace;

use super::contract::{Announced, Reader, running};

pub fn finder() -> impl FnMut() -> Option<Box<dyn Reader>> {
    // SAFETY: the shared workspace may be read from any thread.
    || running(Announced(|| unsafe { NSWorkspace::sharedWorkspace().isVoiceOverEnabled() }))
}
