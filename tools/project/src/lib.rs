//! A content project: the manifest, its rules, the takes and the cue IDs.
//!
//! [`Project::load`] reads whatever it can and keeps what was wrong, so that [`Project::check`]
//! reports every problem in one pass. Nothing here decodes audio.

mod audio_files;
mod check;
pub mod codegen;
mod diagnostic;
pub mod files;
mod hash;
pub mod layout;
mod lock;
mod manifest;
mod project;
mod rewrite;
mod script;
mod sounds;
mod take;
pub mod words;
mod yaml;

pub use audio_files::{AudioFile, has_audio_extension};
pub use check::CheckOptions;
pub use diagnostic::{Diagnostic, Severity};
pub use hash::Hash;
pub use lock::{Lock, LockEntry, Origin, Review, Verdict};
pub use manifest::{Chain, Manifest, Pack};
pub use project::Project;
pub use rewrite::Rewrite;
pub use script::{Category, Line, Retired};
pub use sounds::{BankSettings, Banks, Codec, Side, Sound, SoundKind, Sounds};
pub use take::{Status, Take, TakeKey};
pub use yaml::json_schemas;
