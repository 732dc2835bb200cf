//! A bot in one work: it hears each answer out, asks its planner, and finds the way to finish.

use std::collections::VecDeque;

use cavern_play::{Gesture, Millis, Output, Side, Timed};
use cavern_rules::content::WorkRules;
use cavern_rules::works::Move;
use cavern_rules::{Mulberry32, Work};
use cues::{Line, Sfx};

use super::ear::Ear;
use super::planner::{Decision, Planner};
use super::{conduits, contour, gates, loom, sigils, workshop};
use crate::skill::Skill;
use crate::swipe::gesture;

const NAMES: [(Line, Work); 6] = [
    (Line::WorkConduits, Work::Conduits),
    (Line::WorkSigils, Work::Sigils),
    (Line::WorkGates, Work::Gates),
    (Line::WorkContour, Work::Contour),
    (Line::WorkLoom, Work::Loom),
    (Line::WorkWorkshop, Work::Workshop),
];

/// An answer is taken to be over after this much silence. A hum and a long conduit need more.
const PAUSE: Millis = 650;
const LONG_PAUSE: Millis = 1100;
/// The further time that the expert, and any other bot, takes to make up its mind.
const QUICK: [u32; 2] = [0, 400];
const SLOW: [u32; 2] = [400, 1400];

pub(crate) struct Worker {
    work: Work,
    ear: Ear,
    think: [u32; 2],
    /// `None` once it has a plan, or if it walks past.
    planner: Option<Box<dyn Planner>>,
    planned: VecDeque<Move>,
    /// The last swipe. In a work that is walked, going on that way comes to a wall.
    heading: Side,
    /// When the answer to its last move will be over, as far as it can tell.
    quiet_at: Millis,
    thought: Millis,
    is_listening: bool,
    is_done: bool,
}

impl Worker {
    /// The worker for the work that `line` names, if it names one. With no `skill` it walks past.
    pub fn hearing(line: Line, skill: Option<Skill>) -> Option<Worker> {
        let (_, work) = NAMES.into_iter().find(|(name, _)| *name == line)?;
        let planner: Box<dyn Planner> = match work {
            Work::Conduits => Box::<conduits::Tuner>::default(),
            Work::Sigils => Box::<sigils::Scribe>::default(),
            Work::Gates => Box::<gates::Gatekeeper>::default(),
            Work::Contour => Box::<contour::Carver>::default(),
            Work::Loom => Box::<loom::Weaver>::default(),
            _ => Box::<workshop::Fitter>::default(),
        };
        Some(Worker {
            work,
            ear: Ear::new(skill.unwrap_or(Skill::Average)),
            think: if skill.is_none_or(|it| it == Skill::Expert) { QUICK } else { SLOW },
            planner: skill.map(|_| planner),
            planned: VecDeque::new(),
            heading: Side::Behind,
            quiet_at: 0,
            thought: 0,
            is_listening: true,
            is_done: false,
        })
    }

    pub fn hear(&mut self, timed: &Timed) {
        self.ear.hear(timed);
        let pause = match timed.output {
            Output::Speak(line) => {
                self.is_listening = true;
                // It has no need of a lesson, and skips it as it would walk past.
                self.planner.take_if(|_| line == Line::WorkLesson);
                return;
            }
            Output::Spoken(_) | Output::Hush => {
                self.is_listening = false;
                PAUSE
            }
            Output::Sfx { cue, .. } | Output::SfxFrom { cue, .. } => {
                let is_stone = matches!(cue, Sfx::StonePlain | Sfx::StoneBright);
                let is_first_stone =
                    is_stone && self.ear.notes(&[Sfx::StonePlain, Sfx::StoneBright]).len() == 1;
                if is_first_stone || cue == Sfx::GateHum { LONG_PAUSE } else { PAUSE }
            }
            _ => return,
        };
        self.quiet_at = timed.t + pause;
    }

    /// When it next wants to act. `Millis::MAX` while it only listens.
    pub fn wake(&self) -> Millis {
        if self.is_listening || self.is_done { Millis::MAX } else { self.quiet_at + self.thought }
    }

    pub fn act(&mut self, now: Millis, rules: &WorkRules, luck: &mut Mulberry32) -> Gesture {
        let made = if self.ear.has(Line::WorkByHand) { Move::Tap } else { self.decide(rules) };
        self.ear.forget();
        (self.quiet_at, self.thought) = (now + PAUSE, luck.between(self.think).into());
        if let Move::Swipe(side) = made {
            self.heading = side;
        }
        gesture(made)
    }

    fn decide(&mut self, rules: &WorkRules) -> Move {
        match self.planner.as_mut().map(|planner| planner.decide(&self.ear, rules)) {
            Some(Decision::Try(made)) => return made,
            Some(Decision::Play(moves)) => (self.planner, self.planned) = (None, moves.into()),
            None => {}
        }
        if let Some(made) = self.planned.pop_front() {
            self.is_done = self.work == Work::Gates;
            return made;
        }
        self.is_done = self.ear.has(Line::WorkAgain);
        let is_walked = matches!(self.work, Work::Sigils | Work::Contour | Work::Loom);
        Move::Swipe(if is_walked { self.heading } else { Side::Behind })
    }

    pub fn is_done(&self) -> bool {
        self.is_done
    }
}
