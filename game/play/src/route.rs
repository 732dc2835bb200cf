//! Where a screen can ask to go.

use cavern_rules::Replay;

use crate::input::Action;
use crate::session::Outcome;
use crate::time::Millis;

/// Hands the list of screens to the macro `$make`. A line here declares a screen's module, gives it
/// a [`Route`], and has the router call that module's `open` with the route's arguments.
macro_rules! with_screens {
    ($make:ident) => {
        $make! {
            title: Title,
            drill: Drill,
            explore: Explore(arrival: Arrival),
            battle: Battle(opening: Opening),
            altar: Altar,
            descend: Descend,
            settle: Settle(delay: Millis),
            playback: Playback(replay: Replay),
            menu: Menu(root: MenuRoot),
            calibrate: Calibrate,
            rebind: Rebind(action: Action),
        }
    };
}
pub(crate) use with_screens;

macro_rules! define_routes {
    ($($module:ident: $route:ident $(($($argument:ident: $kind:ty),*))?,)*) => {
        /// A screen to open, with what it needs to know.
        pub(crate) enum Route {
            $($route $(($($kind),*))?,)*
        }
    };
}
with_screens!(define_routes);

/// What a screen wants of the router.
pub(crate) enum Next {
    Stay,
    /// Replace this screen.
    Go(Route),
    /// Open over this screen, which waits until that one goes back.
    Over(Route),
    Back,
    /// Replace every screen.
    Restart(Route),
}

/// How the player comes to be walking the cave. Each `Millis` leaves room for earlier sounds.
pub(crate) enum Arrival {
    NewRun(Millis),
    SavedRun,
    AfterBattle(Millis),
    /// From the stairs or the menu, with the earcon and no words.
    Back,
    /// The screen before has said all there is to say.
    Unannounced(Millis),
}

/// How a battle comes to be open.
pub(crate) enum Opening {
    Met(Outcome),
    SavedRun,
}

/// The first page of the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MenuRoot {
    Paused,
    BetweenRuns,
    /// Offers one ear mode, on a device that has no left and right.
    OneEar,
}
