//! Speaks to the screen reader that is running, and tells when there is none.
//!
//! An accessibility tree cannot tell that: any program may ask for it, and none says when it has
//! done. So each reader is asked through its own interface.

mod contract;
mod link;

#[cfg_attr(windows, path = "windows/mod.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(all(unix, not(target_os = "macos")), path = "unix/mod.rs")]
mod platform;

pub use contract::{Reach, Speech};
pub use link::ReaderLink;

impl ReaderLink {
    /// Looks for a reader until the link is dropped. `on_change` is called from another thread with
    /// the first result, and then whenever a reader comes or goes.
    pub fn open(on_change: impl FnMut(Option<Reach>) + Send + 'static) -> ReaderLink {
        ReaderLink::with(platform::finder, on_change)
    }
}
