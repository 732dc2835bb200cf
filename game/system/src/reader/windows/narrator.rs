//! Narrator, which takes no calls. It holds a named mutex for as long as it runs.

use windows::Win32::System::Threading::{OpenMutexW, SYNCHRONIZATION_SYNCHRONIZE};
use windows::core::{Owned, w};

use super::super::contract::{Announced, Reader, running};

pub fn find() -> Option<Box<dyn Reader>> {
    running(Announced(|| {
        // SAFETY: the name is a constant, and `Owned` closes the new handle.
        unsafe {
            let mutex = OpenMutexW(SYNCHRONIZATION_SYNCHRONIZE, false, w!("NarratorRunning"));
            mutex.map(|mutex| Owned::new(mutex)).is_ok()
        }
    }))
}
