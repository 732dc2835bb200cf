//! One coming blow: the pause, the wind-up and the window.

use cavern_rules::{Blow, Kind};
use cues::Sfx;

use crate::game::Game;
use crate::sound::{Effect, Strand};
use crate::{Millis, ParryTime, names};

/// Growls fill the pause at an even pace, so that they give nothing away.
const GROWL_EVERY: Millis = 650;
const FIRST_GROWL: Millis = 300;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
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

pub(super) struct Threat {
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
    pub fn new(foe: Kind, blow: Blow, pause: Millis, feint: Millis) -> Threat {
        Threat { blow, stage: Stage::Held, grace_until: 0, foe, pause, feint }
    }

    /// The blow as it still lies ahead: once a feint has sounded, a plain one is left.
    pub fn remaining(&self) -> Blow {
        if self.blow == Blow::Feint && self.feint == 0 { Blow::Plain } else { self.blow }
    }

    pub fn hold(&mut self, game: &mut Game) {
        game.audio.silence(Strand::Threat);
        self.stage = Stage::Held;
    }

    /// Begins the pause, leaving `room` for the sounds that are still to come.
    pub fn release(&mut self, game: &mut Game, room: Millis) {
        self.grace_until = game.now() + game.content.timing.tap_grace;
        self.lurk(game, self.pause.max(room), room.max(FIRST_GROWL));
    }

    fn lurk(&mut self, game: &mut Game, length: Millis, first_growl: Millis) {
        self.stage = Stage::Pause { until: game.now() + length };
        let growl = names::growl(game.content.monster(self.foe).body);
        for at in (first_growl..length).step_by(GROWL_EVERY as usize) {
            game.audio.play_step(Effect::after(growl, at).on(Strand::Threat));
        }
    }

    /// Ends the pause, with a false start or with the wind-up that opens the window.
    pub fn wind_up(&mut self, game: &mut Game) {
        game.audio.silence(Strand::Threat);
        if self.feint > 0 {
            game.audio.play(Effect::from(Sfx::TelFeint).on(Strand::Threat));
            let gap = std::mem::take(&mut self.feint);
            return self.lurk(game, gap, FIRST_GROWL);
        }
        let cry = names::windup(&game.content, self.foe, self.blow);
        game.audio.play(Effect::from(cry).on(Strand::Threat));
        game.audio.rumble(0.6, 150);
        let now = game.now();
        self.stage = Stage::Window { opened: now, closes: self.window(game).map(|ms| now + ms) };
    }

    fn window(&self, game: &Game) -> Option<Millis> {
        let (timing, run, settings) = (&game.content.timing, game.run(), &game.audio.settings);
        let base = if self.blow == Blow::Quick { timing.quick_window } else { timing.window };
        let is_behind = run.foe_side() == Some(cavern_rules::Side::Behind);
        let window = base * run.terms(&game.content).window_percent as Millis / 100
            + if is_behind { timing.behind_bonus } else { 0 };
        // Where the answer is to do nothing, more time would only be a longer wait.
        let waits = run.is_parry_spent() && self.blow != Blow::Charge || self.blow == Blow::Snare;
        match settings.parry_time {
            ParryTime::Long if !waits => Some(2 * window + settings.latency_ms),
            ParryTime::Untimed if !waits => None,
            _ => Some(window + settings.latency_ms),
        }
    }

    pub fn deadline(&self, game: &Game) -> Option<Millis> {
        match self.stage {
            Stage::Held => Some(game.audio.quiet_at()),
            Stage::Pause { until } => Some(until),
            // A tap is judged by its press, so a finger that came down in time is waited for.
            Stage::Window { opened, closes } => {
                closes.filter(|closes| game.finger.is_none_or(|at| at < opened || at > *closes))
            }
        }
    }
}
