//! What happened, in order.

use serde::{Deserialize, Serialize};

use crate::geometry::Side;
use crate::grid::{Echo, Tile};
use crate::ids::{Blow, CaveEvent, Covenant, Kind, Relic, Secret, Stance};
use crate::item::Item;
use crate::works::WorkEvent;

/// How a blow was met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defence {
    Parried,
    /// Stepped aside from a charge, or kept still through a snare.
    Dodged,
    Late,
    Early,
    /// The foe was on that side.
    Flanked(Side),
    /// Stood in the way of a charge, or moved for a snare.
    Fooled(Blow),
    Fleeing,
    /// A stalker that no pulse had found.
    Unaware,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Won,
    /// The last blow, and how it was met.
    Died {
        by: Kind,
        defence: Defence,
    },
}

/// Something that a relic, a covenant or a cave event did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    Mark,
    Shock,
    Riposte,
    Stun,
    Ward,
    Edge,
    Heal,
    Lull,
    Wake,
    Bleed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Pulsed {
        echo: Echo,
        /// The way to the stairs, with the echo legacy.
        chime: Option<Side>,
    },
    Stepped {
        onto: Tile,
        walked_before: bool,
    },
    Turned,
    /// The player walked into stone on that side.
    Bumped(Side),
    Took(Item),
    /// Gold to add to the lifetime total.
    Earned(u32),
    /// The player now stands on the stairs.
    AtStairs,
    Descended,
    /// The gentle floors are left with full health; the Deep has rest rooms.
    Rested,

    /// A battle begins, facing the foe. `side` is where it was before the player turned to it.
    Encountered {
        kind: Kind,
        side: Side,
    },
    PlayerTurn,
    Missed,
    Struck,
    Enraged,
    Killed(Kind),
    LevelledUp,
    StairsOpened,
    Circled(Side),
    /// A blow is coming, `pause` milliseconds from now. A feint's false start takes `feint` more.
    Threatened {
        blow: Blow,
        pause: u32,
        feint: u32,
    },
    BlowFell {
        defence: Defence,
        damage: i32,
    },
    DrankPotion,
    CharmBroke,
    Fled,
    Ended(Ending),

    HuntersMoved,
    Ambushed,
    /// A rule of this relic had an effect, which follows as [`Event::Did`] and the like.
    RelicFired(Relic),
    Did(Feat),
    /// Three offers wait at the stairs.
    Offered,
    GainedRelic(Relic),
    Evolved(Relic),
    Swore(Covenant),
    GainedVigor,
    Wagered {
        won: bool,
    },
    Foretold(CaveEvent),
    Began(CaveEvent),
    Passed {
        event: CaveEvent,
        goal_met: bool,
    },
    /// The event that is under way has come down the stairs too.
    Followed(CaveEvent),
    /// The player has left all three offers.
    Declined,

    /// The pulse of this command has laid it bare. From now on it can be heard.
    Found(Secret),
    /// The player stepped into a pit on that side, and is back where they stood.
    Fell(Side),
    /// The player is walking through a hollow wall.
    BrokeThrough,
    /// Another pulse before the player has walked on would bring rocks down.
    RoofCreaked,
    RocksFell,

    /// A pulse has found the foe's weak side.
    Sounded(Side),
    StruckWeakSide,
    /// A swing has met a shell, or the wrong side.
    Glanced {
        is_wrong_side: bool,
    },
    /// A keeper's next phase has begun.
    Rallied(Stance),
    /// The foe has moved without a sound.
    Vanished,
    /// A pulse has found the vanished foe on that side.
    Sought(Side),
    Work(WorkEvent),
}
