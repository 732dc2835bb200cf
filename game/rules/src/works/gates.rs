//! Gates: open the one that is wanted, at the turn when the wind suits it.

use serde::{Deserialize, Serialize};

use super::craft::{Craft, Deed, Move, whole};
use crate::content::{Content, WorkRules};
use crate::geometry::Side;
use crate::ids::Passage;
use crate::rng::Mulberry32;

/// The wind settles this far past the last gate, in degrees.
const OVERSHOOT: u32 = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Gate {
    pub passage: Passage,
    /// Its place among the rules' prizes, from the smallest.
    pub prize: usize,
    centre: u16,
    window: u16,
}

/// When the wind will be inside a gate's window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Forecast {
    /// No sooner and no later than these many turns from now, whatever the gusts.
    Coming {
        earliest: u32,
        latest: u32,
    },
    Now,
    Passed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Gates {
    gates: [Gate; 3],
    /// The gate that was heard last, which the same swipe opens.
    pub faced: Option<Side>,
    /// The wind's angle at each turn. It keeps the last.
    wind: Vec<u16>,
    turn: usize,
    stability: u8,
    has_key: bool,
}

impl Gates {
    pub const SIDES: [Side; 3] = [Side::Left, Side::Front, Side::Right];

    fn new(gates: [Gate; 3], wind: Vec<u16>) -> Gates {
        Gates { gates, faced: None, wind, turn: 0, stability: 0, has_key: false }
    }

    pub(super) fn lesson() -> Gates {
        let gate = |passage, prize, centre| Gate { passage, prize, centre, window: 10 };
        let (quiet, rich) = (gate(Passage::Quiet, 2, 48), gate(Passage::Rich, 0, 130));
        let wind = (0..20).map(|turn| 12 * turn).collect();
        Gates::new([quiet, rich, gate(Passage::Guarded, 1, 170)], wind)
    }

    pub(super) fn practice(rules: &Content, seed: u32) -> Gates {
        Gates::drawn(&rules.works, seed, 0, false)
    }

    pub(crate) fn drawn(rules: &WorkRules, seed: u32, stability: u8, has_key: bool) -> Gates {
        let (data, mut rng) = (&rules.gates, Mulberry32::for_purpose(seed, b"gate"));
        let (mut passages, mut prizes) =
            ([Passage::Quiet, Passage::Rich, Passage::Guarded], [0, 1, 2]);
        rng.shuffle(&mut passages);
        rng.shuffle(&mut prizes);
        let gates = [0, 1, 2].map(|at| Gate {
            passage: passages[at],
            prize: prizes[at],
            centre: rng.between(data.centres) as u16,
            window: rng.between(data.window) as u16,
        });
        let last = data.centres[1] + data.window[1] + OVERSHOOT;
        let gusts = [data.drift - data.gust, data.drift + data.gust];
        let next = |angle: &u32| (*angle < last).then(|| angle + rng.between(gusts));
        let wind = std::iter::successors(Some(0), next).map(|angle| angle as u16).collect();
        Gates { stability, has_key, ..Gates::new(gates, wind) }
    }

    /// Behind, where there is none, stands for ahead.
    pub fn gate(&self, side: Side) -> Gate {
        self.gates[Gates::SIDES.iter().position(|it| *it == side).unwrap_or(1)]
    }

    /// Degrees that the wind has still to turn to a gate's centre. Under 0 once it has passed.
    fn ahead(&self, side: Side) -> i32 {
        let angle = self.wind[self.turn.min(self.wind.len() - 1)];
        i32::from(self.gate(side).centre) - i32::from(angle)
    }

    /// How many degrees the wind is outside a gate's window.
    pub fn discord(&self, side: Side) -> u32 {
        self.ahead(side).unsigned_abs().saturating_sub(self.gate(side).window.into())
    }

    /// 1 at a gate's centre, and falling away from it.
    pub fn accord(&self, rules: &WorkRules, side: Side) -> f64 {
        let sigmas = f64::from(self.ahead(side)) / rules.gates.sigma;
        libm::exp(-sigmas * sigmas / 2.0)
    }

    pub fn forecast(&self, rules: &WorkRules, side: Side) -> Forecast {
        let (data, discord) = (&rules.gates, self.discord(side));
        match discord {
            0 => Forecast::Now,
            _ if self.ahead(side) < 0 => Forecast::Passed,
            _ => Forecast::Coming {
                earliest: discord.div_ceil(data.drift + data.gust),
                latest: discord.div_ceil(data.drift - data.gust),
            },
        }
    }

    /// The gate that is faced, or else the one that the wind suits next.
    pub fn watched(&self) -> Side {
        let order =
            |side: &Side| (self.discord(*side) > 0 && self.ahead(*side) < 0, self.discord(*side));
        self.faced.or(Gates::SIDES.into_iter().min_by_key(order)).unwrap_or(Side::Front)
    }

    /// The gate that can still bring the least.
    pub fn worst_gate(&self, rules: &WorkRules) -> Side {
        let most = |side: &Side| self.best_turn(rules, *side, self.turn).0;
        Gates::SIDES.into_iter().min_by_key(most).unwrap_or(Side::Front)
    }

    /// What opening now would give, with the cost of the wait taken off.
    pub(crate) fn pay(&self, rules: &WorkRules, side: Side) -> f64 {
        let data = &rules.gates;
        let prize = f64::from(data.prizes[self.gate(side).prize]);
        let pay = prize * (1.0 + data.bonus * self.accord(rules, side));
        (pay - data.wait_cost * self.turn as f64).max(0.0)
    }

    /// The debt of opening now, if there were no key.
    fn bare_debt(&self, rules: &WorkRules, side: Side) -> f64 {
        let windows = f64::from(self.ahead(side).abs()) / f64::from(self.gate(side).window);
        rules.gates.debt * (1.0 + windows) * (1.0 + windows) / rules.steadiness(self.stability)
    }

    /// A key is spent only on a debt that would wake a hunter.
    pub(crate) fn turns_key(&self, rules: &WorkRules, side: Side) -> bool {
        self.has_key && self.bare_debt(rules, side) >= 1.0
    }

    pub(crate) fn debt(&self, rules: &WorkRules, side: Side) -> f64 {
        if self.turns_key(rules, side) { 0.0 } else { self.bare_debt(rules, side) }
    }

    /// The highest score of one gate from the turn `first` on, and the turn that brings it.
    fn best_turn(&self, rules: &WorkRules, side: Side, first: usize) -> (u32, usize) {
        let mut trial = Gates { faced: Some(side), ..self.clone() };
        let scores = (first..self.wind.len()).rev().map(|turn| {
            trial.turn = turn;
            (trial.score(rules), turn)
        });
        scores.max_by_key(|(score, _)| *score).unwrap_or((0, first))
    }
}

impl Craft for Gates {
    fn tap(&mut self, _: &WorkRules) -> Deed {
        self.turn = self.turn.saturating_add(1);
        Deed::Sounded
    }

    fn swipe(&mut self, rules: &WorkRules, side: Side) -> Deed {
        if side == Side::Behind {
            self.faced = None;
            Deed::Leaving
        } else if self.faced.replace(side) == Some(side) {
            Deed::Finished
        } else {
            self.tap(rules);
            Deed::Moved
        }
    }

    fn score(&self, rules: &WorkRules) -> u32 {
        let score = |side| self.pay(rules, side) - rules.gates.debt_cost * self.debt(rules, side);
        self.faced.map_or(0, |side| whole(score(side)))
    }

    fn clear(&mut self) {
        (self.turn, self.faced) = (0, None);
    }

    fn solve(&self, rules: &WorkRules) -> Vec<Move> {
        let bests = Gates::SIDES.map(|side| (self.best_turn(rules, side, 1), side));
        let ((_, turn), side) = bests.into_iter().max().unwrap_or(bests[0]);
        [vec![Move::Tap; turn - 1], vec![Move::Swipe(side)]].concat()
    }

    fn is_whole(&self) -> bool {
        (1..=999).contains(&self.wind.len())
            && self.gates.iter().all(|gate| gate.prize < 3 && gate.window > 0)
    }
}
