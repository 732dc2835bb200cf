//! Swings, turns and parries, as well as its skill allows.

use std::collections::VecDeque;

use cavern_play::{Gesture, Millis, side_of};
use cavern_rules::{Mulberry32, Side};
use cues::{Line, Sfx};

use crate::skill::Skill;
use crate::swipe::swipe;

/// From a sound to the finger.
pub(crate) const REACTION: Millis = 300;
/// How long it takes to decide on a swing.
const SWING_AFTER: [u32; 2] = [600, 1400];

#[derive(Clone, Copy)]
enum Move {
    Make(Gesture),
    /// Swing, sound or strike, by what has been heard until then.
    Attack,
}

pub(crate) struct Fighter {
    skill: Skill,
    reaction: Millis,
    /// Where the foe has circled to, if it has not been turned to yet.
    foe: Option<Side>,
    planned: VecDeque<(Millis, Move)>,
    next_beat: Option<Millis>,
    /// Whether it believes that foes can be sounded.
    can_sound: bool,
    /// Whether the foe will outlast the turn that sounding costs.
    is_tough: bool,
    is_shelled: bool,
    /// The side that it will strike at.
    weak: Option<Side>,
    /// Whether it has just swiped up, and has had no answer yet.
    is_sounding: bool,
    is_seeking: bool,
}

impl Fighter {
    pub fn new(skill: Skill, reaction: Millis, now: Millis, can_sound: bool) -> Fighter {
        let next_beat = skill.period().map(|period| now + period);
        Fighter {
            skill,
            reaction,
            foe: None,
            planned: VecDeque::new(),
            next_beat,
            can_sound,
            is_tough: false,
            is_shelled: false,
            weak: None,
            is_sounding: false,
            is_seeking: false,
        }
    }

    fn plan(&mut self, at: Millis, gesture: Gesture) {
        self.plan_move(at, Move::Make(gesture));
    }

    fn plan_move(&mut self, at: Millis, next: Move) {
        let after_the_rest = self.planned.back().map_or(0, |(last, _)| last + 1);
        self.planned.push_back((at.max(after_the_rest), next));
    }

    fn turn(&mut self, at: Millis) {
        self.foe.take().into_iter().for_each(|side| self.plan(at, swipe(side)));
    }

    pub fn hear_line(&mut self, line: Line) {
        use Line::*;
        match line {
            BtlStartCrab | BtlStartPython | BtlStartKing | BtlStartDozer | BtlStartGuard => {
                self.is_tough = true;
            }
            PhaseShell => (self.is_shelled, self.can_sound) = (true, true),
            _ => {}
        }
    }

    pub fn hear(&mut self, now: Millis, cue: Sfx, luck: &mut Mulberry32) {
        use Sfx::*;
        let (parries, faces) = self.skill.percents();
        match (cue, side_of(cue)) {
            (WeakL | WeakR, Some(side)) => {
                // With no hurry, it mistakes the side half as often as a circler's.
                let other = if side == Side::Left { Side::Right } else { Side::Left };
                self.weak = Some(if luck.percent((100 + faces) / 2) { side } else { other });
                self.is_sounding = false;
            }
            (_, Some(side)) => {
                self.foe = Some(side).filter(|side| *side != Side::Front);
                if std::mem::take(&mut self.is_seeking) || luck.percent(faces) {
                    self.turn(now + self.reaction);
                }
            }
            (Vanish, _) if luck.percent(faces) => {
                self.is_seeking = true;
                self.plan(now + self.reaction, Gesture::Up);
            }
            (FoeFailing, _) => self.is_tough = false,
            (PulseDry | Invalid, _) if std::mem::take(&mut self.is_sounding) => {
                self.can_sound = false;
                self.plan_move(now + self.reaction, Move::Attack);
            }
            _ => {}
        }
        if self.next_beat.is_some() {
            return;
        }
        match cue {
            TurnTick => {
                self.turn(now + self.reaction);
                self.plan_move(now + Millis::from(luck.between(SWING_AFTER)), Move::Attack);
            }
            TelSmall | TelBug | TelHeavy | TelBoss | TelDouble | TelQuick
                if luck.percent(parries) =>
            {
                self.plan(now + self.reaction, Gesture::Tap);
            }
            TelCharge if luck.percent(parries) => self.plan(now + self.reaction, Gesture::Left),
            TelSnare if !luck.percent(parries) => self.plan(now + self.reaction, Gesture::Tap),
            _ => {}
        }
    }

    fn attack(&mut self) -> Gesture {
        if let Some(side) = self.weak.take() {
            return swipe(side);
        }
        self.is_sounding = self.can_sound && (self.is_tough || self.is_shelled);
        if self.is_sounding { Gesture::Up } else { Gesture::Tap }
    }

    pub fn wake(&self) -> Option<Millis> {
        self.planned.front().map(|(at, _)| *at).into_iter().chain(self.next_beat).min()
    }

    pub fn act(&mut self, now: Millis) -> Option<Gesture> {
        match self.planned.pop_front_if(|(at, _)| *at <= now) {
            Some((_, Move::Make(gesture))) => return Some(gesture),
            Some((_, Move::Attack)) => return Some(self.attack()),
            None => {}
        }
        self.next_beat.take_if(|at| *at <= now)?;
        self.next_beat = self.skill.period().map(|period| now + period);
        Some(Gesture::Tap)
    }
}
