//! The readers of Windows, each through the interface that it offers to other programs.
//!
//! The Prism library reaches them all, but only MSVC with ATL and CMake can build it.

mod boy;
mod jaws;
mod narrator;
mod nvda;
mod vendor_library;
mod zdsr;

use super::contract::Reader;

pub fn finder() -> impl FnMut() -> Option<Box<dyn Reader>> {
    || {
        [nvda::find, jaws::find, zdsr::find, boy::find, narrator::find]
            .iter()
            .find_map(|find| find())
    }
}
