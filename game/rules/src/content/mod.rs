//! The contents of `rules.yaml`: every number of the game, in every version.

mod deep;
mod error;
mod floors;
mod listening;
mod load;
mod numbers;
mod rule;
mod rulebook;
mod synergy;
mod terms;
mod validate;
mod validate_works;
mod versions;
mod works;
mod yaml;

pub use deep::{
    CovenantData, DeepContent, EventData, Goal, KitData, Offers, RelicData, Schedule, Tier, Unlock,
    Unlockable,
};
pub use error::ContentError;
pub use floors::FloorPlan;
pub(crate) use floors::Generation;
pub(crate) use listening::KeeperPhase;
pub use numbers::{Haul, Hearing, MonsterStats, Player, Timing};
pub use rule::{Condition, Effect, Rule, Trigger};
pub use rulebook::Content;
pub use terms::Terms;
pub(crate) use versions::FIRST_VERSION;
pub use works::{
    Aids, Arrival, ConduitRules, ContourRules, GateRules, LoomRules, WorkRules, WorkshopRules,
};
