//! The few seconds on the stairs.

use cues::Sfx;

use crate::audio::Scope;
use crate::context::Context;
use crate::input::Action;
use crate::names;
use crate::narration::help;
use crate::output::Landmark;
use crate::route::{Arrival, Next, Route};
use crate::screen::{Press, Screen};
use crate::time::Millis;
use crate::view::ScreenName;

pub(super) struct Descend {
    until: Millis,
}

pub(super) fn open(cx: &mut Context) -> Descend {
    cx.play_exploring_music();
    let facing = names::facing(cx.run().face);
    cx.sound().tell(&[facing], Scope::Moment, 0);
    Descend { until: cx.now() + cx.rules().timing.descend }
}

impl Screen for Descend {
    fn name(&self, _: &Context) -> ScreenName {
        ScreenName::Descend
    }

    fn is_in_cave(&self, _: &Context) -> bool {
        true
    }

    fn landmarks(&self, cx: &Context) -> Vec<Landmark> {
        cx.session().landmarks().to_vec()
    }

    fn act(&mut self, cx: &mut Context, press: Press) -> Next {
        match press.action {
            Action::Hold => {
                cx.help(help::exploring(cx.session(), cx.locale()));
            }
            _ => cx.sound().play(Sfx::Busy),
        }
        Next::Stay
    }

    fn deadline(&self, _: &Context) -> Option<Millis> {
        Some(self.until)
    }

    fn wake(&mut self, _: &mut Context) -> Next {
        Next::Go(Route::Explore(Arrival::Back))
    }

    fn resume(&mut self, cx: &mut Context) {
        self.until = cx.now();
    }
}
