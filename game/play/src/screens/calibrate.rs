//! Measures how late the player hears, from taps in time with a steady beat.

use cues::{Line, Sfx};

use crate::audio::{Effect, Group, Scope};
use crate::context::Context;
use crate::input::Action;
use crate::narration::help;
use crate::route::Next;
use crate::screen::{Press, Screen};
use crate::settings::Settings;
use crate::time::Millis;
use crate::view::ScreenName;

const BEAT: Millis = 800;
const BEATS: Millis = 24;
const TAPS: usize = 8;
/// People tap a little ahead of a beat that they expect.
const EARLIEST: Millis = 200;
/// The middle half of the taps must agree this well.
const SPREAD: Millis = 120;

pub(super) struct Calibrate {
    first_beat: Millis,
    /// Each tap's place in the bar, counted from [`EARLIEST`] before the beat.
    offsets: Vec<Millis>,
}

pub(super) fn open(cx: &mut Context) -> Calibrate {
    let mut calibrate = Calibrate { first_beat: 0, offsets: Vec::new() };
    calibrate.resume(cx);
    calibrate
}

impl Calibrate {
    fn latency(&mut self) -> Option<Millis> {
        self.offsets.sort_unstable();
        let middle =
            self.offsets.get(TAPS / 4..TAPS - TAPS / 4).filter(|_| self.offsets.len() == TAPS)?;
        let mean = middle.iter().sum::<Millis>() / middle.len() as Millis;
        (middle.last()? - middle.first()? <= SPREAD)
            .then(|| mean.saturating_sub(EARLIEST).min(Settings::MAX_LATENCY))
    }

    fn finish(&mut self, cx: &mut Context) -> Next {
        cx.sound().silence(Group::Sample);
        let lines = match self.latency() {
            Some(latency) => {
                cx.change_settings(|settings| settings.latency_ms = latency);
                help::amount(Line::SetupLatencyDone, latency, cx.locale())
            }
            None => vec![Line::SetupLatencyFailed],
        };
        cx.sound().answer(&lines);
        Next::Back
    }
}

impl Screen for Calibrate {
    fn name(&self, _: &Context) -> ScreenName {
        ScreenName::Menu
    }

    fn act(&mut self, cx: &mut Context, press: Press) -> Next {
        match (press.action, (press.at + EARLIEST).checked_sub(self.first_beat)) {
            (Action::Tap, Some(since)) => {
                // Soft, so that it does not compete with the beat.
                cx.sound().play(Effect::from(Sfx::Ok).gain(0.3));
                self.offsets.push(since % BEAT);
            }
            (Action::Tap, None) => cx.sound().play(Sfx::Busy),
            _ => return self.menu(cx),
        }
        if self.offsets.len() == TAPS { self.finish(cx) } else { Next::Stay }
    }

    fn deadline(&self, _: &Context) -> Option<Millis> {
        Some(self.first_beat + BEATS * BEAT)
    }

    fn wake(&mut self, cx: &mut Context) -> Next {
        self.finish(cx)
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.sound().silence(Group::Sample);
        cx.sound().tell(&[Line::SetupLatency], Scope::Moment, 0);
        *self = Calibrate { first_beat: cx.quiet_at() + BEAT, offsets: Vec::new() };
        for beat in 0..BEATS {
            let delay = self.first_beat + beat * BEAT - cx.now();
            cx.sound().play(Effect::after(Sfx::Metronome, delay).in_group(Group::Sample));
        }
    }

    fn menu(&mut self, cx: &mut Context) -> Next {
        cx.sound().silence(Group::Sample);
        cx.sound().end(Scope::Screen);
        Next::Back
    }
}
