//! One floor and what is on it.

use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::{Grid, Kind, Pos};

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

    /// At half health a boss is enraged.
    pub fn is_half_dead(&self) -> bool {
        self.hp * 2 <= self.max_hp
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Item {
    Gold(u32),
    /// Gold from the trial of greed, which vanishes when the trial ends.
    Hoard(u32),
    Potion,
    Dagger,
    Armor,
    Blade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loot {
    pub item: Item,
    pub pos: Pos,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cave {
    pub map: Grid,
    pub start: Pos,
    pub monsters: Vec<Monster>,
    pub loot: Vec<Loot>,
}

impl Cave {
    pub fn monster_at(&self, pos: Pos) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.pos == pos)
    }

    /// Walkable, and without a monster.
    pub fn is_free(&self, pos: Pos) -> bool {
        self.map.is_walkable(pos) && self.monster_at(pos).is_none()
    }

    /// Plain floor with nothing on it.
    pub(crate) fn is_bare(&self, pos: Pos) -> bool {
        self.map.tile(pos) == crate::Tile::Floor
            && self.monster_at(pos).is_none()
            && self.loot.iter().all(|loot| loot.pos != pos)
    }

    pub fn boss(&self, content: &Content) -> Option<&Monster> {
        self.monsters.iter().find(|monster| content.monster(monster.kind).boss)
    }

    pub(crate) fn from_rows(rows: &[&str], start: Pos) -> Cave {
        let rows: Vec<String> = rows.iter().map(|row| row.to_string()).collect();
        let map = Grid::try_from(rows).expect("the built-in maps are square");
        Cave { map, start, monsters: Vec::new(), loot: Vec::new() }
    }
}
