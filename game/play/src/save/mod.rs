//! The form of the save.

mod file;
mod lesson;
mod meta;
mod mistake;
mod valley;

pub use file::Save;
pub(crate) use file::Tutorial;
pub(crate) use lesson::Lesson;
pub use meta::{Meta, PastRun};
pub(crate) use mistake::Mistake;
pub use valley::Valley;
