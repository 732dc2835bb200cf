//! The pulse: its cooldown, and the repeat that a double asks for.

use cavern_rules::Command;
use cues::{Line, Sfx};

use crate::audio::{Group, Scope};
use crate::context::Context;
use crate::narration::echo;
use crate::session::{Outcome, Pulse};
use crate::time::Millis;

#[derive(Default)]
pub(crate) struct Sonar {
    ready_at: Millis,
    /// The latest echo, while it is still true.
    last: Option<Pulse>,
    repeat_at: Option<Millis>,
}

impl Sonar {
    /// `None` where there was no pulse.
    pub fn pulse(&mut self, cx: &mut Context) -> Option<Outcome> {
        if cx.now() < self.ready_at {
            let receipt = if cx.is_teaching() { Sfx::Busy } else { Sfx::Invalid };
            cx.sound().play(receipt);
            return None;
        }
        let Ok(outcome) = cx.command(Command::Pulse) else {
            Sonar::run_dry(cx);
            return None;
        };
        self.ready_at = cx.now() + cx.rules().timing.pulse_cooldown;
        self.repeat_at = None;
        self.last = outcome.pulse;
        Some(outcome)
    }

    /// Answers a pulse that a covenant or a kit does not allow.
    pub fn run_dry(cx: &mut Context) {
        cx.sound().play(Sfx::PulseDry);
        cx.sound().say(&[Line::DeepNoPulses], Scope::Moment);
    }

    /// Plays the last echo again once it and the cooldown have ended. It is a memory, so it costs
    /// no pulse and no monster hears it.
    pub fn ask_again(&mut self, cx: &mut Context) {
        cx.sound().play(Sfx::Ok);
        let over = cx.audio().ends_at(Group::Echo).max(self.ready_at);
        self.repeat_at = self.last.map(|_| over);
    }

    /// The player has moved, so what is left of the echo is no longer true.
    pub fn forget(&mut self, cx: &mut Context) {
        cx.sound().silence(Group::Echo);
        (self.last, self.repeat_at) = (None, None);
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.repeat_at
    }

    /// Returns the length of an echo that it has begun to repeat.
    pub fn wake(&mut self, cx: &mut Context) -> Option<Millis> {
        self.repeat_at.take_if(|at| *at <= cx.now())?;
        let script = echo::script(self.last?, &cx.rules().timing, cx.settings());
        let length = script.length;
        cx.perform(script);
        Some(length)
    }
}
