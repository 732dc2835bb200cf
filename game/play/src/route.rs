//! Where a screen can ask to go.

use cavern_rules::{Replay, Work};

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
            altar: Altar(delay: Millis),
            work: Work(bench: Bench),
            work_lesson: WorkLesson(bench: Bench),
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
    AfterWork(Millis),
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
    /// The camp, straight from Title.
    Valley,
}

/// Which instance of a work is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bench {
    /// The one that the run has in hand.
    Run(Work),
    Camp(Work),
    /// One made from a seed, which leaves no trace. It goes back to the menu, or else on to Title.
    Practice {
        work: Work,
        seed: u32,
        is_over_menu: bool,
    },
}

impl Bench {
    pub fn work(self) -> Work {
        let (Bench::Run(work) | Bench::Camp(work) | Bench::Practice { work, .. }) = self;
        work
    }
}
