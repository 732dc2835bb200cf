//! How well a bot fights.

use cavern_play::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Skill {
    Novice,
    Average,
    Expert,
    /// Faces every foe, but taps this many milliseconds apart without listening for the wind-up.
    Beat(Millis),
}

impl Skill {
    /// How many in a hundred blows it answers rightly, and of circling foes it turns to in time.
    pub(crate) fn percents(self) -> (u32, u32) {
        match self {
            Skill::Novice => (40, 50),
            Skill::Average => (70, 75),
            Skill::Expert => (95, 95),
            Skill::Beat(_) => (0, 100),
        }
    }

    pub(crate) fn period(self) -> Option<Millis> {
        match self {
            Skill::Beat(period) => Some(period.max(1)),
            _ => None,
        }
    }
}
