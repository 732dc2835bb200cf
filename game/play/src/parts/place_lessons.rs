//! Explains a landmark and the ring of a hall, once each.

use cues::Line;

use crate::audio::Scope;
use crate::context::Context;
use crate::names;
use crate::time::Millis;

/// Until this much ground has been walked, the player has enough else to take in.
const FIRST_STEPS: usize = 5;
/// The gain of a landmark one step away.
const CLOSE: f32 = 0.7;
/// The room at the side of a hall.
const HALL: f32 = 0.75;
/// The sound has this long to itself first.
const HEARD: Millis = 600;

/// Follows a step. Neither lesson is urgent, so each waits for a step that brings no other words.
pub(crate) fn teach(cx: &mut Context, delay: Millis) {
    if cx.audio().speech().is_busy() || cx.run().walked.len() <= FIRST_STEPS {
        return;
    }
    let is_audible = cx.settings().volumes.ambience > 0;
    let close = cx.session().landmarks().first().filter(|it| it.gain >= CLOSE && is_audible);
    if let Some((name, _)) = close.and_then(|landmark| names::landmark(landmark.sound))
        && !cx.has_explained(Line::HearLandmark)
    {
        cx.sound().explain(&[name, Line::HearLandmark], Scope::Moment, delay + HEARD);
    } else if cx.settings().volumes.effects > 0
        && !cx.has_explained(Line::HearHall)
        && cx.session().room() >= HALL
    {
        cx.explain(Line::HearHall, Scope::Moment, delay + HEARD);
    }
}
