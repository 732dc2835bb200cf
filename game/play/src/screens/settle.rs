//! The end of a run: what it earned, and what to do better.

use cues::{Line, Music, Sfx};

use crate::audio::{Effect, Group, Scope};
use crate::context::Context;
use crate::flow::{self, FinishedRun};
use crate::input::Action;
use crate::narration::ending::{self, Brief, Verdict};
use crate::narration::help;
use crate::route::{MenuRoot, Next, Route};
use crate::screen::{Press, Screen};
use crate::time::Millis;
use crate::view::ScreenName;

/// The sound of death or victory has this long to itself.
const FANFARE: Millis = 1200;
/// From the last blow to the last word that is said unasked.
const BRIEF: Millis = 10_000;
const PROMPT: [Line; 2] = [Line::SettleMore, Line::SettleAgain];

pub(super) struct Settle {
    /// Until then a tap is a parry or a swing that was already on its way.
    deaf_until: Millis,
    /// What a hold says.
    verdict: Vec<Line>,
}

pub(super) fn open(cx: &mut Context, delay: Millis) -> Settle {
    let deaf_until = cx.now() + cx.rules().timing.settle_dead;
    let FinishedRun { run, ending, gains } = flow::end_run(cx);
    let verdict = Verdict::new(&run, ending, run.rules(cx.career().content()), gains);
    cx.sound().end(Scope::Always);
    cx.sound().music(Music::Menu);
    let sound = cx.sound();
    let time = BRIEF.saturating_sub(delay + FANFARE + sound.length_of(&PROMPT));
    let Brief { outcome, news } = verdict.brief(|lines| sound.length_of(lines) <= time);
    cx.perform(ending::script(ending, &outcome, delay, FANFARE));
    cx.sound().play(Effect::after(Sfx::StateSettle, delay + FANFARE).in_group(Group::Sample));
    if !news.is_empty() {
        let after_outcome = cx.quiet_at() - cx.now();
        cx.sound().play(Effect::after(Sfx::Unlock, after_outcome).in_group(Group::Sample));
        // What has been gained is told even if the player hurries on.
        cx.sound().tell(&news, Scope::Always, 0);
    }
    cx.sound().tell(&PROMPT, Scope::Screen, 0);

    let mut verdict = verdict.in_full(run.gold > 0 && cx.career().meta().runs <= 1);
    verdict.extend(help::next_reward(cx.career(), cx.locale()));
    verdict.extend(prompt(cx));
    Settle { deaf_until, verdict }
}

fn prompt(cx: &Context) -> &'static [Line] {
    if cx.can_share() { &[Line::SettleAgain, Line::LinkShare] } else { &[Line::SettleAgain] }
}

impl Screen for Settle {
    fn name(&self, _: &Context) -> ScreenName {
        ScreenName::Settle
    }

    fn act(&mut self, cx: &mut Context, press: Press) -> Next {
        match press.action {
            // Pressed while input was still swallowed, though released after that.
            _ if press.at < self.deaf_until => {}
            Action::Tap => {
                cx.sound().play(Sfx::Ok);
                cx.sound().hush();
                cx.sound().cancel(Group::Sample);
                return Next::Go(Route::Title);
            }
            Action::Hold => {
                cx.sound().cancel(Group::Sample);
                // The news is in it, and must not follow it a second time.
                cx.sound().end(Scope::Always);
                cx.sound().help(&self.verdict);
            }
            Action::Down if cx.career().meta().can_swipe_to_menu() => return self.menu(cx),
            Action::Up if cx.can_share() => {
                cx.sound().play(Sfx::Ok);
                cx.request_share();
            }
            // "No swiping here" would be false where a swipe shares.
            _ if cx.can_share() => cx.refuse(Line::SettleAgain),
            _ => cx.refuse(Line::SettleNoSwipe),
        }
        Next::Stay
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.sound().music(Music::Menu);
        cx.sound().play(Sfx::StateSettle);
        let prompt = prompt(cx);
        cx.sound().tell(prompt, Scope::Screen, 0);
    }

    fn menu(&mut self, cx: &mut Context) -> Next {
        cx.sound().cancel(Group::Sample);
        Next::Over(Route::Menu(MenuRoot::BetweenRuns))
    }

    fn is_deaf(&self, cx: &Context) -> bool {
        cx.now() < self.deaf_until
    }
}
