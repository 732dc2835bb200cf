//! The state of a fight.

use serde::{Deserialize, Serialize};

use crate::cave::{Cave, Monster};
use crate::content::Content;
use crate::event::Event;
use crate::geometry::Dir;
use crate::ids::Blow;

/// A fight with the monster in the player's cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Battle {
    /// Where the foe stands, seen from the player.
    pub foe_dir: Dir,
    /// The blow that is on its way. `None` is the player's turn.
    pub coming: Option<Blow>,
    /// Turns that the foe has taken.
    pub(crate) rounds: u32,
    pub(crate) stunned: bool,
    pub(crate) ambushed: bool,
    pub(crate) has_swung: bool,
    /// Whether the last damage to the foe was a riposte.
    pub(crate) riposted: bool,
    /// Whether an early tap has used up the parry of the coming blow.
    #[serde(default)]
    pub(crate) parry_spent: bool,
}

impl Battle {
    pub(crate) fn new(foe_dir: Dir, ambushed: bool) -> Battle {
        Battle {
            foe_dir,
            coming: None,
            rounds: 0,
            stunned: false,
            ambushed,
            has_swung: false,
            riposted: false,
            parry_spent: false,
        }
    }

    pub(crate) fn set_coming(&mut self, blow: Option<Blow>) {
        (self.coming, self.parry_spent) = (blow, false);
    }
}

/// A monster that has come to share the player's cell.
#[derive(Clone, Copy)]
pub(crate) struct Encounter {
    /// Its place in the cave's monsters.
    pub monster: usize,
    pub dir: Dir,
    pub strikes_first: bool,
}

/// A battle together with its foe, for the length of one command. To hold one is to be in a fight.
pub(crate) struct Fight {
    pub battle: Battle,
    /// The foe's place in the cave's monsters. No monster leaves that list until the fight is over.
    pub foe: usize,
}

impl Fight {
    pub fn foe<'a>(&self, cave: &'a Cave) -> &'a Monster {
        &cave.monsters[self.foe]
    }

    pub fn wound(
        &mut self,
        rules: &Content,
        cave: &mut Cave,
        damage: i32,
        by_riposte: bool,
        events: &mut Vec<Event>,
    ) {
        self.battle.riposted = by_riposte;
        let foe = &mut cave.monsters[self.foe];
        let was_calm = !foe.is_enraged(rules);
        foe.hp -= damage;
        if was_calm && foe.hp > 0 && foe.is_enraged(rules) {
            events.push(Event::Enraged);
        }
    }
}
