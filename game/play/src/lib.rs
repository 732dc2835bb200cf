//! Screens, narration and timing: a gesture or a time in, audio commands out.
//!
//! [`Play`] has no clock, device or file of its own, so the same inputs at the same times always
//! give the same outputs.

mod game;
mod heard_map;
mod help;
mod input;
mod keys;
mod launch;
mod menu;
mod names;
mod narration;
mod output;
mod play;
mod pointer;
mod save;
mod screens;
mod settings;
mod sound;
mod stored;
mod view;
mod wording;

pub use cavern_rules::{Content, ContentError, Dir, Mode, Pos, Replay, Side, Tile};
pub use input::{Action, Device, Gesture, Input, Notice, Pointer};
pub use keys::{Bindings, Key};
pub use launch::Setup;
pub use names::side_of;
pub use output::{Durations, FixedDurations, Millis, Output, SoundId, Timed};
pub use play::Play;
pub use save::{Meta, PastRun, Save};
pub use settings::{Locale, ParryTime, Settings, Voice, Volumes};
pub use sound::is_foreground;
pub use stored::{MAX_STORED_BYTES, StoredError};
pub use view::{MenuView, MonsterState, RunView, ScreenName, State, Turn, View};
