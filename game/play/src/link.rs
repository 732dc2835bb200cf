//! The run that a web address asks for.

use cavern_rules::Mode;

use crate::save::PastRun;

/// The run that a web address asks for. Its mode and tier hold whether or not the save has opened
/// them, and open nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Without one the run draws a fresh seed.
    pub seed: Option<u32>,
    /// A seed with no mode is classic.
    pub mode: Option<Mode>,
    /// Implies the Deep. Without one, a seed plays the first tier and a fresh run the player's own.
    pub tier: Option<u8>,
    /// Today's daily run, whatever the other fields say.
    pub is_daily: bool,
}

impl Link {
    pub(crate) fn to(run: &PastRun) -> Link {
        let tier = (run.mode == Mode::Deep).then_some(run.tier);
        Link { seed: Some(run.seed), mode: Some(run.mode), tier, is_daily: false }
    }

    pub(crate) fn is_empty(self) -> bool {
        self == Link::default()
    }

    pub(crate) fn is_deep(self) -> bool {
        self.tier.is_some() || self.mode == Some(Mode::Deep)
    }
}

/// Whether the end of a run offers a link to its cave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sharing {
    /// The front end has no links.
    Unavailable,
    Available,
    /// The player has asked for a link, and the front end has yet to learn of it.
    Requested,
}
