//! How a bot uses the pulse and the works, and what it starts with.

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

/// What a bot does about the Valley's works.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Works {
    /// None has arrived, as in a first run of the Deep. It walks past any that it meets later.
    #[default]
    Unmet,
    /// All have arrived, and it walks past them.
    Passed,
    /// It goes into each chamber that it hears, carves once on a floor, and waits at the gates.
    Used,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Habits {
    pub pulses: Pulses,
    pub kit: Option<Kit>,
    pub works: Works,
}

impl Habits {
    pub fn pulsing(pulses: Pulses) -> Habits {
        Habits { pulses, ..Habits::default() }
    }

    pub fn with_works(works: Works) -> Habits {
        Habits { works, ..Habits::default() }
    }

    pub fn starting_as(kit: Kit) -> Habits {
        Habits { kit: Some(kit), ..Habits::default() }
    }
}
