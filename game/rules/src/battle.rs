//! The state of a fight.

use serde::{Deserialize, Serialize};

use crate::cave::{Cave, Monster};
use crate::content::Content;
use crate::event::Event;
use crate::geometry::{Dir, Side};
use crate::ids::{Blow, Stance};
use crate::percent::percent;
use crate::stored::is_default;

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
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) weakness: Option<Weakness>,
    /// Whether the foe has moved in silence, and has not been found.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) vanished: bool,
}

/// The side of a sounded foe that rings, and for how many more strikes one will.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Weakness {
    pub side: Side,
    pub strikes: u32,
}

/// What wounds a foe.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Harm {
    Plain,
    Riposte,
    WeakSide,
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
            weakness: None,
            vanished: false,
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
        harm: Harm,
        events: &mut Vec<Event>,
    ) {
        self.battle.riposted = harm == Harm::Riposte;
        let foe = &mut cave.monsters[self.foe];
        let was_calm = !foe.is_enraged(rules);
        foe.hp -= match foe.stance(rules) {
            Stance::Shelled if harm != Harm::WeakSide => {
                percent(damage, rules.deep.sounding.shell_percent).max(1)
            }
            _ => damage,
        };
        if let Some(next) = foe.phase_in(rules, 1) {
            let begins_at = percent(foe.max_hp, next.from_percent).max(1);
            // No blow, however heavy, skips a phase.
            if foe.hp <= begins_at {
                (foe.hp, foe.phase, self.battle.rounds) = (begins_at, foe.phase + 1, 0);
                events.push(Event::Rallied(next.stance));
            }
        }
        if was_calm && foe.hp > 0 && foe.is_enraged(rules) {
            events.push(Event::Enraged);
        }
    }
}
