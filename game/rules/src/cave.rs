//! One floor and what is on it.

use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::geometry::Pos;
use crate::grid::{Grid, Tile};
use crate::ids::Kind;
use crate::item::Item;
use crate::percent::is_at_most;
use crate::room::Room;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Monster {
    pub kind: Kind,
    pub pos: Pos,
    pub hp: i32,
    pub max_hp: i32,
    pub asleep: bool,
    pub marked: bool,
}

impl Monster {
    pub(crate) fn new(kind: Kind, pos: Pos, hp: i32) -> Monster {
        Monster { kind, pos, hp, max_hp: hp, asleep: false, marked: false }
    }

    /// At half health or less. For outside programs: the rules enrage a boss by `enrage_percent`.
    pub fn is_half_dead(&self) -> bool {
        self.hp * 2 <= self.max_hp
    }

    pub(crate) fn is_enraged(&self, rules: &Content) -> bool {
        is_at_most(self.hp, rules.battle.enrage_percent, self.max_hp)
            && rules.monster(self.kind).boss
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loot {
    pub item: Item,
    pub pos: Pos,
}

#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cave {
    pub map: Grid,
    pub start: Pos,
    pub monsters: Vec<Monster>,
    pub loot: Vec<Loot>,
    /// Not stored: they follow from the seed, and are found again when a saved run is checked.
    #[serde(skip)]
    pub(crate) rooms: Vec<Room>,
}

/// Compares what is stored, so that a cave equals itself read back.
impl PartialEq for Cave {
    fn eq(&self, other: &Cave) -> bool {
        let Cave { map, start, monsters, loot, rooms: _ } = self;
        (map, start, monsters, loot) == (&other.map, &other.start, &other.monsters, &other.loot)
    }
}

impl Cave {
    pub(crate) fn empty(map: Grid, start: Pos, rooms: Vec<Room>) -> Cave {
        Cave { map, start, monsters: Vec::new(), loot: Vec::new(), rooms }
    }

    /// The rooms as they were dug, with the start in the first. A cave-in may since have filled
    /// some of their cells.
    ///
    /// There are none in the tutorial or a practice fight, nor in a saved floor that its seed does
    /// not give: one that was edited, or made under another `--rules` file.
    pub fn rooms(&self) -> &[Room] {
        &self.rooms
    }

    pub fn monster_at(&self, pos: Pos) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.pos == pos)
    }

    /// Walkable, and without a monster.
    pub fn is_free(&self, pos: Pos) -> bool {
        self.map.is_walkable(pos) && self.monster_at(pos).is_none()
    }

    /// Plain floor with nothing on it.
    pub(crate) fn is_bare(&self, pos: Pos) -> bool {
        self.map.tile(pos) == Tile::Floor
            && self.monster_at(pos).is_none()
            && self.loot.iter().all(|loot| loot.pos != pos)
    }

    pub fn boss(&self, content: &Content) -> Option<&Monster> {
        self.monsters.iter().find(|monster| content.monster(monster.kind).boss)
    }
}
