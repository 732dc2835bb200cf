//! Hears the hall twice, and plans its whole walk.

use cavern_rules::content::WorkRules;
use cavern_rules::works::{Move, Sigils, Task};
use cues::{Line, Sfx};

use super::ear::Ear;
use super::planner::{Decision, Planner};

#[derive(Default)]
pub(super) struct Scribe {
    steps: Option<u8>,
}

impl Planner for Scribe {
    fn decide(&mut self, ear: &Ear, rules: &WorkRules) -> Decision {
        let Some(steps) = self.steps else {
            self.steps = Some(ear.number_after(Line::EventSteps) as u8);
            return Decision::Try(Move::Tap);
        };
        let bays = ear.notes(&[Sfx::SigilBay, Sfx::SigilPillar]);
        let rings = |bay: usize| bays.get(bay).is_some_and(|note| note.cue == Sfx::SigilPillar);
        // The nearest row is heard first, and is the last of the hall.
        let pillars = std::array::from_fn(|bay| rings(6 - bay / 3 * 3 + bay % 3));
        Decision::Play(Task::Sigils(Sigils::new(pillars, steps)).solution(rules))
    }
}
