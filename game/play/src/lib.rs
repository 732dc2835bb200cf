//! Screens, narration and timing: a gesture or a time in, audio commands out.
//!
//! [`Play`] has no clock, device or file of its own, so the same inputs at the same times always
//! give the same outputs.

mod audio;
mod career;
mod context;
mod flow;
mod health;
mod input;
mod language;
mod link;
mod names;
mod narration;
mod notice;
mod output;
mod parts;
mod play;
mod preferences;
mod route;
mod router;
mod save;
mod screen;
mod screens;
mod session;
mod settings;
mod setup;
mod snapshot;
mod stored;
mod time;
mod view;

pub use audio::{Durations, EchoView, FixedDurations, is_foreground};
pub use cavern_rules::{Content, ContentError, Dir, Mode, Pos, Replay, Side, Tile, Work};
pub use input::{Action, Bindings, Device, Gesture, Input, Key, Pointer};
pub use language::Locale;
pub use link::Link;
pub use names::{needs_recorded_voice, side_of};
pub use notice::Notice;
pub use output::{Landmark, Output, SoundId, Timed};
pub use play::Play;
pub use save::{Meta, PastRun, Save, Valley};
pub use settings::{ParryTime, Settings, Voice, Volumes};
pub use setup::Setup;
pub use stored::{MAX_STORED_BYTES, StoredError};
pub use time::Millis;
pub use view::{
    MenuView, MonsterState, ParryView, RunView, ScreenName, State, Turn, View, WorkView,
};
