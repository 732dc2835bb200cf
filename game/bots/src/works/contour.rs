//! Goes to the loudest thin wall, carves it, and listens afresh.

use cavern_rules::content::WorkRules;
use cavern_rules::works::Move;
use cues::Sfx;

use super::ear::Ear;
use super::planner::{Decision, Planner};

#[derive(Default)]
pub(super) struct Carver {
    strokes: u8,
}

impl Planner for Carver {
    fn decide(&mut self, ear: &Ear, rules: &WorkRules) -> Decision {
        let loudest = ear.notes(&[Sfx::InkWhistle]).pop();
        match loudest.filter(|_| self.strokes < rules.contour.ink).map(|note| note.side) {
            Some(Some(side)) => Decision::Try(Move::Swipe(side)),
            Some(None) => {
                self.strokes += 1;
                Decision::Try(Move::Tap)
            }
            None => Decision::Play(Vec::new()),
        }
    }
}
