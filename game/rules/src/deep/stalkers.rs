//! Stalkers, which follow the player and not the noise.

use super::noise::{arrival, step_toward};
use crate::battle::Encounter;
use crate::cave::{Cave, Stealth};
use crate::content::Content;
use crate::geometry::Pos;

/// One that the player has come near begins to follow, and takes its first step with their next.
/// So its omen always comes before it does. Returns one that has arrived.
pub(super) fn move_stalkers(rules: &Content, cave: &mut Cave, player: Pos) -> Option<Encounter> {
    for monster in 0..cave.monsters.len() {
        let stalker = &mut cave.monsters[monster];
        match stalker.stealth {
            Stealth::Heard => {}
            Stealth::Lurking => {
                if cave.map.distances(player).within(stalker.pos, rules.deep.secrets.stalk_range) {
                    stalker.stealth = Stealth::Following;
                }
            }
            Stealth::Following => {
                let way = step_toward(cave, monster, player);
                if let Some(encounter) = way.and_then(|way| arrival(cave, monster, way, player)) {
                    return Some(encounter);
                }
            }
        }
    }
    None
}
