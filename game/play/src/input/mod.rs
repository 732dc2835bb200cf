//! What a player can do on each device, and how prompts name it.

mod action;
mod bindings;
mod event;
mod keys;
mod pointer;
mod prompts;

pub use action::Action;
pub use bindings::Bindings;
pub use event::{Device, Gesture, Input, Pointer};
pub use keys::Key;
pub(crate) use pointer::Recognizer;
pub(crate) use prompts::{control, is_control, reword};
