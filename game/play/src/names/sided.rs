//! Sounds that come from a side. `sounds.yaml` gives each its side and its family.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use cavern_rules::{Body, Side};
use cues::Sfx;
use cues::facts::{self, Family};

/// Where a cue seems to come from, or `None` for one that has no direction.
pub fn side_of(cue: Sfx) -> Option<Side> {
    Some(match cue.side()? {
        facts::Side::Front => Side::Front,
        facts::Side::Right => Side::Right,
        facts::Side::Behind => Side::Behind,
        facts::Side::Left => Side::Left,
    })
}

/// A family's sound as it is heard from one side.
pub(crate) fn sided(family: Family, side: Side) -> Sfx {
    static CUES: LazyLock<BTreeMap<(Family, Side), Sfx>> = LazyLock::new(|| {
        Sfx::ALL.iter().filter_map(|cue| Some(((cue.family()?, side_of(*cue)?), *cue))).collect()
    });
    *CUES.get(&(family, side)).expect("sounds.yaml gives a family one sound for each side")
}

/// Left, ahead, right, behind: the order in which the lessons name them.
pub(crate) fn sweep(family: Family) -> [Sfx; 4] {
    [Side::Left, Side::Front, Side::Right, Side::Behind].map(|side| sided(family, side))
}

pub(crate) fn steps(body: Body) -> Family {
    match body {
        Body::Small => Family::SmallSteps,
        Body::Bug => Family::BugSteps,
        Body::Heavy => Family::HeavySteps,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_family_has_one_sound_for_each_side_and_is_named_for_it() {
        for family in Family::ALL {
            let ids = sweep(*family).map(Sfx::id);
            let stem = ids[0].strip_suffix("_l").unwrap();
            assert_eq!(ids, ["l", "c", "r", "b"].map(|side| format!("{stem}_{side}")));
            assert_eq!(Sfx::ALL.iter().filter(|cue| cue.family() == Some(*family)).count(), 4);
        }
    }
}
