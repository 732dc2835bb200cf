//! One coming blow: the pause, the wind-up and the window.

use cavern_rules::{Blow, Kind, Side};
use cues::Sfx;

use crate::audio::{Effect, Group};
use crate::context::Context;
use crate::health::FoeHealth;
use crate::names;
use crate::session::ComingBlow;
use crate::settings::ParryTime;
use crate::time::Millis;
use crate::view::ParryView;

/// Growls fill the pause at an even pace, so that they give nothing away.
const GROWL_EVERY: Millis = 650;
const FIRST_GROWL: Millis = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stage {
    /// Held until the narrator has finished.
    Held,
    Pause {
        until: Millis,
    },
    /// The window never closes by itself for a player who has chosen no time limit.
    Window {
        opened: Millis,
        closes: Option<Millis>,
    },
}

pub(crate) struct Threat {
    pub blow: Blow,
    pub stage: Stage,
    /// A tap until then is only the second half of the one before.
    pub grace_until: Millis,
    foe: Kind,
    pause: Millis,
    /// How long after the false start the real wind-up comes. Zero once that has sounded.
    feint: Millis,
}

impl Threat {
    pub fn new(ComingBlow { foe, blow, pause, feint }: ComingBlow) -> Threat {
        Threat { blow, stage: Stage::Held, grace_until: 0, foe, pause, feint }
    }

    /// The blow as it still lies ahead: once a feint has sounded, a plain one is left.
    pub fn remaining(&self) -> Blow {
        if self.blow == Blow::Feint && self.feint == 0 { Blow::Plain } else { self.blow }
    }

    pub fn hold(&mut self, cx: &mut Context) {
        cx.sound().silence(Group::Threat);
        self.stage = Stage::Held;
    }

    /// Begins the pause, leaving `room` for the sounds that are still to come.
    pub fn release(&mut self, cx: &mut Context, room: Millis) {
        self.grace_until = cx.now() + cx.rules().timing.tap_grace;
        self.lurk(cx, self.pause.max(room), room.max(FIRST_GROWL));
    }

    fn lurk(&mut self, cx: &mut Context, length: Millis, first_growl: Millis) {
        self.stage = Stage::Pause { until: cx.now() + length };
        let growl = names::growl(cx.rules().monster(self.foe).body);
        // Its growl sinks as it weakens.
        let rate = match cx.run().foe().map(FoeHealth::of) {
            Some(FoeHealth::Failing) => 0.78,
            Some(FoeHealth::Hurt) => 0.89,
            _ => 1.0,
        };
        for at in (first_growl..length).step_by(GROWL_EVERY as usize) {
            cx.sound().play_varied(Effect::after(growl, at).rate(rate).in_group(Group::Threat));
        }
    }

    /// Ends the pause, with a false start or with the wind-up that opens the window.
    pub fn wind_up(&mut self, cx: &mut Context) {
        cx.sound().silence(Group::Threat);
        if self.feint > 0 {
            cx.sound().play(Effect::from(Sfx::TelFeint).in_group(Group::Threat));
            let gap = std::mem::take(&mut self.feint);
            return self.lurk(cx, gap, FIRST_GROWL);
        }
        let cry = names::windup(cx.rules(), self.foe, self.blow);
        cx.sound().play(Effect::from(cry).in_group(Group::Threat));
        cx.sound().rumble(0.6, 150);
        let now = cx.now();
        self.stage = Stage::Window { opened: now, closes: self.window(cx).map(|ms| now + ms) };
    }

    fn window(&self, cx: &Context) -> Option<Millis> {
        let (timing, run, settings) = (&cx.rules().timing, cx.run(), cx.settings());
        let base = if self.blow == Blow::Quick { timing.quick_window } else { timing.window };
        let is_behind = run.foe_side() == Some(Side::Behind);
        let window = base * run.terms(cx.rules()).window_percent as Millis / 100
            + if is_behind { timing.behind_bonus } else { 0 };
        // Where the answer is to do nothing, more time would only be a longer wait.
        let waits = run.is_parry_spent() && self.blow != Blow::Charge || self.blow == Blow::Snare;
        match settings.parry_time {
            ParryTime::Long if !waits => Some(2 * window + settings.latency_ms),
            ParryTime::Untimed if !waits => None,
            _ => Some(window + settings.latency_ms),
        }
    }

    /// `None` until the wind-up.
    pub fn parry(&self, cx: &Context) -> Option<ParryView> {
        let Stage::Window { opened, closes } = self.stage else { return None };
        let cry = names::windup(cx.rules(), self.foe, self.blow);
        Some(ParryView { blow: self.remaining(), cry, opened_at: opened, closes_at: closes })
    }

    pub fn deadline(&self, cx: &Context) -> Option<Millis> {
        match self.stage {
            Stage::Held => Some(cx.quiet_at()),
            Stage::Pause { until } => Some(until),
            // A tap is judged by its press, so a finger that came down in time is waited for.
            Stage::Window { opened, closes } => closes.filter(|closes| {
                cx.touch().pressed_at().is_none_or(|at| at < opened || at > *closes)
            }),
        }
    }
}
