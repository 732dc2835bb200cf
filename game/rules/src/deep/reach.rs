//! What the rules of relics, covenants and cave events can reach during one command.

use super::state::Deep;
use crate::battle::Fight;
use crate::cave::Cave;
use crate::content::{Content, Terms};
use crate::event::Event;
use crate::hero::Hero;
use crate::ids::{CaveEvent, Covenant, Relic};

/// Nothing here can begin or end a fight, a floor or the run.
pub(crate) struct Reach<'a> {
    pub rules: &'a Content,
    /// How many of the Deep's unlocks are open.
    pub unlocked: usize,
    pub hero: &'a mut Hero,
    pub cave: &'a mut Cave,
    pub deep: &'a mut Deep,
    pub fight: Option<&'a mut Fight>,
    pub log: &'a mut Log,
}

impl Reach<'_> {
    pub fn terms(&self) -> Terms {
        self.deep.terms(self.rules)
    }
}

/// What one command has brought about so far.
#[derive(Default)]
pub(crate) struct Log {
    pub events: Vec<Event>,
    /// The rules that have fired, so that none sets itself off.
    pub(super) fired: Vec<RuleId>,
    /// Whether a relic has kept this command's pulse from being heard.
    pub(super) muffled: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Source {
    Relic(Relic),
    Covenant(Covenant),
    Event(CaveEvent),
}

/// One rule of one source.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RuleId {
    pub source: Source,
    pub index: usize,
}

impl RuleId {
    /// The key of the rule's counter. Its spelling is part of the save format.
    pub fn stored_key(self) -> String {
        let index = self.index;
        match self.source {
            Source::Relic(relic) => format!("relic.{relic}.{index}"),
            Source::Covenant(covenant) => format!("covenant.{covenant}.{index}"),
            Source::Event(event) => format!("event.{event}.{index}"),
        }
    }
}
