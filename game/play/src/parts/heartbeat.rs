//! The heartbeat of a player in danger, which keeps its pace from one screen to the next.

use cues::Sfx;

use crate::audio::Effect;
use crate::context::Context;
use crate::time::Millis;

const PERIOD: Millis = 1100;

#[derive(Default)]
pub(crate) struct Heartbeat {
    next: Option<Millis>,
}

impl Heartbeat {
    pub fn set_beating(&mut self, is_beating: bool, now: Millis) {
        self.next = is_beating.then(|| self.next.unwrap_or(now + PERIOD));
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.next
    }

    pub fn wake(&mut self, cx: &mut Context) {
        if self.next.take_if(|at| *at <= cx.now()).is_some() {
            cx.sound().play(Effect::from(Sfx::Heartbeat).gain(0.7));
            cx.sound().rumble(0.35, 120);
        }
    }
}
