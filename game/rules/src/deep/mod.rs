//! The second mode: noise, relics, covenants and cave events.

mod effects;
mod fit;
mod noise;
mod offers;
mod scheduler;
mod triggers;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use offers::{Altar, Offer};
pub use scheduler::Happening;
pub(crate) use triggers::RuleId;

use crate::content::{Content, Terms};
use crate::run::Act;
use crate::{CaveEvent, Covenant, Mulberry32, Pos, Relic, Run};

/// The part of a run that only the Deep has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Deep {
    pub relics: Vec<Relic>,
    pub covenants: Vec<Covenant>,
    pub ward: i32,
    pub(crate) edge: i32,
    pub happening: Happening,
    pub(crate) altar: Option<Altar>,
    /// Where the hunters are heading.
    noise: Option<Pos>,
    pulses: u32,
    pulsed_here: bool,
    /// Progress of the rules that fire only every nth time, by the name of their source.
    counters: BTreeMap<String, u32>,
    /// The latest relics on offer, oldest first.
    offered: Vec<Relic>,
    /// Relics offered since the last rare one.
    drought: u32,
    legendaries: usize,
    /// Events that have come since they last ran out.
    seen: Vec<CaveEvent>,
    offer_rng: Mulberry32,
    event_rng: Mulberry32,
}

impl Deep {
    pub(crate) fn new(content: &Content, seed: u32) -> Deep {
        let mut event_rng = Mulberry32::for_purpose(seed, b"cave");
        Deep {
            relics: Vec::new(),
            covenants: Vec::new(),
            ward: 0,
            edge: 0,
            happening: Happening::Calm { steps: event_rng.between(content.deep.schedule.gap) },
            altar: None,
            noise: None,
            pulses: 0,
            pulsed_here: false,
            counters: BTreeMap::new(),
            offered: Vec::new(),
            drought: 0,
            legendaries: 0,
            seen: Vec::new(),
            offer_rng: Mulberry32::for_purpose(seed, b"gift"),
            event_rng,
        }
    }

    pub(crate) fn terms(&self, content: &Content) -> Terms {
        let covenants =
            self.covenants.iter().map(|covenant| &content.deep.covenants[covenant].terms);
        let event = self.happening.active().map(|event| &content.deep.events[&event].terms);
        covenants.chain(event).fold(Terms::default(), Terms::and)
    }

    /// Spends the ward on a blow, and returns how much of it the ward took.
    pub(crate) fn absorb(&mut self, damage: i32) -> i32 {
        let taken = damage.min(self.ward);
        self.ward -= taken;
        taken
    }

    pub(crate) fn leave_floor(&mut self) {
        (self.noise, self.pulses, self.pulsed_here) = (None, 0, false);
    }

    pub(crate) fn check(&self, content: &Content) -> Result<(), String> {
        let sane = [self.ward, self.edge].iter().all(|amount| (0..=1_000_000).contains(amount))
            && self.relics.len() <= content.deep.relics.len()
            && self.covenants.len() <= content.deep.covenants.len();
        if sane { Ok(()) } else { Err("a number of the Deep is out of range".into()) }
    }
}

impl Run {
    /// The three offers, while a choice waits at the stairs.
    pub fn altar(&self) -> Option<&Altar> {
        self.deep.as_ref()?.altar.as_ref()
    }

    /// `None` while no covenant counts them.
    pub fn pulses_left(&self, content: &Content) -> Option<u32> {
        Some(self.terms(content).pulses?.saturating_sub(self.deep.as_ref()?.pulses))
    }

    /// Whether this monster is coming for the last noise.
    pub fn is_hunting(&self, content: &Content, monster: &crate::Monster) -> bool {
        let stats = content.monster(monster.kind);
        self.deep.is_some()
            && !monster.asleep
            && !stats.boss
            && (stats.hunts || self.terms(content).all_hunt)
    }
}

impl Act<'_> {
    fn deep(&mut self) -> &mut Deep {
        self.run.deep.as_mut().expect("only called in the Deep")
    }
}
