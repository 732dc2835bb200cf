//! The tutorial's scripted lessons. Before the last, the player is let loose to find the bat.

use cavern_rules::{Command, Side};
use cues::facts::Family;
use cues::{Line, Sfx};

use crate::audio::{Effect, Group, Scope};
use crate::context::Context;
use crate::input::Action;
use crate::narration::help;
use crate::parts::demonstration::{self, show};
use crate::parts::{Confusion, Level, Sonar};
use crate::route::{Arrival, Next, Route};
use crate::save::{Lesson, Mistake};
use crate::screen::{Press, Screen};
use crate::session::{Outcome, Session};
use crate::time::Millis;
use crate::view::ScreenName;
use crate::{flow, names};

/// Lets the earcon ring before the first words.
const OPENING: Millis = 600;
/// Between two sounds of a demonstration.
const STRIDE: Millis = 450;
/// At the last turn the side is named after this many misses, since a speaker may have no sides.
const PATIENT_MISSES: u8 = 2;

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
        Lesson::Fork => [Line::TutFork, Line::GdPulse, Line::TutFork],
    };
    Prompts { instruction, short, insistent }
}

pub(super) struct Drill {
    sonar: Sonar,
    confusion: Confusion,
    /// When the last instruction ended, and whether its short form has been said since.
    asked: Millis,
    has_nudged: bool,
    /// Whether the last turn has been heard, and how often it was taken wrongly.
    has_heard_fork: bool,
    misses: u8,
}

pub(super) fn open(cx: &mut Context) -> Drill {
    let (sonar, confusion) = (Sonar::default(), Confusion::default());
    let mut drill =
        Drill { sonar, confusion, asked: 0, has_nudged: false, has_heard_fork: false, misses: 0 };
    drill.resume(cx);
    drill
}

/// Far against near. Then the player is taken closer, so that the second echo is another.
fn show_distances(cx: &mut Context, delay: Millis) {
    let [near, .., far] = cx.rules().timing.echo_delays;
    cx.sound().tell(&[Line::TutEcho], Scope::Moment, delay);
    show(cx, Line::TutFar, &[(Sfx::Pulse, 0), (Sfx::Echo4, far)], 0);
    show(cx, Line::TutNear, &[(Sfx::Pulse, 0), (Sfx::Echo1, near)], 0);
    let mut steps = Vec::new();
    while cx.run().echo().tier > 2 {
        cx.change_session(Session::lead_forward);
        steps.push((Sfx::StepOwn, steps.len() as Millis * STRIDE));
    }
    if !steps.is_empty() {
        show(cx, Line::TutCloser, &steps, 0);
    }
}

fn show_sides(cx: &mut Context, delay: Millis) {
    cx.sound().tell(&[Line::TutSides], Scope::Moment, delay);
    show(cx, Line::TutWall, &[(Sfx::SideWallL, 0), (Sfx::SideWallR, STRIDE)], 0);
    show(cx, Line::TutOpening, &[(Sfx::SideOpenL, 0), (Sfx::SideOpenR, STRIDE)], 0);
}

fn show_materials(cx: &mut Context, delay: Millis) {
    show(cx, Line::TutStone, &[(Sfx::MatStone, 0), (Sfx::MatStone, STRIDE)], delay);
    show(cx, Line::TutIron, &[(Sfx::MatStair, 0), (Sfx::MatStair, STRIDE)], 0);
}

/// The side of the last turn.
fn open_side(cx: &Context) -> Side {
    if cx.run().echo().left_open { Side::Left } else { Side::Right }
}

impl Drill {
    fn lesson(cx: &Context) -> Lesson {
        cx.session().lesson().unwrap_or(Lesson::Hunt)
    }

    fn ask(&mut self, cx: &mut Context, line: Line, delay: Millis) {
        let delay = delay.max(demonstration::left_to_show(cx));
        cx.sound().tell(&[line], Scope::Moment, delay);
        (self.asked, self.has_nudged) = (cx.quiet_at(), false);
    }

    fn prompts(&self, cx: &Context) -> Prompts {
        if !self.has_heard_fork {
            return prompts(Drill::lesson(cx));
        }
        let is_lost = self.misses >= PATIENT_MISSES;
        let line = if is_lost { names::swipe(open_side(cx)) } else { Line::TutForkTurn };
        Prompts { instruction: line, short: line, insistent: line }
    }

    /// Moves on to `lesson`, once the sounds of the last one are over.
    fn pass(&mut self, cx: &mut Context, lesson: Lesson, delay: Millis) {
        cx.change_session(|session| session.move_to_lesson(lesson));
        self.confusion.clear();
        self.ask(cx, self.prompts(cx).instruction, delay);
    }

    fn pulse(&mut self, cx: &mut Context, lesson: Lesson) {
        let Some(Outcome { length, .. }) = self.sonar.pulse(cx) else { return };
        demonstration::stop(cx);
        cx.sound().hush();
        match lesson {
            Lesson::Pulse => {
                show_distances(cx, length);
                self.pass(cx, Lesson::PulseAgain, length);
            }
            Lesson::PulseAgain => {
                cx.sound().play(Effect::after(Sfx::Reward, length));
                show_sides(cx, length + OPENING);
                self.pass(cx, Lesson::Forward, length + OPENING);
            }
            _ => {
                self.has_heard_fork = true;
                self.pass(cx, Lesson::Fork, length);
            }
        }
    }

    /// A wrong turn brings a new one, so that the other side is no safe guess.
    fn turn_at_fork(&mut self, cx: &mut Context, side: Side) -> Next {
        self.sonar.forget(cx);
        if side == open_side(cx) {
            let length = cx.command(Command::Step(side)).map_or(0, |outcome| outcome.length);
            return Next::Go(flow::graduate(cx, length));
        }
        cx.sound().play(Sfx::Bump);
        flow::stage_fork(cx);
        (self.has_heard_fork, self.misses) = (false, self.misses.saturating_add(1));
        self.ask(cx, Line::TutForkMiss, OPENING);
        Next::Stay
    }

    fn step(&mut self, cx: &mut Context, side: Side) {
        self.sonar.forget(cx);
        if side == Side::Right {
            // Nothing has been heard of the corridor yet, so it can lie on the side they chose.
            flow::mirror_tutorial(cx);
        }
        let length = cx.command(Command::Step(side)).map_or(0, |outcome| outcome.length);
        if side == Side::Front {
            self.pass(cx, Lesson::Turn, length + OPENING);
        } else {
            cx.sound().play(Effect::after(names::sided(Family::Glint, Side::Front), length));
            self.pass(cx, Lesson::Gold, length + OPENING);
        }
    }

    fn mistake(&mut self, cx: &mut Context, lesson: Lesson, press: Press) -> Next {
        let run = cx.run();
        let is_walking = matches!(lesson, Lesson::Forward | Lesson::Turn);
        let hits_wall = |side| !run.cave.map.is_walkable(run.pos.step(run.face.toward(side)));
        let why = match press.swipe() {
            Some(side) if is_walking && hits_wall(side) => {
                cx.sound().play(Sfx::Bump);
                Line::Wall
            }
            _ if is_walking || lesson == Lesson::Hold => prompts(lesson).short,
            _ if self.has_heard_fork => Line::TutForkTurn,
            _ if lesson == Lesson::Fork => Line::TutForkFirst,
            _ => Line::GdTapFirst,
        };
        cx.sound().play(Sfx::Invalid);
        if cx.career_mut().note_corrected(Mistake::InLesson(lesson, press.action)) {
            demonstration::stop(cx);
            cx.sound().answer(&[why]);
            (self.asked, self.has_nudged) = (cx.quiet_at(), false);
        }
        self.confusion.invalid().map_or(Next::Stay, |level| self.insist(cx, level))
    }

    fn insist(&mut self, cx: &mut Context, level: Level) -> Next {
        demonstration::stop(cx);
        let side = match Drill::lesson(cx) {
            Lesson::Forward if level == Level::Lead => Side::Front,
            Lesson::Turn if level == Level::Lead => Side::Left,
            Lesson::Fork if level == Level::Lead => {
                cx.sound().answer(&[Line::NavLead]);
                return self.turn_at_fork(cx, open_side(cx));
            }
            _ => {
                self.ask(cx, self.prompts(cx).insistent, 0);
                return Next::Stay;
            }
        };
        cx.sound().answer(&[Line::NavLead]);
        self.step(cx, side);
        Next::Stay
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
            (Lesson::Pulse | Lesson::PulseAgain | Lesson::Fork, Action::Tap, _) => {
                self.pulse(cx, lesson)
            }
            (Lesson::Fork, _, Some(side @ (Side::Left | Side::Right))) if self.has_heard_fork => {
                cx.sound().hush();
                return self.turn_at_fork(cx, side);
            }
            (Lesson::Forward, _, Some(side @ Side::Front))
            | (Lesson::Turn, _, Some(side @ (Side::Left | Side::Right))) => {
                demonstration::stop(cx);
                cx.sound().hush();
                self.step(cx, side);
            }
            (Lesson::Gold, Action::Tap, _) => {
                cx.sound().hush();
                let length = cx.command(Command::Pulse).map_or(0, |outcome| outcome.length);
                cx.sound().play(Effect::after(Sfx::Reward, length));
                cx.sound().tell(&[Line::TutTreasure], Scope::Moment, length + OPENING);
                self.pass(cx, Lesson::Hold, length + OPENING);
            }
            (Lesson::Hold, Action::Hold, _) => {
                cx.help(help::exploring(cx.session(), cx.locale()));
                self.pass(cx, Lesson::Hunt, 0);
                return Next::Go(Route::Explore(Arrival::Unannounced(OPENING)));
            }
            (_, Action::Hold, _) => {
                demonstration::stop(cx);
                let line = self.prompts(cx).insistent;
                cx.sound().help(&[line]);
                self.confusion.clear();
                (self.asked, self.has_nudged) = (cx.quiet_at(), false);
            }
            (_, Action::Tap, _) if demonstration::stop(cx) => {
                cx.sound().play(Sfx::Ok);
                self.ask(cx, self.prompts(cx).instruction, 0);
            }
            (_, Action::Tap, _) if cx.audio().speech().is_audible() => {
                cx.sound().skip();
                self.asked = cx.quiet_at();
            }
            _ => return self.mistake(cx, lesson, press),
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
            return self.insist(cx, level);
        }
        let short = self.prompts(cx).short;
        cx.sound().say(&[short], Scope::Moment);
        Next::Stay
    }

    fn pause(&mut self, cx: &mut Context) {
        self.sonar.forget(cx);
        cx.sound().silence(Group::Sample);
        (self.asked, self.has_nudged) = (cx.now(), false);
    }

    fn resume(&mut self, cx: &mut Context) {
        cx.play_exploring_music();
        cx.sound().play(Sfx::StateExplore);
        if Drill::lesson(cx) == Lesson::Fork && !self.has_heard_fork {
            // The bat's death and its reward ring out first.
            show_materials(cx, 2 * OPENING);
        }
        self.ask(cx, self.prompts(cx).instruction, OPENING);
    }
}
