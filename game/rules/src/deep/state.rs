//! What a run in the Deep keeps between commands.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::altar::Altar;
use crate::content::{Content, Terms, Unlockable};
use crate::geometry::Pos;
use crate::ids::{CaveEvent, Covenant, Kit, Relic};
use crate::origin::Origin;
use crate::rng::Mulberry32;
use crate::stored::is_default;
use crate::works::Works;

/// What the cave is doing, and for how many more steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Happening {
    Calm { steps: u32 },
    Foretold { event: CaveEvent, steps: u32 },
    Active { event: CaveEvent, steps: u32 },
}

impl Happening {
    pub fn active(self) -> Option<CaveEvent> {
        match self {
            Happening::Active { event, .. } => Some(event),
            _ => None,
        }
    }
}

/// The part of a run that only the Deep has.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Deep {
    pub relics: Vec<Relic>,
    pub covenants: Vec<Covenant>,
    pub ward: i32,
    /// Added to the next swing.
    pub edge: i32,
    pub happening: Happening,
    pub(crate) altar: Option<Altar>,
    /// Where the hunters are heading.
    pub(crate) noise: Option<Pos>,
    /// Pulses sent on this floor.
    pub(crate) pulses: u32,
    /// Whether there has been a pulse since the last step.
    pub(crate) pulsed_here: bool,
    /// Progress of the rules that fire only every nth time, by the key that saves give each.
    pub(crate) counters: BTreeMap<String, u32>,
    /// The latest relics on offer, oldest first.
    pub(crate) offered: Vec<Relic>,
    /// Relics offered since the last rare one.
    pub(crate) drought: u32,
    pub(crate) legendaries: usize,
    /// Events that have come since they last ran out.
    pub(crate) seen: Vec<CaveEvent>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) kit: Option<Kit>,
    /// What pulses have put on the roof, less what steps have eased.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) strain: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub works: Option<Works>,
    pub(crate) offer_rng: Mulberry32,
    pub(crate) event_rng: Mulberry32,
}

impl Deep {
    pub(crate) fn new(rules: &Content, origin: &Origin) -> Deep {
        let (seed, kit) = (origin.seed, origin.kit.and_then(|kit| rules.deep.kit(kit)));
        let mut event_rng = Mulberry32::for_purpose(seed, b"cave");
        Deep {
            relics: kit.map(|kit| kit.relics.clone()).unwrap_or_default(),
            covenants: Vec::new(),
            ward: 0,
            edge: 0,
            happening: Happening::Calm { steps: event_rng.between(rules.deep.schedule.gap) },
            altar: None,
            noise: None,
            pulses: 0,
            pulsed_here: false,
            counters: BTreeMap::new(),
            offered: Vec::new(),
            drought: 0,
            legendaries: 0,
            seen: Vec::new(),
            kit: origin.kit,
            strain: 0,
            works: origin.outfit.as_ref().map(Works::new),
            offer_rng: Mulberry32::for_purpose(seed, b"gift"),
            event_rng,
        }
    }

    pub(crate) fn terms(&self, rules: &Content) -> Terms {
        let covenants = self.covenants.iter().map(|covenant| &rules.deep.covenants[covenant].terms);
        let event = self.happening.active().map(|event| &rules.deep.events[&event].terms);
        let kit = self.kit.and_then(|kit| rules.deep.kit(kit)).map(|kit| &kit.terms);
        covenants.chain(event).chain(kit).fold(Terms::default(), Terms::and)
    }

    /// Whether `thing` may be drawn in this run, which has so many of the unlocks.
    pub(crate) fn is_open(&self, rules: &Content, thing: Unlockable, unlocked: usize) -> bool {
        let works = self
            .works
            .as_ref()
            .filter(|works| !works.is_spent)
            .map_or(&[][..], |works| &works.open);
        rules.deep.is_open(thing, unlocked) && rules.works.allows(thing, works)
    }

    /// Spends the ward on a blow, and returns how much of it the ward took.
    pub(crate) fn absorb(&mut self, damage: i32) -> i32 {
        let taken = damage.min(self.ward);
        self.ward -= taken;
        taken
    }

    pub(crate) fn leave_floor(&mut self) {
        (self.noise, self.pulses, self.pulsed_here, self.strain) = (None, 0, false, 0);
    }

    /// `None` while no covenant counts them.
    pub(crate) fn pulses_left(&self, rules: &Content) -> Option<u32> {
        Some(self.terms(rules).pulses?.saturating_sub(self.pulses))
    }
}

/// The terms of a run. The classic game has no [`Deep`], and the default terms.
pub(crate) fn terms_of(rules: &Content, deep: Option<&Deep>) -> Terms {
    deep.map_or_else(Terms::default, |deep| deep.terms(rules))
}
