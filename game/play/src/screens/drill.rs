//! The tutorial's scripted lessons. For the last, the player is let loose in the same cave.

use cavern_rules::{Command, Side};
use cues::facts::Family;
use cues::{Line, Music, Sfx};

use crate::audio::{Effect, Scope};
use crate::context::Context;
use crate::input::Action;
use crate::narration::help;
use crate::parts::{Confusion, Level, Sonar};
use crate::route::{Arrival, Next, Route};
use crate::save::{Lesson, Mistake};
use crate::screen::{Press, Screen};
use crate::time::Millis;
use crate::view::ScreenName;
use crate::{flow, names};

/// Lets the earcon ring before the first words.
const OPENING: Millis = 600;

struct Prompts {
    instruction: Line,
    short: Line,
    /// For a player who is still waiting, or asks.
    insistent: Line,
}

fn prompts(lesson: Lesson) -> Prompts {
    let [instruction, short, insistent] = match lesson {
        Lesson::Pulse => [Line::TutPulse, Line::GdPulse, Line::TutPulse],
        Lesson::PulseAgain => [Line::GdAgain, Line::GdPulse, Line::GdAgain],
        Lesson::Forward => [Line::TutMove, Line::GdSwipe, Line::TutMove],
        Lesson::Turn => [Line::TutTurn, Line::NavLeft, Line::TutTurn],
        Lesson::Gold => [Line::TutGold, Line::GdPulse, Line::TutGold],
        Lesson::Hold => [Line::TutHelpHold, Line::GdHold, Line::TutWhere],
        Lesson::Hunt => [Line::TutFoe; 3],
    };
    Prompts { instruction, short, insistent }
}

pub(super) struct Drill {
    sonar: Sonar,
    confusion: Confusion,
    /// When the last instruction ended, and whether its short form has been said since.
    asked: Millis,
    has_nudged: bool,
}

pub(super) fn open(cx: &mut Context) -> Drill {
    let (sonar, confusion) = (Sonar::default(), Confusion::default());
    let mut drill = Drill { sonar, confusion, asked: 0, has_nudged: false };
    drill.resume(cx);
    drill
}

impl Drill {
    fn lesson(cx: &Context) -> Lesson {
        cx.session().lesson().unwrap_or(Lesson::Hunt)
    }

    fn ask(&mut self, cx: &mut Context, line: Line, delay: Millis) {
        cx.sound().tell(&[line], Scope::Moment, delay);
        (self.asked, self.has_nudged) = (cx.quiet_at(), false);
    }

    /// Moves on to `lesson`, after `praise` and once the sounds of the last one are over.
    fn pass(&mut self, cx: &mut Context, lesson: Lesson, praise: Option<Line>, delay: Millis) {
        cx.change_session(|session| session.move_to_lesson(lesson));
        self.confusion.clear();
        praise.into_iter().for_each(|line| cx.sound().tell(&[line], Scope::Moment, delay));
        self.ask(cx, prompts(lesson).instruction, delay);
    }

    fn pulse(&mut self, cx: &mut Context, lesson: Lesson) {
        let Some(length) = self.sonar.pulse(cx) else { return };
        cx.sound().hush();
        if lesson == Lesson::Pulse {
            self.pass(cx, Lesson::PulseAgain, Some(Line::TutEcho), length);
        } else {
            cx.sound().play(Effect::after(Sfx::Reward, length));
            self.pass(cx, Lesson::Forward, Some(Line::TutSides), length + OPENING);
        }
    }

    fn step(&mut self, cx: &mut Context, side: Side) {
        self.sonar.forget(cx);
        if side == Side::Right {
            // Nothing has been heard of the corridor yet, so it can lie on the side they chose.
            flow::mirror_tutorial(cx);
        }
        let length = cx.command(Command::Step(side)).map_or(0, |outcome| outcome.length);
        if side == Side::Front {
            self.pass(cx, Lesson::Turn, None, length + OPENING);
        } else {
            cx.sound().play(Effect::after(names::sided(Family::Glint, Side::Front), length));
            self.pass(cx, Lesson::Gold, None, length + OPENING);
        }
    }

    fn mistake(&mut self, cx: &mut Context, lesson: Lesson, press: Press) {
        let run = cx.run();
        let is_walking = matches!(lesson, Lesson::Forward | Lesson::Turn);
        let hits_wall = |side| !run.cave.map.is_walkable(run.pos.step(run.face.toward(side)));
        let why = match press.swipe() {
            Some(side) if is_walking && hits_wall(side) => {
                cx.sound().play(Sfx::Bump);
                Line::Wall
            }
            _ if is_walking || lesson == Lesson::Hold => prompts(lesson).short,
            _ => Line::GdTapFirst,
        };
        cx.sound().play(Sfx::Invalid);
        if cx.career_mut().note_corrected(Mistake::InLesson(lesson, press.action)) {
            cx.sound().answer(&[why]);
            (self.asked, self.has_nudged) = (cx.quiet_at(), false);
        }
        if let Some(level) = self.confusion.invalid() {
            self.insist(cx, level);
        }
    }

    fn insist(&mut self, cx: &mut Context, level: Level) {
        let side = match Drill::lesson(cx) {
            Lesson::Forward if level == Level::Lead => Side::Front,
            Lesson::Turn if level == Level::Lead => Side::Left,
            lesson => return self.ask(cx, prompts(lesson).insistent, 0),
        };
        cx.sound().answer(&[Line::NavLead]);
        self.step(cx, side);
    }
}

impl Screen for Drill {
    fn name(&self, _: &Context) -> ScreenName {
        ScreenName::Drill
    }

    fn is_in_cave(&self, _: &Context) -> bool {
        true
    }

    fn act(&mut self, cx: &mut Context, press: Press) -> Next {
        let lesson = Drill::lesson(cx);
        match (lesson, press.action, press.swipe()) {
            (Lesson::Pulse | Lesson::PulseAgain, Action::Tap, _) => self.pulse(cx, lesson),
            (Lesson::Forward, _, Some(side @ Side::Front))
            | (Lesson::Turn, _, Some(side @ (Side::Left | Side::Right))) => {
                cx.sound().hush();
                self.step(cx, side);
            }
            (Lesson::Gold, Action::Tap, _) => {
                cx.sound().hush();
                let length = cx.command(Command::Pulse).map_or(0, |outcome| outcome.length);
                cx.sound().play(Effect::after(Sfx::Reward, length));
                self.pass(cx, Lesson::Hold, None, length + OPENING);
            }
            (Lesson::Hold, Action::Hold, _) => {
                let lines = help::exploring(cx.session(), cx.locale());
                cx.sound().help(&lines);
                self.pass(cx, Lesson::Hunt, None, 0);
                return Next::Go(Route::Explore(Arrival::Unannounced(OPENING)));
            }
            (_, Action::Hold, _) => {
                cx.sound().help(&[prompts(lesson).insistent]);
                self.confusion.clear();
                (self.asked, self.has_nudged) = (cx.quiet_at(), false);
            }
            (_, Action::Tap, _) if cx.audio().speech().is_audible() => {
                cx.sound().skip();
                self.asked = cx.quiet_at();
            }
            _ => self.mistake(cx, lesson, press),
        }
        Next::Stay
    }

    fn deadline(&self, cx: &Context) -> Option<Millis> {
        let timing = &cx.rules().timing;
        Some(self.asked + if self.has_nudged { timing.drill_repeat } else { timing.drill_prompt })
    }

    fn wake(&mut self, cx: &mut Context) -> Next {
        if std::mem::replace(&mut self.has_nudged, true) {
            cx.sound().play(Sfx::StateExplore);
            let level = self.confusion.deepen();
            self.insist(cx, level);
        } else {
            let short = prompts(Drill::lesson(cx)).short;
            cx.sound().say(&[short], Scope::Moment);
        }
        Next::Stay
    }

    fn pause(&mut self, cx: &mut Context) {
        self.sonar.forget(cx);
        (self.asked, self.has_nudged) = (cx.now(), false);
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.sound().music(Music::Explore);
        cx.sound().play(Sfx::StateExplore);
        self.ask(cx, prompts(Drill::lesson(cx)).instruction, OPENING);
    }
}
