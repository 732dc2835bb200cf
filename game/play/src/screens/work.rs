//! Any of the six works: in a run, in the camp, or for practice.

use cavern_rules::content::WorkRules;
use cavern_rules::works::{Deed, Move, Puzzle};
use cavern_rules::{Command, Work as Name};
use cues::{Line, Sfx};

use crate::audio::{Effect, Group, Scope};
use crate::context::Context;
use crate::flow::{self, REWARD_RINGS};
use crate::input::Action;
use crate::narration::valley;
use crate::narration::works::{self, Prompt, Telling};
use crate::parts::aids;
use crate::parts::bench::{self, BREATH};
use crate::route::{Bench, MenuRoot, Next, Route};
use crate::screen::{Press, Screen};
use crate::view::{ScreenName, WorkView};

const BY_HAND_OR_NOT: [Prompt; 2] =
    [Prompt::To(Line::WorkByHand, Action::Tap), Prompt::To(Line::WorkAuto, Action::Right)];
const ANOTHER_OR_NOT: [Prompt; 2] =
    [Prompt::To(Line::WorkAnother, Action::Tap), Prompt::To(Line::CtlLeave, Action::Down)];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    /// The player is asked whether to take the automatic solution.
    Offering,
    Working,
    /// A practice is over, and the player is asked whether to have another.
    Over,
}

pub(super) struct Work {
    bench: Bench,
    /// The instance of a practice. A run and the camp hold their own.
    practice: Option<Puzzle>,
    stage: Stage,
    /// Whether the last input was a hold, so that the next says the rules.
    has_helped: bool,
}

pub(super) fn open(cx: &mut Context, bench: Bench) -> Work {
    let content = cx.career().content().clone();
    let mut work = Work { bench, practice: None, stage: Stage::Working, has_helped: false };
    match bench {
        Bench::Run(_) => {}
        Bench::Camp(_) => cx.career_mut().valley_mut().camp.set_up(&content.works),
        Bench::Practice { work: name, seed, .. } => {
            work.practice = Some(Puzzle::practice(&content, name, seed));
        }
    }
    if aids::has_auto(cx, bench) && (matches!(bench, Bench::Camp(_)) || !work.puzzle(cx).is_begun())
    {
        work.stage = Stage::Offering;
    }
    let about = works::guide(bench.work()).about;
    if cx.explain(about, Scope::Moment, 0) {
        let rules = works::rules(bench.work(), cx.player());
        cx.sound().tell(&rules, Scope::Moment, 0);
    }
    work.present(cx);
    work
}

impl Work {
    fn puzzle<'a>(&'a self, cx: &'a Context) -> &'a Puzzle {
        let puzzle = match self.bench {
            Bench::Run(_) => cx.run().puzzle(),
            Bench::Camp(work) => cx.career().meta().valley.camp.puzzle(work),
            Bench::Practice { .. } => self.practice.as_ref(),
        };
        puzzle.expect("this screen is open only while its work is there")
    }

    fn rules<'a>(&self, cx: &'a Context) -> &'a WorkRules {
        &if self.is_in_cave(cx) { cx.rules() } else { cx.career().content() }.works
    }

    fn telling<'a>(&'a self, cx: &'a Context) -> Telling<'a> {
        Telling { puzzle: self.puzzle(cx), rules: self.rules(cx), player: cx.player() }
    }

    /// Asks what is to be asked, or sounds the work, once the narrator has finished.
    fn present(&self, cx: &mut Context) {
        bench::play_music(cx, self.bench);
        let question = match self.stage {
            Stage::Offering => BY_HAND_OR_NOT,
            Stage::Over => ANOTHER_OR_NOT,
            Stage::Working => {
                return cx.perform(self.telling(cx).opening(cx.quiet_at() - cx.now() + BREATH));
            }
        };
        let question = Prompt::words(&question, cx.player());
        cx.sound().tell(&question, Scope::Moment, 0);
    }

    fn help(&mut self, cx: &mut Context) {
        let work = self.bench.work();
        self.has_helped = !self.has_helped;
        if self.has_helped {
            let help = self.telling(cx).help(aids::has_hint(cx, self.bench));
            cx.sound().help(&help);
            cx.explain(Line::WorkMore, Scope::Moment, 0);
        } else {
            let rules = [vec![works::guide(work).about], works::rules(work, cx.player())].concat();
            cx.sound().help(&rules);
        }
        cx.perform(self.telling(cx).whole(cx.quiet_at() - cx.now() + BREATH));
    }

    fn make(&mut self, cx: &mut Context, made: Move) -> Next {
        let content = cx.career().content().clone();
        let deed = match (self.bench, &mut self.practice) {
            (Bench::Run(_), _) => {
                let Ok(outcome) = cx.command(Command::Work(made)) else { return Next::Stay };
                if outcome.has_worked {
                    aids::count(cx, self.bench);
                }
                return flow::after(cx, outcome).unwrap_or(Next::Stay);
            }
            (_, Some(practice)) => practice.act(&content.works, made),
            (bench, None) => {
                cx.store();
                cx.career_mut().valley_mut().camp.act(&content.works, bench.work(), made)
            }
        };
        if deed == Deed::Finished {
            return self.finish(cx);
        }
        cx.perform(self.telling(cx).answer(deed));
        Next::Stay
    }

    /// In the camp or in a practice.
    fn finish(&mut self, cx: &mut Context) -> Next {
        let puzzle = self.puzzle(cx);
        let (score, is_auto) = (puzzle.score(self.rules(cx)), puzzle.is_auto());
        let result = works::result(score, puzzle.best(), cx.locale());
        let is_gate = score > 0 && self.bench.work() == Name::Gates;
        cx.sound().play(if is_gate { Sfx::GateOpen } else { Sfx::Ok });
        if score > 0 {
            cx.sound().play(Effect::after(Sfx::Reward, BREATH));
        }
        cx.sound().tell(&result, Scope::Screen, REWARD_RINGS);
        if let Bench::Camp(work) = self.bench {
            if work == Name::Workshop {
                let ready = valley::ready(cx.career());
                cx.sound().tell(&ready, Scope::Screen, 0);
            }
            if score > 0 && !is_auto {
                aids::count(cx, self.bench);
            }
            return flow::leave_work(cx, self.bench);
        }
        self.stage = Stage::Over;
        self.present(cx);
        Next::Stay
    }
}

impl Screen for Work {
    fn name(&self, _: &Context) -> ScreenName {
        ScreenName::Work
    }

    fn is_in_cave(&self, _: &Context) -> bool {
        matches!(self.bench, Bench::Run(_))
    }

    fn act(&mut self, cx: &mut Context, press: Press) -> Next {
        bench::stop_telling(cx);
        self.has_helped &= press.action == Action::Hold;
        match (self.stage, press.action, self.bench) {
            (Stage::Working, Action::Hold, _) => self.help(cx),
            (Stage::Working, ..) => return self.make(cx, press.work_move()),
            (Stage::Offering, Action::Right, _) => return self.make(cx, Move::Auto),
            // It can be walked past as ever.
            (Stage::Offering, Action::Down, _) => {
                self.stage = Stage::Working;
                return self.make(cx, press.work_move());
            }
            (Stage::Offering, Action::Tap, _) => {
                cx.sound().play(Sfx::Ok);
                self.stage = Stage::Working;
                self.present(cx);
            }
            (Stage::Over, Action::Tap, Bench::Practice { work, seed, is_over_menu }) => {
                let bench = Bench::Practice { work, seed: seed.wrapping_add(1), is_over_menu };
                return Next::Go(flow::announce_work(cx, bench));
            }
            (Stage::Over, Action::Down, _) => {
                cx.sound().play(Sfx::Ok);
                return flow::leave_work(cx, self.bench);
            }
            _ => {
                cx.sound().play(if press.action == Action::Hold { Sfx::Ok } else { Sfx::Invalid });
                self.present(cx);
            }
        }
        Next::Stay
    }

    fn pause(&mut self, cx: &mut Context) {
        cx.sound().silence(Group::Echo);
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.sound().play(Sfx::WorkOpen);
        cx.sound().tell(&[works::guide(self.bench.work()).name], Scope::Moment, 0);
        self.present(cx);
    }

    /// Outside a run the menu key leads back to the menu that the work was opened from.
    fn menu(&mut self, cx: &mut Context) -> Next {
        bench::stop_telling(cx);
        match self.bench {
            Bench::Run(_) => Next::Over(Route::Menu(MenuRoot::Paused)),
            Bench::Practice { is_over_menu: false, .. } => {
                Next::Over(Route::Menu(MenuRoot::BetweenRuns))
            }
            bench => flow::leave_work(cx, bench),
        }
    }

    /// A player goes quickly through the loom's pieces.
    fn hears_doubles(&self, _: &Context) -> bool {
        self.bench.work() == Name::Loom && self.stage == Stage::Working
    }

    fn work(&self, cx: &Context) -> Option<WorkView> {
        Some(self.telling(cx).view())
    }
}
