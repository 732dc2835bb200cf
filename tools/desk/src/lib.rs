//! The voice director's work: sheets, deliveries, approvals and review.
//!
//! Whatever changes a project waits for the right to write and then reads the project afresh, so
//! that two commands at once lose none of each other's work.

pub mod coverage;
mod decision;
pub mod delivery;
mod engine;
mod error;
mod faults;
mod filing;
pub mod listen;
mod measure;
mod names;
mod phrasing;
mod progress;
pub mod reads;
pub mod rename;
mod result_cache;
pub mod review;
pub mod scratch;
mod selection;
pub mod sheet;
pub mod split;
mod survey;
pub mod tidy;
pub mod tones;
pub mod translations;
mod trimmed;
pub mod verdicts;

pub use engine::Engine;
pub use error::{Error, Result};
pub use progress::BatchProgress;
/// Another name for [`BatchProgress`].
pub use progress::BatchProgress as Progress;
pub use selection::Selection;
pub use survey::Survey;
