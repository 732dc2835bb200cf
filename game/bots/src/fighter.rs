//! Swings, turns and parries, as well as its skill allows.

use std::collections::VecDeque;

use cavern_play::{Gesture, Millis, side_of};
use cavern_rules::{Mulberry32, Side};
use cues::Sfx;

use crate::skill::Skill;
use crate::swipe::swipe;

/// From a sound to the finger.
const REACTION: Millis = 300;
/// How long it takes to decide on a swing.
const SWING_AFTER: [u32; 2] = [600, 1400];

pub(crate) struct Fighter {
    skill: Skill,
    /// Where the foe has circled to, if it has not been turned to yet.
    foe: Option<Side>,
    planned: VecDeque<(Millis, Gesture)>,
    next_beat: Option<Millis>,
}

impl Fighter {
    pub fn new(skill: Skill, now: Millis) -> Fighter {
        let next_beat = skill.period().map(|period| now + period);
        Fighter { skill, foe: None, planned: VecDeque::new(), next_beat }
    }

    fn plan(&mut self, at: Millis, gesture: Gesture) {
        let after_the_rest = self.planned.back().map_or(0, |(last, _)| last + 1);
        self.planned.push_back((at.max(after_the_rest), gesture));
    }

    fn turn(&mut self, at: Millis) {
        self.foe.take().into_iter().for_each(|side| self.plan(at, swipe(side)));
    }

    pub fn hear(&mut self, now: Millis, cue: Sfx, luck: &mut Mulberry32) {
        use Sfx::*;
        let (parries, faces) = self.skill.percents();
        if let Some(side) = side_of(cue) {
            self.foe = Some(side);
            if luck.percent(faces) {
                self.turn(now + REACTION);
            }
        }
        if self.next_beat.is_some() {
            return;
        }
        match cue {
            TurnTick => {
                self.turn(now + REACTION);
                self.plan(now + Millis::from(luck.between(SWING_AFTER)), Gesture::Tap);
            }
            TelSmall | TelBug | TelHeavy | TelBoss | TelDouble | TelQuick
                if luck.percent(parries) =>
            {
                self.plan(now + REACTION, Gesture::Tap);
            }
            TelCharge if luck.percent(parries) => self.plan(now + REACTION, Gesture::Left),
            TelSnare if !luck.percent(parries) => self.plan(now + REACTION, Gesture::Tap),
            _ => {}
        }
    }

    pub fn wake(&self) -> Option<Millis> {
        self.planned.front().map(|(at, _)| *at).into_iter().chain(self.next_beat).min()
    }

    pub fn act(&mut self, now: Millis) -> Option<Gesture> {
        if let Some((_, gesture)) = self.planned.pop_front_if(|(at, _)| *at <= now) {
            return Some(gesture);
        }
        self.next_beat.take_if(|at| *at <= now)?;
        self.next_beat = self.skill.period().map(|period| now + period);
        Some(Gesture::Tap)
    }
}
