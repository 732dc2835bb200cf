//! Sounds that come from a side.

use cavern_rules::{Body, Side};
use cues::Sfx::{self, *};

/// One sound as heard from the front, the right, behind and the left.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Sided(pub [Sfx; 4]);

impl Sided {
    pub const GLINT: Sided = Sided([GlintC, GlintR, GlintB, GlintL]);
    pub const CHIME: Sided = Sided([ChimeC, ChimeR, ChimeB, ChimeL]);
    pub const SNORE: Sided = Sided([SnoreC, SnoreR, SnoreB, SnoreL]);
    pub const HUNTER: Sided =
        Sided([MobStepHunterC, MobStepHunterR, MobStepHunterB, MobStepHunterL]);
    pub const SMALL: Sided = Sided([MobStepSmallC, MobStepSmallR, MobStepSmallB, MobStepSmallL]);
    pub const BUG: Sided = Sided([MobStepBugC, MobStepBugR, MobStepBugB, MobStepBugL]);
    pub const HEAVY: Sided = Sided([MobStepHeavyC, MobStepHeavyR, MobStepHeavyB, MobStepHeavyL]);
    const ALL: [Sided; 7] = [
        Sided::GLINT,
        Sided::CHIME,
        Sided::SNORE,
        Sided::HUNTER,
        Sided::SMALL,
        Sided::BUG,
        Sided::HEAVY,
    ];

    pub fn steps(body: Body) -> Sided {
        match body {
            Body::Small => Sided::SMALL,
            Body::Bug => Sided::BUG,
            Body::Heavy => Sided::HEAVY,
        }
    }

    pub fn on(self, side: Side) -> Sfx {
        self.0[side as usize]
    }

    /// Left, ahead, right, behind: the order in which the lessons name them.
    pub fn sweep(self) -> [Sfx; 4] {
        [Side::Left, Side::Front, Side::Right, Side::Behind].map(|side| self.on(side))
    }
}

/// Where a cue seems to come from, or `None` for one that has no direction.
pub fn side_of(cue: Sfx) -> Option<Side> {
    match cue {
        SideWallL | SideOpenL | OfferL | HeadphoneL => Some(Side::Left),
        SideWallR | SideOpenR | OfferR | HeadphoneR => Some(Side::Right),
        OfferC => Some(Side::Front),
        _ => {
            Side::ALL.into_iter().find(|side| Sided::ALL.iter().any(|sided| sided.on(*side) == cue))
        }
    }
}
