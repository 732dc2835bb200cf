//! What every screen can be asked. A screen owns its state, and returns where to go next.

use cavern_rules::Side;
use cavern_rules::works::Move;
use cues::Sfx;

use crate::context::Context;
use crate::input::{Action, Key};
use crate::output::Landmark;
use crate::route::{MenuRoot, Next, Route};
use crate::time::Millis;
use crate::view::{MenuView, ParryView, ScreenName, Turn, WorkView};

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

    /// What it means in a work, where the keys that turn are swipes.
    pub fn work_move(self) -> Move {
        self.swipe().or(self.turn()).map_or(Move::Tap, Move::Swipe)
    }

    pub fn turn(self) -> Option<Side> {
        match self.action {
            Action::TurnLeft => Some(Side::Left),
            Action::TurnRight => Some(Side::Right),
            _ => None,
        }
    }
}

pub(crate) trait Screen: Send {
    fn name(&self, cx: &Context) -> ScreenName;
    fn act(&mut self, cx: &mut Context, press: Press) -> Next;

    /// The screen above has gone back.
    fn resume(&mut self, cx: &mut Context);

    /// When [`Screen::wake`] is due.
    fn deadline(&self, _cx: &Context) -> Option<Millis> {
        None
    }

    fn wake(&mut self, _cx: &mut Context) -> Next {
        Next::Stay
    }

    /// Something else is about to speak, and nothing may happen to the player until it is over.
    fn pause(&mut self, _cx: &mut Context) {}

    /// What the menu key does.
    fn menu(&mut self, cx: &mut Context) -> Next {
        self.pause(cx);
        let root = if self.is_in_cave(cx) { MenuRoot::Paused } else { MenuRoot::BetweenRuns };
        Next::Over(Route::Menu(root))
    }

    /// Whether a session is being played here, which a fault of the machine has to pause.
    fn is_in_cave(&self, _cx: &Context) -> bool {
        false
    }

    /// Whether a player in danger hears their heart here.
    fn has_heartbeat(&self, _cx: &Context) -> bool {
        false
    }

    /// The landmarks that sound here. In a fight and at an altar there are none, so that all that
    /// comes from a side is the foe or an offer.
    fn landmarks(&self, _cx: &Context) -> Vec<Landmark> {
        Vec::new()
    }

    /// Whether losing the player's attention should open the menu.
    fn can_pause(&self) -> bool {
        true
    }

    /// Whether the second tap of a double has a meaning of its own here.
    fn hears_doubles(&self, _cx: &Context) -> bool {
        false
    }

    /// Whether every input is swallowed, the menu key too.
    fn is_deaf(&self, _cx: &Context) -> bool {
        false
    }

    /// Lets a screen take a key before it is looked up. `None` leaves it to the bindings.
    fn capture(&mut self, _cx: &mut Context, _key: Option<Key>) -> Option<Next> {
        None
    }

    fn turn(&self) -> Option<Turn> {
        None
    }

    fn parry(&self, _cx: &Context) -> Option<ParryView> {
        None
    }

    fn work(&self, _cx: &Context) -> Option<WorkView> {
        None
    }

    fn choices(&self, _cx: &Context) -> Option<MenuView> {
        None
    }

    /// A click on one of [`Screen::choices`]. `index` may be out of range.
    fn choose(&mut self, cx: &mut Context, _index: usize) -> Next {
        cx.sound().play(Sfx::Invalid);
        Next::Stay
    }

    /// Takes one of [`Screen::choices`] outright, where a click would only let it be heard first.
    fn accept(&mut self, cx: &mut Context, index: usize) -> Next {
        self.choose(cx, index)
    }

    /// The front end has changed the settings.
    fn follow_settings(&mut self, _cx: &Context) {}
}
