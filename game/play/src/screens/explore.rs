//! Walking the cave.

use cavern_rules::{Command, Event, Side};
use cues::{Line, Music, Sfx};

use super::confusion::{Confusion, Level};
use super::sonar::Sonar;
use super::surroundings::Surroundings;
use super::{Next, Press, Screen, after};
use crate::game::{Game, Outcome};
use crate::sound::{Effect, Scope, Strand};
use crate::{Action, Millis, ScreenName, help, names};

/// The earcon of the cave is softer after a battle, where it follows the kill.
const RETURN_GAIN: f32 = 0.6;

pub(super) struct Explore {
    sonar: Sonar,
    surroundings: Surroundings,
    confusion: Confusion,
    /// When silence will count as being lost.
    patience: Option<Millis>,
}

impl Explore {
    pub fn open(game: &mut Game, delay: Millis) -> Explore {
        let mut explore = Explore {
            sonar: Sonar::default(),
            surroundings: Surroundings::default(),
            confusion: Confusion::default(),
            patience: None,
        };
        game.audio.music(Music::Explore);
        explore.surroundings.listen(game, delay);
        explore.wait(game);
        explore
    }

    pub fn after_battle(game: &mut Game, delay: Millis) -> Explore {
        game.audio.play(Effect::after(Sfx::StateExplore, delay).gain(RETURN_GAIN));
        if std::mem::take(&mut game.has_turned_in_battle) {
            game.audio.tell(&[names::facing(game.run().face)], Scope::Moment, delay);
        }
        Explore::open(game, delay)
    }

    fn wait(&mut self, game: &Game) {
        let timing = &game.content.timing;
        self.patience = match (game.is_teaching(), self.confusion.level()) {
            (true, Level::Fine) => Some(game.audio.quiet_at() + timing.drill_prompt),
            (true, Level::Nudge) => Some(
                game.now() + timing.drill_repeat - timing.drill_prompt.min(timing.drill_repeat),
            ),
            (true, _) => Some(game.now() + timing.confusion_step),
            (false, Level::Fine) => Some(game.now() + timing.confusion_silence),
            // Someone who has put the game down must not come back to find it walking.
            (false, _) => None,
        };
    }

    fn tap(&mut self, game: &mut Game) -> Next {
        let run = game.run();
        if game.audio.speech.is_audible() {
            game.audio.skip();
        } else if run.is_on_stairs() && run.lock(&game.content).is_none() {
            self.leave_spot(game);
            game.audio.end(Scope::Screen);
            return self.perform(game, Command::Descend).1;
        } else if self.sonar.pulse(game).is_some() {
            self.confusion.clear();
        }
        Next::Stay
    }

    fn leave_spot(&mut self, game: &mut Game) {
        self.sonar.forget(game);
        game.audio.effects.cancel(Strand::Surroundings);
        game.audio.end(Scope::Moment);
        game.audio.interrupt();
    }

    fn perform(&mut self, game: &mut Game, command: Command) -> (Option<Outcome>, Next) {
        let Ok(outcome) = game.perform(command) else {
            game.audio.play(Sfx::Invalid);
            return (None, Next::Stay);
        };
        let next = after(game, &outcome).unwrap_or_else(|| {
            self.surroundings.listen(game, outcome.length);
            Next::Stay
        });
        (Some(outcome), next)
    }

    fn swipe(&mut self, game: &mut Game, side: Side) -> Next {
        let way = game.run().guidance(&game.content);
        if self.confusion.level() >= Level::Funnel && way.is_some_and(|way| way.side != side) {
            game.audio.play(Sfx::Invalid);
            let level = self.confusion.invalid();
            return self.guide(game, level);
        }
        self.leave_spot(game);
        let outcome = match self.perform(game, Command::Step(side)) {
            (Some(outcome), Next::Stay) => outcome,
            (_, next) => return next,
        };
        let is_guided = way.is_some_and(|way| way.side == side);
        let level = match outcome.events.first() {
            Some(Event::Stepped { walked_before, .. }) if is_guided || !walked_before => {
                self.confusion.clear();
                None
            }
            Some(Event::Stepped { .. }) => {
                self.confusion.valid();
                self.confusion.aimless(game.now(), side)
            }
            // A bump to the side is how a finger turns on the spot.
            _ if matches!(side, Side::Left | Side::Right) => None,
            _ => self.confusion.invalid(),
        };
        self.guide(game, level)
    }

    /// Gives the help of a level of confusion that has just been reached.
    fn guide(&mut self, game: &mut Game, level: Option<Level>) -> Next {
        let Some(level) = level else { return Next::Stay };
        if !game.audio.settings.guidance && !game.is_teaching() {
            self.confusion.clear();
            return Next::Stay;
        }
        let run = game.run();
        match (level, run.guidance(&game.content)) {
            (Level::Lead, Some(way))
                if run.cave.is_free(run.pos.step(run.face.toward(way.side))) =>
            {
                self.confusion.clear();
                self.leave_spot(game);
                game.audio.tell(&[Line::NavLead], Scope::Moment, 0);
                return self.perform(game, Command::Step(way.side)).1;
            }
            (Level::Lead, Some(_)) => {
                game.audio.tell(&[Line::NavMonster, help::next_move(game)], Scope::Moment, 0);
            }
            (Level::Nudge, Some(_)) if run.lock(&game.content).is_none() && !game.is_teaching() => {
                let lines = [help::distance_to_stairs(game), help::next_move(game)];
                game.audio.tell(&lines, Scope::Moment, 0);
            }
            _ => game.audio.tell(&[help::next_move(game)], Scope::Moment, 0),
        }
        Next::Stay
    }
}

impl Screen for Explore {
    fn name(&self, game: &Game) -> ScreenName {
        if game.is_teaching() { ScreenName::Drill } else { ScreenName::Explore }
    }

    fn act(&mut self, game: &mut Game, press: Press) -> Next {
        let next = match (press.action, press.swipe(), press.turn()) {
            (_, Some(side), _) => self.swipe(game, side),
            (_, _, Some(side)) => {
                self.leave_spot(game);
                self.confusion.valid();
                self.perform(game, Command::Turn(side)).1
            }
            (Action::Tap, ..) if press.is_second => {
                self.sonar.ask_again(game);
                Next::Stay
            }
            (Action::Tap, ..) => self.tap(game),
            _ => {
                self.confusion.clear();
                game.help(&help::exploring(game));
                Next::Stay
            }
        };
        self.wait(game);
        next
    }

    fn deadline(&self, _: &Game) -> Option<Millis> {
        [self.sonar.deadline(), self.surroundings.deadline(), self.patience]
            .into_iter()
            .flatten()
            .min()
    }

    fn wake(&mut self, game: &mut Game) -> Next {
        self.sonar.wake(game);
        self.surroundings.wake(game);
        if self.patience.is_none_or(|at| at > game.now()) {
            return Next::Stay;
        }
        let level = self.confusion.deepen();
        let next = self.guide(game, Some(level));
        self.wait(game);
        next
    }

    fn pause(&mut self, game: &mut Game) {
        self.sonar.forget(game);
        game.audio.effects.cancel(Strand::Surroundings);
        self.wait(game);
    }

    fn resume(&mut self, game: &mut Game) {
        game.audio.play(Sfx::StateExplore);
        *self = Explore::open(game, 0);
    }

    fn hears_doubles(&self, game: &Game) -> bool {
        game.save.meta.stage() >= 3 && !game.is_teaching()
    }
}
