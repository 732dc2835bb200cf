//! A player that knows only cues and their times.

use std::sync::Arc;

use cavern_play::{Content, Gesture, Millis, Output, Timed};
use cavern_rules::{Family, Mulberry32};
use cues::{Line, Sfx};

use crate::chooser::Chooser;
use crate::fighter::{Fighter, REACTION};
use crate::habits::{Pulses, Works};
use crate::plan::Plan;
use crate::pulser::Pulser;
use crate::skill::Skill;
use crate::walker::Walker;
use crate::works::Worker;

/// Long enough to hear a whole echo with its chime, or the words after a kill.
const ECHO: Millis = 1900;
/// After a step, long enough to hear three monsters and a glint.
const LISTEN: Millis = 1300;
/// The further time that it takes to make up its mind.
const THINK: [u32; 2] = [0, 500];
/// A line is taken to be the last once this much silence follows it.
const PAUSE: Millis = 400;
/// The same for a sound of the cave. One that takes long to play holds the rest up for longer.
const ROUND: Millis = 400;
const LONG_ROUND: Millis = 1100;

enum Doing {
    /// At Title or in the tutorial, with what it was last told to do.
    Obeying(Option<Gesture>),
    Walking,
    Fighting(Fighter),
    Choosing,
    /// A work has opened, and has yet to be named.
    Entering,
    Working(Worker),
    Waiting,
    Done,
}

pub struct Bot {
    skill: Skill,
    reaction: Millis,
    plan: Plan,
    works: Works,
    /// What the relics do, which a player learns from their descriptions.
    lore: Arc<Content>,
    luck: Mulberry32,
    doing: Doing,
    walker: Walker,
    chooser: Chooser,
    /// The turn toward the opening that it last heard, for the tutorial.
    opening: Gesture,
    is_listening: bool,
    ready_at: Millis,
}

impl Bot {
    pub fn new(skill: Skill, seed: u32) -> Bot {
        Bot {
            skill,
            reaction: REACTION,
            plan: Plan::Synergy,
            works: Works::Unmet,
            lore: Content::builtin(),
            luck: Mulberry32::for_purpose(seed, b"hand"),
            doing: Doing::Obeying(None),
            walker: Walker::new(Pulser::default()),
            chooser: Chooser::default(),
            opening: Gesture::Left,
            is_listening: false,
            ready_at: 0,
        }
    }

    pub fn with_plan(self, plan: Plan, lore: Arc<Content>) -> Bot {
        Bot { plan, lore, ..self }
    }

    pub fn with_pulses(mut self, pulses: Pulses) -> Bot {
        self.walker.pulser.habit = pulses;
        self
    }

    pub fn with_works(self, works: Works) -> Bot {
        Bot { works, ..self }
    }

    /// For a bot that learns of each sound this late, and whose clock is as far behind. The time
    /// that it takes to know a sound is part of its reaction in a fight.
    pub fn with_lag(self, lag: Millis) -> Bot {
        Bot { reaction: REACTION.saturating_sub(lag), ..self }
    }

    /// The narrator has begun a line, and it is too early to say which.
    pub fn hear_voice(&mut self) {
        self.is_listening = true;
    }

    pub fn hear(&mut self, timed: &Timed) {
        if let Doing::Working(worker) = &mut self.doing {
            worker.hear(timed);
        }
        match timed.output {
            Output::Sfx { cue, .. } => self.hear_effect(timed.t, cue),
            Output::SfxFrom { cue: cue @ (Sfx::Chamber | Sfx::InkWhistle), side, .. }
                if self.works == Works::Used && matches!(self.doing, Doing::Walking) =>
            {
                self.walker.hear_work(cue, side);
                self.wait(timed.t + ROUND);
            }
            Output::Speak(line) => {
                self.is_listening = true;
                self.hear_line(line);
            }
            Output::Spoken(_) | Output::Hush => {
                self.is_listening = false;
                self.wait(timed.t + PAUSE);
                if timed.output == Output::Spoken(Line::SettleAgain) {
                    self.doing = Doing::Done;
                }
            }
            _ => {}
        }
    }

    fn wait(&mut self, until: Millis) {
        self.ready_at = self.ready_at.max(until);
    }

    fn hear_line(&mut self, line: Line) {
        use Line::*;
        self.walker.hear_line(line);
        self.chooser.hear(line, &self.lore.deep);
        // Title and the end of a run name works too, but without their sound.
        if let Doing::Entering = self.doing {
            let worker = Worker::hearing(line, (self.works == Works::Used).then_some(self.skill));
            self.doing = worker.map_or(Doing::Entering, Doing::Working);
        }
        if let Doing::Fighting(fighter) = &mut self.doing {
            fighter.hear_line(line);
        }
        if line == DeepTitle {
            self.walker.pulser.seeks_secrets = self.lore.deep.has_sounding();
        }
        self.doing = match (line, &self.doing) {
            (SysStart | SysContinueAsk | TutPulse | GdAgain | TutGold | TutFork, _) => {
                Doing::Obeying(Some(Gesture::Tap))
            }
            (ConduitsRelit, _) => Doing::Waiting,
            (TutStone, _) => Doing::Obeying(None),
            (TutForkTurn, _) => Doing::Obeying(Some(self.opening)),
            (TutMove, _) => Doing::Obeying(Some(Gesture::Up)),
            (TutTurn, _) => Doing::Obeying(Some(Gesture::Left)),
            (TutHelpHold, _) => Doing::Obeying(Some(Gesture::Hold)),
            (OfferIntro, _) => Doing::Choosing,
            (TutFoe, _) | (StFloor1 | SysResumed, Doing::Obeying(_) | Doing::Walking) => {
                self.walker = self.walker.afresh();
                Doing::Walking
            }
            _ => return,
        };
    }

    fn hear_effect(&mut self, now: Millis, cue: Sfx) {
        match (cue, &mut self.doing) {
            (Sfx::Death | Sfx::Victory | Sfx::OfferC, Doing::Walking | Doing::Fighting(_)) => {
                self.doing = Doing::Waiting
            }
            (Sfx::WorkOpen, _) => {
                self.walker.meet_work();
                self.doing = Doing::Entering;
            }
            (Sfx::StairsDown, _) => {
                (self.doing, self.walker) = (Doing::Waiting, self.walker.afresh())
            }
            (Sfx::EnemyDie, _) | (Sfx::StateExplore, Doing::Waiting | Doing::Working(_)) => {
                self.doing = Doing::Walking;
                self.walker.forget_sounds();
                self.wait(now + ECHO + LISTEN);
            }
            (_, Doing::Fighting(fighter)) => fighter.hear(now, cue, &mut self.luck),
            (Sfx::StateBattle, _) => {
                let can_sound = self.walker.pulser.seeks_secrets;
                self.doing =
                    Doing::Fighting(Fighter::new(self.skill, self.reaction, now, can_sound));
            }
            (Sfx::SideOpenL, Doing::Obeying(_)) => self.opening = Gesture::Left,
            (Sfx::SideOpenR, Doing::Obeying(_)) => self.opening = Gesture::Right,
            (_, Doing::Walking) => {
                self.walker.hear(now, cue);
                if let Sfx::Hush | Sfx::Fall | Sfx::RoofCreak | Sfx::Rockfall | Sfx::FloorDone = cue
                {
                    self.wait(now + LONG_ROUND);
                } else if cue.family().is_some() || cue == Sfx::LooseGround {
                    self.wait(now + ROUND);
                }
            }
            _ => {}
        }
    }

    /// When it next wants to act. `Millis::MAX` while it only listens.
    pub fn wake(&self) -> Millis {
        match &self.doing {
            Doing::Fighting(fighter) => fighter.wake().unwrap_or(Millis::MAX),
            Doing::Working(worker) => worker.wake(),
            Doing::Obeying(Some(_)) | Doing::Walking | Doing::Choosing if !self.is_listening => {
                self.ready_at
            }
            _ => Millis::MAX,
        }
    }

    pub fn act(&mut self, now: Millis) -> Option<Gesture> {
        if now < self.wake() {
            return None;
        }
        let data = &self.lore.deep;
        let gesture = match &mut self.doing {
            Doing::Fighting(fighter) => return fighter.act(now),
            Doing::Working(worker) => {
                return Some(worker.act(now, &self.lore.works, &mut self.luck));
            }
            Doing::Obeying(order) => order.take()?,
            Doing::Choosing => self.chooser.decide(self.plan, self.works, data, &mut self.luck),
            Doing::Walking => {
                let count = |family| self.chooser.count(data, family);
                self.walker.decide(count(Family::Silence) > count(Family::Echo))
            }
            Doing::Entering | Doing::Waiting | Doing::Done => return None,
        };
        let listen = if gesture == Gesture::Tap { ECHO } else { LISTEN };
        self.ready_at = now + listen + Millis::from(self.luck.between(THINK));
        Some(gesture)
    }

    /// Whether it has heard a run through to its last word.
    pub fn finished(&self) -> bool {
        matches!(self.doing, Doing::Done)
    }
}
