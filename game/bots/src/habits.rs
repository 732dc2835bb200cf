//! How a bot uses the pulse, and what it starts with.

use cavern_rules::Kit;

/// When a bot pulses as it walks. Every bot sounds a foe where that pays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pulses {
    /// At an omen, when it does not know the way, and every few steps until a hollow wall is found.
    #[default]
    Well,
    /// It feels its way with bumps, and asks for help.
    Never,
    EveryStep,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habits {
    pub pulses: Pulses,
    pub kit: Option<Kit>,
}

impl Habits {
    pub fn pulsing(pulses: Pulses) -> Habits {
        Habits { pulses, kit: None }
    }

    pub fn starting_as(kit: Kit) -> Habits {
        Habits { kit: Some(kit), ..Habits::default() }
    }
}
