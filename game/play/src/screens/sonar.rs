//! The pulse: its cooldown, and the repeat that a double asks for.

use cavern_rules::{Command, Echo, Event, Side};
use cues::{Line, Sfx};

use crate::game::Game;
use crate::sound::Strand;
use crate::{Millis, narration};

#[derive(Default)]
pub(super) struct Sonar {
    ready_at: Millis,
    /// The latest echo, while it is still true.
    last: Option<(Echo, Option<Side>)>,
    repeat_at: Option<Millis>,
}

impl Sonar {
    /// Returns how long the echo takes, or `None` where there was no pulse.
    pub fn pulse(&mut self, game: &mut Game) -> Option<Millis> {
        if game.now() < self.ready_at {
            game.audio.play(if game.is_teaching() { Sfx::Busy } else { Sfx::Invalid });
            return None;
        }
        let Ok(outcome) = game.perform(Command::Pulse) else {
            game.audio.play(Sfx::PulseDry);
            game.audio.say(&[Line::DeepNoPulses], crate::sound::Scope::Moment);
            return None;
        };
        self.ready_at = game.now() + game.content.timing.pulse_cooldown;
        self.repeat_at = None;
        self.last = outcome.events.iter().find_map(|event| match event {
            Event::Pulsed { echo, chime } => Some((*echo, *chime)),
            _ => None,
        });
        Some(outcome.length)
    }

    /// Plays the last echo again once it and the cooldown have ended. It is a memory, so it costs
    /// no pulse and no monster hears it.
    pub fn ask_again(&mut self, game: &mut Game) {
        game.audio.play(Sfx::Ok);
        let over = game.audio.effects.ends_at(Strand::Echo).max(self.ready_at);
        self.repeat_at = self.last.map(|_| over);
    }

    /// The player has moved, so what is left of the echo is no longer true.
    pub fn forget(&mut self, game: &mut Game) {
        game.audio.silence(Strand::Echo);
        (self.last, self.repeat_at) = (None, None);
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.repeat_at
    }

    pub fn wake(&mut self, game: &mut Game) {
        if let (Some(_), Some((echo, chime))) =
            (self.repeat_at.take_if(|at| *at <= game.now()), self.last)
        {
            narration::echo(game, echo, chime);
        }
    }
}
