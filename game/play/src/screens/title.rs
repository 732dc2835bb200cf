//! Where a run is begun or taken up again.

use cavern_rules::Mode;
use cues::{Line, Music, Sfx};

use super::{Next, Press, Screen};
use crate::game::Game;
use crate::sound::Scope;
use crate::{Action, Device, Millis, ScreenName, help, menu};

pub(crate) struct Title {
    /// Whether the player has been asked about giving up the run that is waiting.
    is_discarding: bool,
    /// When to say once more how to begin.
    reminder: Option<Millis>,
}

impl Title {
    pub fn open(game: &mut Game) -> Title {
        let mut title = Title { is_discarding: false, reminder: None };
        game.audio.tell(&[Line::Intro], Scope::Screen, 0);
        title.resume(game);
        title
    }

    fn prompt(game: &Game) -> Vec<Line> {
        let meta = &game.save.meta;
        let mut lines = Vec::new();
        if game.save.run.is_none() && game.launch.mode(meta) == Mode::Deep {
            lines.extend([Line::DeepTitle, Line::DeepTier]);
            lines.extend(game.audio.number(game.launch.tier(&game.content, meta)));
        }
        lines.push(if game.save.run.is_some() { Line::SysContinueAsk } else { Line::SysStart });
        if game.launch.offers_deep(meta) {
            lines.extend(help::next_unlock(game));
        }
        // A newcomer at a keyboard has to be able to find the settings alone.
        if meta.runs == 0 && game.audio.device != Device::Touch {
            lines.push(Line::UnlockMenu);
        }
        lines
    }

    fn leave(game: &mut Game) {
        game.audio.play(Sfx::Ok);
        game.audio.end(Scope::Screen);
    }
}

impl Screen for Title {
    fn name(&self, _: &Game) -> ScreenName {
        ScreenName::Title
    }

    fn act(&mut self, game: &mut Game, press: Press) -> Next {
        let was_asked = std::mem::take(&mut self.is_discarding);
        self.reminder = None;
        match press.action {
            Action::Tap => {
                Title::leave(game);
                return Next::Go(super::enter(game, 0));
            }
            Action::Right if was_asked => {
                Title::leave(game);
                let origin = game.launch.next_run(&game.content, &game.save.meta);
                return Next::Go(super::begin(game, origin, 0));
            }
            Action::Right if game.save.run.is_some() => {
                self.is_discarding = true;
                game.help(&[Line::SysDiscardAsk]);
            }
            Action::Down if game.save.meta.stage() >= 2 => return self.menu(game),
            Action::Hold => game.help(&Title::prompt(game)),
            _ => {
                game.audio.play(Sfx::Invalid);
                game.correct("title_swipe", Line::GdTapFirst);
            }
        }
        Next::Stay
    }

    fn deadline(&self, _: &Game) -> Option<Millis> {
        self.reminder
    }

    fn wake(&mut self, game: &mut Game) -> Next {
        self.reminder = None;
        let line = if game.save.run.is_some() { Line::SysContinueAsk } else { Line::SysStart };
        game.audio.say(&[line], Scope::Screen);
        Next::Stay
    }

    fn resume(&mut self, game: &mut Game) {
        self.is_discarding = false;
        game.audio.music(Music::Menu);
        game.audio.play(Sfx::StateMenu);
        game.audio.tell(&Title::prompt(game), Scope::Screen, 0);
        self.reminder = Some(game.audio.quiet_at() + game.content.timing.drill_repeat);
    }

    fn menu(&mut self, game: &mut Game) -> Next {
        Next::Over(menu::open(game, true))
    }
}
