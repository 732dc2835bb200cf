//! The few seconds on the stairs.

use cues::Sfx;

use super::explore::Explore;
use super::{Next, Press, Screen};
use crate::game::Game;
use crate::sound::Scope;
use crate::{Action, Millis, ScreenName, help, names};

pub(super) struct Descend {
    until: Millis,
}

impl Descend {
    pub fn open(game: &mut Game) -> Descend {
        game.audio.tell(&[names::facing(game.run().face)], Scope::Moment, 0);
        Descend { until: game.now() + game.content.timing.descend }
    }
}

impl Screen for Descend {
    fn name(&self, _: &Game) -> ScreenName {
        ScreenName::Descend
    }

    fn act(&mut self, game: &mut Game, press: Press) -> Next {
        match press.action {
            Action::Hold => game.help(&help::exploring(game)),
            _ => game.audio.play(Sfx::Busy),
        }
        Next::Stay
    }

    fn deadline(&self, _: &Game) -> Option<Millis> {
        Some(self.until)
    }

    fn wake(&mut self, game: &mut Game) -> Next {
        game.audio.play(Sfx::StateExplore);
        Next::Go(Box::new(Explore::open(game, 0)))
    }

    fn resume(&mut self, game: &mut Game) {
        self.until = game.now();
    }
}
