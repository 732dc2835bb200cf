//! Where a run is begun or taken up again.

use cavern_rules::Mode;
use cues::{Line, Music, Sfx};

use crate::audio::Scope;
use crate::context::Context;
use crate::input::Action;
use crate::narration::works::Prompt;
use crate::narration::{help, valley};
use crate::route::{MenuRoot, Next, Route};
use crate::save::Mistake;
use crate::screen::{Press, Screen};
use crate::time::Millis;
use crate::view::ScreenName;
use crate::{flow, names};

pub(super) struct Title {
    /// Whether the player has been asked about giving up the run that is waiting.
    is_discarding: bool,
    /// When to say once more how to begin.
    reminder: Option<Millis>,
}

pub(super) fn open(cx: &mut Context) -> Title {
    let mut title = Title { is_discarding: false, reminder: None };
    cx.sound().tell(&[Line::Intro], Scope::Screen, 0);
    title.resume(cx);
    title
}

impl Title {
    fn how_to_begin(cx: &Context) -> Line {
        match (cx.sessions().saved_run(), cx.career().link()) {
            (None, _) => Line::SysStart,
            (Some(_), None) => Line::SysContinueAsk,
            (Some(_), Some(_)) => Line::LinkContinueAsk,
        }
    }

    fn prompt(cx: &Context) -> Vec<Line> {
        let (career, mut lines) = (cx.career(), Vec::new());
        if let Some(link) = career.link() {
            lines.push(if link.is_daily { Line::LinkDaily } else { Line::LinkCave });
        } else if cx.sessions().saved_run().is_none() && career.mode() == Mode::Deep {
            lines.push(Line::DeepTitle);
            lines.extend(help::amount(Line::DeepTier, career.tier(), cx.locale()));
            lines.extend(career.kit().map(|kit| names::deep::kit(Some(kit))[0]));
        }
        lines.push(Title::how_to_begin(cx));
        if career.mode() == Mode::Deep {
            lines.extend(help::next_unlock(career, cx.locale()));
            lines.extend(valley::next_arrival(career, cx.locale()));
            if career.has_camp() {
                lines.extend(Prompt::words(
                    &[Prompt::To(Line::ValleyVisit, Action::Up)],
                    cx.player(),
                ));
            }
        }
        // A newcomer has to be able to find the settings alone, and after one run the Deep.
        if career.meta().runs <= 1 {
            lines.push(Line::MenuTouch);
        }
        lines
    }

    fn leave(cx: &mut Context) {
        cx.sound().play(Sfx::Ok);
        cx.sound().end(Scope::Screen);
    }
}

impl Screen for Title {
    fn name(&self, _: &Context) -> ScreenName {
        ScreenName::Title
    }

    fn act(&mut self, cx: &mut Context, press: Press) -> Next {
        let was_asked = std::mem::take(&mut self.is_discarding);
        self.reminder = None;
        match press.action {
            Action::Tap => {
                Title::leave(cx);
                return Next::Go(flow::go_on(cx, 0));
            }
            Action::Right if was_asked => {
                Title::leave(cx);
                let origin = cx.career_mut().next_run();
                return Next::Go(flow::begin_run(cx, origin, 0));
            }
            Action::Right if cx.sessions().saved_run().is_some() => {
                self.is_discarding = true;
                cx.sound().help(&[Line::SysDiscardAsk]);
            }
            Action::Down if cx.career().meta().can_swipe_to_menu() => return self.menu(cx),
            Action::Up if cx.career().has_camp() => {
                return Next::Over(Route::Menu(MenuRoot::Valley));
            }
            Action::Hold => {
                let prompt = Title::prompt(cx);
                cx.sound().help(&prompt);
            }
            _ => {
                cx.sound().play(Sfx::Invalid);
                cx.correct(Mistake::SwipeAtTitle, Line::GdTapFirst);
            }
        }
        Next::Stay
    }

    fn deadline(&self, _: &Context) -> Option<Millis> {
        self.reminder
    }

    fn wake(&mut self, cx: &mut Context) -> Next {
        self.reminder = None;
        let line = Title::how_to_begin(cx);
        cx.sound().say(&[line], Scope::Screen);
        Next::Stay
    }

    fn resume(&mut self, cx: &mut Context) {
        self.is_discarding = false;
        cx.sound().music(Music::Menu);
        cx.sound().play(Sfx::StateMenu);
        let prompt = Title::prompt(cx);
        cx.sound().tell(&prompt, Scope::Screen, 0);
        self.reminder = Some(cx.quiet_at() + cx.rules().timing.drill_repeat);
    }
}
