//! Lines that are each followed by the sounds that they speak of.

use cues::{Line, Sfx};

use crate::audio::{Effect, Group, Scope};
use crate::context::Context;
use crate::time::Millis;

/// The silence on either side of the sounds.
const GAP: Millis = 250;

/// Says `line` no sooner than `delay` and after what has been shown, then plays `sounds`, each at
/// its time from the first.
pub(crate) fn show(cx: &mut Context, line: Line, sounds: &[(Sfx, Millis)], delay: Millis) {
    let delay = delay.max(left_to_show(cx));
    cx.sound().tell(&[line], Scope::Moment, delay);
    let start = cx.quiet_at() - cx.now() + GAP;
    for (cue, at) in sounds {
        cx.sound().play(Effect::after(*cue, start + at).in_group(Group::Sample));
    }
}

/// How long it is until the next line may begin. Zero where nothing is being shown.
pub(crate) fn left_to_show(cx: &Context) -> Millis {
    let left = cx.audio().ends_at(Group::Sample).saturating_sub(cx.now());
    if left > 0 { left + GAP } else { 0 }
}

/// Drops the sounds that are still to come, and with them their lines. Returns whether there were any.
pub(crate) fn stop(cx: &mut Context) -> bool {
    let is_showing = left_to_show(cx) > 0;
    if is_showing {
        cx.sound().silence(Group::Sample);
        cx.sound().hush();
    }
    is_showing
}
