//! Hears all three gates, weighs each gift against its wait, and waits for the purest hum.

use cavern_rules::Side;
use cavern_rules::content::WorkRules;
use cavern_rules::works::{Gates, Move};
use cues::{Line, Sfx};

use super::ear::Ear;
use super::planner::{Decision, Planner};

/// A hum beats twice a second just outside its window, and faster by this for each degree.
const BEAT_PER_DEGREE: f64 = 0.22;
const HUM_HZ: f64 = 660.0;
/// A pure hum that is fainter than this will be nearer its centre in another turn.
const NEAR_ENOUGH: f32 = 0.88;

#[derive(Default)]
pub(super) struct Gatekeeper {
    /// What each gate that has been heard should bring.
    worths: Vec<f64>,
    chosen: Option<Side>,
    has_hummed: bool,
}

impl Planner for Gatekeeper {
    fn decide(&mut self, ear: &Ear, rules: &WorkRules) -> Decision {
        let (data, hum) = (&rules.gates, ear.notes(&[Sfx::GateHum]));
        if let Some(side) = self.chosen {
            return match hum[..] {
                [pure]
                    if std::mem::replace(&mut self.has_hummed, true)
                        || pure.gain >= NEAR_ENOUGH =>
                {
                    Decision::Play(vec![Move::Swipe(side)])
                }
                _ if ear.has(Line::GatesPassed) => Decision::Play(Vec::new()),
                _ => Decision::Try(Move::Tap),
            };
        }
        if let Some(prize) = ear.which(&[Line::GatesSmall, Line::GatesFair, Line::GatesGreat]) {
            let beat = hum.first().map_or(0.0, |note| f64::from(note.rate - 1.0) * HUM_HZ);
            let turns = self.worths.len() as f64 + beat / BEAT_PER_DEGREE / f64::from(data.drift);
            self.worths
                .push(f64::from(data.prizes[prize]) * (1.0 + data.bonus) - data.wait_cost * turns);
        }
        if let Some(side) = Gates::SIDES.get(self.worths.len()) {
            return Decision::Try(Move::Swipe(*side));
        }
        let best = Gates::SIDES.into_iter().zip(&self.worths).max_by(|a, b| a.1.total_cmp(b.1));
        let side = *self.chosen.insert(best.map_or(Side::Right, |(side, _)| side));
        // It faces the last already, and another swipe would open it.
        Decision::Try(if side == Side::Right { Move::Tap } else { Move::Swipe(side) })
    }
}
