//! A work's first instance, which is played step by step as the narrator says.

use cavern_rules::works::{Deed, Puzzle};
use cues::{Line, Sfx};

use crate::audio::{Effect, Group, Scope};
use crate::context::Context;
use crate::flow::{self, REWARD_RINGS};
use crate::input::Action;
use crate::narration::works::{self, Prompt, Telling};
use crate::parts::bench::{self, BREATH};
use crate::route::{Bench, MenuRoot, Next, Route};
use crate::screen::{Press, Screen};
use crate::time::Millis;
use crate::view::{ScreenName, WorkView};

pub(super) struct WorkLesson {
    /// What is played once the lesson is over.
    bench: Bench,
    puzzle: Puzzle,
    step: usize,
    /// Whether the last input was a swipe down that no step asked for. A second skips the lesson.
    is_leaving: bool,
}

pub(super) fn open(cx: &mut Context, bench: Bench) -> WorkLesson {
    let (work, content) = (bench.work(), cx.career().content().clone());
    let puzzle = Puzzle::lesson(&content.works, work);
    let mut lesson = WorkLesson { bench, puzzle, step: 0, is_leaving: false };
    let left = cx.career().meta().valley.lesson.filter(|(left, _)| *left == work);
    let passed = left.map_or(0, |(_, steps)| steps).min(works::guide(work).lesson.len() - 1);
    for _ in 0..passed {
        lesson.pass_step(cx);
    }
    if passed == 0 {
        cx.sound().tell(&[works::guide(work).about, Line::WorkLesson], Scope::Moment, 0);
    }
    lesson.present(cx);
    lesson
}

impl WorkLesson {
    fn prompts(&self) -> &'static [Prompt] {
        works::guide(self.bench.work()).lesson[self.step]
    }

    fn wanted(&self) -> Action {
        self.prompts().last().and_then(|prompt| prompt.action()).unwrap_or(Action::Tap)
    }

    fn telling<'a>(&'a self, cx: &'a Context) -> Telling<'a> {
        Telling { puzzle: &self.puzzle, rules: &cx.career().content().works, player: cx.player() }
    }

    fn pass_step(&mut self, cx: &Context) -> Deed {
        let made = Press { action: self.wanted(), at: 0, is_second: false }.work_move();
        self.step += 1;
        self.puzzle.act(&cx.career().content().works, made)
    }

    fn ask(&self, cx: &mut Context, delay: Millis) {
        let words = Prompt::words(self.prompts(), cx.player());
        cx.sound().tell(&words, Scope::Moment, delay);
    }

    fn present(&self, cx: &mut Context) {
        bench::play_music(cx, self.bench);
        let script = self.telling(cx).opening(cx.quiet_at() - cx.now() + BREATH);
        let length = script.length;
        cx.perform(script);
        self.ask(cx, length + BREATH);
    }

    fn leave(&self, cx: &mut Context) -> Next {
        let valley = cx.career_mut().valley_mut();
        valley.taught.insert(self.bench.work());
        valley.lesson = None;
        cx.store();
        Next::Go(flow::announce_work(cx, self.bench))
    }
}

impl Screen for WorkLesson {
    fn name(&self, _: &Context) -> ScreenName {
        ScreenName::Work
    }

    fn is_in_cave(&self, _: &Context) -> bool {
        matches!(self.bench, Bench::Run(_))
    }

    fn act(&mut self, cx: &mut Context, press: Press) -> Next {
        bench::stop_telling(cx);
        let was_leaving = std::mem::take(&mut self.is_leaving);
        match press.action {
            action if action == self.wanted() => {
                let deed = self.pass_step(cx);
                if self.step == works::guide(self.bench.work()).lesson.len() {
                    cx.sound().play(Effect::after(Sfx::Reward, BREATH));
                    cx.sound().tell(&[Line::WorkLearned], Scope::Screen, REWARD_RINGS);
                    // Someone who skips the lesson is told the rules instead.
                    cx.career_mut().note_explained(works::guide(self.bench.work()).about);
                    return self.leave(cx);
                }
                cx.career_mut().valley_mut().lesson = Some((self.bench.work(), self.step));
                cx.store();
                let script = self.telling(cx).answer(deed);
                let length = script.length;
                cx.perform(script);
                // The answer has said what to do.
                if deed != Deed::Leaving {
                    self.ask(cx, length + BREATH);
                }
            }
            Action::Down if was_leaving => return self.leave(cx),
            Action::Down => {
                self.is_leaving = true;
                cx.perform(self.telling(cx).answer(Deed::Leaving));
            }
            action => {
                cx.sound().play(if action == Action::Hold { Sfx::Ok } else { Sfx::Invalid });
                self.ask(cx, 0);
            }
        }
        Next::Stay
    }

    fn pause(&mut self, cx: &mut Context) {
        cx.sound().silence(Group::Echo);
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.sound().play(Sfx::WorkOpen);
        self.present(cx);
    }

    fn menu(&mut self, cx: &mut Context) -> Next {
        self.pause(cx);
        match self.bench {
            Bench::Run(_) => Next::Over(Route::Menu(MenuRoot::Paused)),
            bench => flow::leave_work(cx, bench),
        }
    }

    fn work(&self, cx: &Context) -> Option<WorkView> {
        Some(self.telling(cx).view())
    }
}
