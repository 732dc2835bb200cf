//! What a work and its lesson do alike.

use cues::Music;

use crate::audio::{Group, Scope};
use crate::context::Context;
use crate::route::Bench;
use crate::time::Millis;

/// From the last word to the sound that follows it.
pub(crate) const BREATH: Millis = 200;

/// Outside a run it is the first floor's music, since the menu's would cover a faint sound.
pub(crate) fn play_music(cx: &mut Context, bench: Bench) {
    match bench {
        Bench::Run(_) => cx.play_exploring_music(),
        _ => cx.sound().music(Music::Explore),
    }
}

/// A new move cuts short all that was being told.
pub(crate) fn stop_telling(cx: &mut Context) {
    cx.sound().silence(Group::Echo);
    cx.sound().end(Scope::Screen);
}
