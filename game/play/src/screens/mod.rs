//! The screens. Each owns its state, and asks for the next one by what it returns.

mod altar;
mod battle;
mod confusion;
mod descend;
mod drill;
mod explore;
mod playback;
mod settle;
mod sonar;
mod surroundings;
mod threat;
mod title;

use cavern_rules::{Event, Origin, Run, Side};
use cues::{Line, Sfx};

pub(crate) use battle::Battle;
pub(crate) use drill::{Drill, Lesson, leave as leave_tutorial};
pub(crate) use playback::Playback;
pub(crate) use title::Title;

use crate::game::{Game, Outcome};
use crate::sound::{Effect, Scope};
use crate::{Action, MenuView, Millis, Output, ScreenName, Turn, help, names};

/// One action of the player's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Press {
    pub action: Action,
    /// When the finger went down, which for a tap is a little before it is known to be one.
    pub at: Millis,
    /// The second tap of a double.
    pub is_second: bool,
}

impl Press {
    /// The side that a swipe points to.
    pub fn swipe(self) -> Option<Side> {
        match self.action {
            Action::Up => Some(Side::Front),
            Action::Down => Some(Side::Behind),
            Action::Left => Some(Side::Left),
            Action::Right => Some(Side::Right),
            _ => None,
        }
    }

    pub fn turn(self) -> Option<Side> {
        match self.action {
            Action::TurnLeft => Some(Side::Left),
            Action::TurnRight => Some(Side::Right),
            _ => None,
        }
    }
}

pub(crate) enum Next {
    Stay,
    /// Replaces this screen.
    Go(Box<dyn Screen>),
    /// Opens over this screen, which is paused until that one goes back.
    Over(Box<dyn Screen>),
    Back,
    /// Replaces every screen.
    Restart(Box<dyn Screen>),
}

pub(crate) trait Screen: Send {
    fn name(&self, game: &Game) -> ScreenName;
    fn act(&mut self, game: &mut Game, press: Press) -> Next;

    /// When [`Screen::wake`] is due.
    fn deadline(&self, _game: &Game) -> Option<Millis> {
        None
    }

    fn wake(&mut self, _game: &mut Game) -> Next {
        Next::Stay
    }

    /// Something else wants the player's ears: nothing may happen to them until it is over.
    fn pause(&mut self, _game: &mut Game) {}

    /// The screen above has gone back.
    fn resume(&mut self, game: &mut Game);

    /// What the menu key does.
    fn menu(&mut self, game: &mut Game) -> Next {
        self.pause(game);
        Next::Over(crate::menu::open(game, false))
    }

    /// Whether losing the player's attention should open the menu.
    fn can_pause(&self) -> bool {
        true
    }

    /// Whether the second tap of a double has a meaning of its own here.
    fn hears_doubles(&self, _game: &Game) -> bool {
        false
    }

    /// Whether even the menu key and its kin are swallowed.
    fn is_deaf(&self, _game: &Game) -> bool {
        false
    }

    /// Lets a screen take a key before it is looked up. `None` leaves it to the bindings.
    fn capture(&mut self, _game: &mut Game, _key: Option<crate::Key>) -> Option<Next> {
        None
    }

    fn turn(&self) -> Option<Turn> {
        None
    }

    fn choices(&self, _game: &Game) -> Option<MenuView> {
        None
    }
}

/// The screen that the outcome of a command leads to, if it leaves the present one.
fn after(game: &mut Game, outcome: &Outcome) -> Option<Next> {
    let has = |wanted: fn(&Event) -> bool| outcome.events.iter().any(wanted);
    let is_over = has(|event| matches!(event, Event::Killed(_) | Event::Fled | Event::Ended(_)));
    let screen: Box<dyn Screen> = if is_over && game.scratch.is_some() {
        return Some(crate::menu::end_practice(game, outcome.length));
    } else if is_over && game.is_teaching() {
        drill::graduate(game, outcome.length)
    } else if game.run().ending.is_some() {
        Box::new(settle::Settle::open(game, outcome.length))
    } else if is_over {
        Box::new(explore::Explore::after_battle(game, outcome.length))
    } else if has(|event| matches!(event, Event::Encountered { .. })) {
        Box::new(Battle::open(game, outcome))
    } else if has(|event| matches!(event, Event::Offered)) {
        Box::new(altar::Altar::open(game))
    } else if has(|event| matches!(event, Event::Descended)) {
        Box::new(descend::Descend::open(game))
    } else {
        return None;
    };
    Some(Next::Go(screen))
}

/// Begins a run, giving up the one that was waiting. It is heard from `delay` on.
pub(crate) fn begin(game: &mut Game, origin: Origin, delay: Millis) -> Box<dyn Screen> {
    if let Some(replay) = game.save.run.take().and_then(|run| run.replay()) {
        game.audio.out.push(Output::Replay(Box::new(replay)));
    }
    game.save.tutorial = None;
    game.save.meta.tutorial_done = true;
    game.save.corrected.clear();
    game.heard.forget();
    game.save.run = Some(Run::new(&game.content, origin));
    game.store();
    game.audio.play(Effect::after(Sfx::StateExplore, delay));
    if game.run().deep.is_some() {
        game.explain(Line::DeepIntro, Scope::Always, 0);
    }
    game.audio.tell(&[names::floor(1), names::facing(game.run().face)], Scope::Screen, delay);
    Box::new(explore::Explore::open(game, delay))
}

/// Goes on with the tutorial or the run that is waiting, or else begins one.
pub(crate) fn enter(game: &mut Game, delay: Millis) -> Box<dyn Screen> {
    if game.launch.skip_tutorial {
        game.save.tutorial = None;
    }
    let lesson = game.save.tutorial.as_ref().map(|tutorial| tutorial.lesson);
    match game.live_run() {
        None if game.save.meta.tutorial_done || game.launch.skip_tutorial => {
            let origin = game.launch.next_run(&game.content, &game.save.meta);
            begin(game, origin, delay)
        }
        None => Box::new(Drill::begin(game)),
        Some(run) if run.battle.is_some() => Box::new(Battle::reopen(game)),
        Some(_) if lesson.is_some_and(|lesson| lesson != Lesson::Hunt) => {
            Box::new(Drill::open(game))
        }
        Some(run) if run.altar().is_some() => {
            game.audio.tell(&[Line::SysResumed], Scope::Moment, 0);
            Box::new(altar::Altar::open(game))
        }
        Some(_) => {
            game.audio.play(Sfx::StateExplore);
            game.audio.tell(
                &[vec![Line::SysResumed], help::exploring(game)].concat(),
                Scope::Moment,
                0,
            );
            Box::new(explore::Explore::open(game, 0))
        }
    }
}
