//! Waits for the key that an action is to have.

use cues::{Line, Sfx};

use crate::game::Game;
use crate::screens::{Next, Press, Screen};
use crate::sound::Scope;
use crate::{Action, Key, ScreenName};

pub(super) struct Rebind(Action);

impl Rebind {
    pub fn open(game: &mut Game, action: Action) -> Rebind {
        game.audio.answer(&[Line::SetupPressKey]);
        Rebind(action)
    }
}

impl Screen for Rebind {
    fn name(&self, _: &Game) -> ScreenName {
        ScreenName::Menu
    }

    fn capture(&mut self, game: &mut Game, key: Option<Key>) -> Option<Next> {
        game.audio.end(Scope::Screen);
        Some(match key {
            Some(Key::Escape) => Next::Back,
            Some(key) => {
                if game.audio.settings.keys.bind(self.0, key) {
                    game.audio.tell(&[Line::SetupKeySwapped], Scope::Moment, 0);
                }
                game.apply_settings();
                Next::Back
            }
            None => {
                game.audio.play(Sfx::Invalid);
                game.audio.say(&[Line::SetupKeyRefused], Scope::Moment);
                Next::Stay
            }
        })
    }

    /// Anything but a key calls it off.
    fn act(&mut self, game: &mut Game, _: Press) -> Next {
        self.menu(game)
    }

    fn resume(&mut self, game: &mut Game) {
        game.audio.tell(&[Line::SetupPressKey], Scope::Moment, 0);
    }

    fn menu(&mut self, game: &mut Game) -> Next {
        game.audio.end(Scope::Screen);
        Next::Back
    }
}
