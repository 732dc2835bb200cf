//! The readers of Windows, each through the interface that it offers to other programs.
//!
//! The Prism library reaches them all, but only MSVC with ATL and CMake can build it.

mod boy;
mod jaws;
mod jaws_api;
mod narrator;
mod nvda;
mod vendor_library;
mod zdsr;

use std::sync::{Mutex, PoisonError};

use super::contract::Reader;

pub fn finder() -> impl FnMut() -> Option<Box<dyn Reader>> {
    // The makers' libraries have one state for the whole process, and a closed link's thread may
    // still be inside one.
    static TURN: Mutex<()> = Mutex::new(());
    let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    move || {
        let _held = &turn;
        [nvda::find, jaws::find, zdsr::find, boy::find, narrator::find]
            .iter()
            .find_map(|find| find())
    }
}
