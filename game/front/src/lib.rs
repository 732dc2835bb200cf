//! What the desktop game and the web page both do around `cavern-play`, with no device or file.

#![warn(missing_docs)]

mod overrides;
mod recent;
mod recent_sounds;
mod record;
mod recovery;
mod stick;
mod transcript;
pub mod words;

pub use overrides::Overrides;
pub use recent::Recent;
pub use record::{BACKUP, Record, SAVE, SETTINGS};
pub use recovery::{Found, is_ahead, recover};
pub use stick::Stick;
pub use transcript::{Heard, HeardPlace};
