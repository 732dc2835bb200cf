//! The tutorial's scripted lessons, D0 to D5. For D6 the player is let loose in the same cave.

use cavern_rules::{Command, Run, Side};
use cues::{Line, Music, Sfx};
use serde::{Deserialize, Serialize};

use super::confusion::{Confusion, Level};
use super::explore::Explore;
use super::sonar::Sonar;
use super::{Next, Press, Screen};
use crate::game::Game;
use crate::names::Sided;
use crate::save::Tutorial;
use crate::sound::{Effect, Scope};
use crate::{Action, Millis, ScreenName, help};

/// Lets the earcon ring before the first words.
const OPENING: Millis = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Lesson {
    Pulse,
    PulseAgain,
    Forward,
    Turn,
    Gold,
    Hold,
    Hunt,
}

impl Lesson {
    /// The instruction, its short form, and the wording for a player who is still waiting.
    fn prompts(self) -> [Line; 3] {
        match self {
            Lesson::Pulse => [Line::TutPulse, Line::GdPulse, Line::TutPulse],
            Lesson::PulseAgain => [Line::GdAgain, Line::GdPulse, Line::GdAgain],
            Lesson::Forward => [Line::TutMove, Line::GdSwipe, Line::TutMove],
            Lesson::Turn => [Line::TutTurn, Line::NavLeft, Line::TutTurn],
            Lesson::Gold => [Line::TutGold, Line::GdPulse, Line::TutGold],
            Lesson::Hold => [Line::TutHelpHold, Line::GdHold, Line::TutWhere],
            Lesson::Hunt => [Line::TutFoe; 3],
        }
    }
}

pub(crate) struct Drill {
    sonar: Sonar,
    confusion: Confusion,
    /// When the last instruction ended, and whether its short form has been said since.
    asked: Millis,
    has_nudged: bool,
}

impl Drill {
    pub fn begin(game: &mut Game) -> Drill {
        let run = Run::tutorial(&game.content, Side::Left);
        game.save.tutorial = Some(Tutorial { lesson: Lesson::Pulse, run });
        game.save.corrected.clear();
        game.heard.forget();
        game.store();
        Drill::open(game)
    }

    pub fn open(game: &mut Game) -> Drill {
        let (sonar, confusion) = (Sonar::default(), Confusion::default());
        let mut drill = Drill { sonar, confusion, asked: 0, has_nudged: false };
        drill.resume(game);
        drill
    }

    fn lesson(game: &Game) -> Lesson {
        game.save.tutorial.as_ref().map_or(Lesson::Hunt, |tutorial| tutorial.lesson)
    }

    fn ask(&mut self, game: &mut Game, line: Line, delay: Millis) {
        game.audio.tell(&[line], Scope::Moment, delay);
        (self.asked, self.has_nudged) = (game.audio.quiet_at(), false);
    }

    /// Moves on to `lesson`, after `praise` and once the sounds of the last one are over.
    fn pass(&mut self, game: &mut Game, lesson: Lesson, praise: Option<Line>, delay: Millis) {
        game.save.tutorial.iter_mut().for_each(|tutorial| tutorial.lesson = lesson);
        game.store();
        self.confusion.clear();
        praise.into_iter().for_each(|line| game.audio.tell(&[line], Scope::Moment, delay));
        self.ask(game, lesson.prompts()[0], delay);
    }

    fn pulse(&mut self, game: &mut Game, lesson: Lesson) {
        let Some(length) = self.sonar.pulse(game) else { return };
        game.audio.hush();
        if lesson == Lesson::Pulse {
            self.pass(game, Lesson::PulseAgain, Some(Line::TutEcho), length);
        } else {
            game.audio.play(Effect::after(Sfx::Reward, length));
            self.pass(game, Lesson::Forward, Some(Line::TutSides), length + OPENING);
        }
    }

    fn step(&mut self, game: &mut Game, side: Side) {
        self.sonar.forget(game);
        if side == Side::Right {
            // Nothing has been heard of the corridor yet, so it can lie on the side they chose.
            let mut run = Run::tutorial(&game.content, side);
            let _ = run.apply(&game.content, Command::Step(Side::Front));
            game.save.tutorial.iter_mut().for_each(|tutorial| tutorial.run = run.clone());
        }
        let length = game.perform(Command::Step(side)).map_or(0, |outcome| outcome.length);
        if side == Side::Front {
            self.pass(game, Lesson::Turn, None, length + OPENING);
        } else {
            game.audio.play(Effect::after(Sided::GLINT.on(Side::Front), length));
            self.pass(game, Lesson::Gold, None, length + OPENING);
        }
    }

    fn mistake(&mut self, game: &mut Game, lesson: Lesson, press: Press) {
        let (run, [_, short, _]) = (game.run(), lesson.prompts());
        let is_walking = matches!(lesson, Lesson::Forward | Lesson::Turn);
        let hits_wall = |side| !run.cave.map.is_walkable(run.pos.step(run.face.toward(side)));
        let why = match press.swipe() {
            Some(side) if is_walking && hits_wall(side) => {
                game.audio.play(Sfx::Bump);
                Line::Wall
            }
            _ if is_walking || lesson == Lesson::Hold => short,
            _ => Line::GdTapFirst,
        };
        game.audio.play(Sfx::Invalid);
        let mistake = format!("{lesson:?}_{:?}", press.action).to_lowercase();
        if game.save.corrected.insert(mistake) {
            game.audio.answer(&[why]);
            (self.asked, self.has_nudged) = (game.audio.quiet_at(), false);
        }
        if let Some(level) = self.confusion.invalid() {
            self.insist(game, level);
        }
    }

    fn insist(&mut self, game: &mut Game, level: Level) {
        let side = match Drill::lesson(game) {
            Lesson::Forward if level == Level::Lead => Side::Front,
            Lesson::Turn if level == Level::Lead => Side::Left,
            lesson => return self.ask(game, lesson.prompts()[2], 0),
        };
        game.audio.answer(&[Line::NavLead]);
        self.step(game, side);
    }
}

/// The bat is dead: praise, then the first real floor.
pub(super) fn graduate(game: &mut Game, delay: Millis) -> Box<dyn Screen> {
    game.audio.play(Effect::after(Sfx::Reward, delay));
    game.audio.tell(&[Line::TutDone], Scope::Always, delay + OPENING);
    let delay = game.audio.quiet_at() - game.now();
    leave(game, delay)
}

pub(crate) fn leave(game: &mut Game, delay: Millis) -> Box<dyn Screen> {
    game.save.tutorial = None;
    game.save.meta.tutorial_done = true;
    game.heard.forget();
    super::enter(game, delay)
}

impl Screen for Drill {
    fn name(&self, _: &Game) -> ScreenName {
        ScreenName::Drill
    }

    fn act(&mut self, game: &mut Game, press: Press) -> Next {
        let lesson = Drill::lesson(game);
        match (lesson, press.action, press.swipe()) {
            (Lesson::Pulse | Lesson::PulseAgain, Action::Tap, _) => self.pulse(game, lesson),
            (Lesson::Forward, _, Some(side @ Side::Front))
            | (Lesson::Turn, _, Some(side @ (Side::Left | Side::Right))) => {
                game.audio.hush();
                self.step(game, side);
            }
            (Lesson::Gold, Action::Tap, _) => {
                game.audio.hush();
                let length = game.perform(Command::Pulse).map_or(0, |outcome| outcome.length);
                game.audio.play(Effect::after(Sfx::Reward, length));
                self.pass(game, Lesson::Hold, None, length + OPENING);
            }
            (Lesson::Hold, Action::Hold, _) => {
                game.help(&help::exploring(game));
                self.pass(game, Lesson::Hunt, None, 0);
                return Next::Go(Box::new(Explore::open(game, OPENING)));
            }
            (_, Action::Hold, _) => {
                game.help(&lesson.prompts()[2..]);
                self.confusion.clear();
                (self.asked, self.has_nudged) = (game.audio.quiet_at(), false);
            }
            (_, Action::Tap, _) if game.audio.speech.is_audible() => {
                game.audio.skip();
                self.asked = game.audio.quiet_at();
            }
            _ => self.mistake(game, lesson, press),
        }
        Next::Stay
    }

    fn deadline(&self, game: &Game) -> Option<Millis> {
        let timing = &game.content.timing;
        Some(self.asked + if self.has_nudged { timing.drill_repeat } else { timing.drill_prompt })
    }

    fn wake(&mut self, game: &mut Game) -> Next {
        if std::mem::replace(&mut self.has_nudged, true) {
            game.audio.play(Sfx::StateExplore);
            let level = self.confusion.deepen();
            self.insist(game, level);
        } else {
            game.audio.say(&Drill::lesson(game).prompts()[1..2], Scope::Moment);
        }
        Next::Stay
    }

    fn pause(&mut self, game: &mut Game) {
        self.sonar.forget(game);
        (self.asked, self.has_nudged) = (game.now(), false);
    }

    fn resume(&mut self, game: &mut Game) {
        game.audio.music(Music::Explore);
        game.audio.play(Sfx::StateExplore);
        self.ask(game, Drill::lesson(game).prompts()[0], OPENING);
    }
}
