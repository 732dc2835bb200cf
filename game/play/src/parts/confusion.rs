//! Notices that the player is lost, and how badly.

use std::collections::VecDeque;

use cavern_rules::Side;

use crate::time::Millis;

const INVALID_RUN: u8 = 3;
/// This many changes of direction within this long, none of them getting anywhere, is flailing.
const FLAIL_SWIPES: usize = 5;
const FLAIL_WITHIN: Millis = 2500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Level {
    #[default]
    Fine,
    /// Say a short goal.
    Nudge,
    /// Let only the guided direction through.
    Funnel,
    /// Take a step for the player.
    Lead,
}

#[derive(Default)]
pub(crate) struct Confusion {
    level: Level,
    invalid: u8,
    swipes: VecDeque<(Millis, Side)>,
}

impl Confusion {
    pub fn level(&self) -> Level {
        self.level
    }

    pub fn clear(&mut self) {
        *self = Confusion::default();
    }

    pub fn deepen(&mut self) -> Level {
        let level = match self.level {
            Level::Fine => Level::Nudge,
            Level::Nudge => Level::Funnel,
            Level::Funnel | Level::Lead => Level::Lead,
        };
        *self = Confusion { level, ..Confusion::default() };
        level
    }

    /// Counts an input that could not be carried out. Returns the level that it brings, if any.
    pub fn invalid(&mut self) -> Option<Level> {
        self.invalid += 1;
        (self.invalid >= INVALID_RUN).then(|| self.deepen())
    }

    /// An input worked, which breaks a run of invalid ones.
    pub fn valid(&mut self) {
        self.invalid = 0;
    }

    /// Counts a swipe that made no progress. Returns the level that it brings, if any.
    pub fn aimless(&mut self, now: Millis, side: Side) -> Option<Level> {
        self.swipes.retain(|(at, _)| now - at < FLAIL_WITHIN);
        if self.swipes.back().is_none_or(|(_, last)| *last != side) {
            self.swipes.push_back((now, side));
        }
        (self.swipes.len() >= FLAIL_SWIPES).then(|| self.deepen())
    }
}
