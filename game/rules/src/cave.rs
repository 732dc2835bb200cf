//! One floor and what is on it.

use serde::{Deserialize, Serialize};

use crate::content::{Content, KeeperPhase};
use crate::geometry::{Dir, Pos};
use crate::grid::{Grid, Tile};
use crate::ids::{Blow, Kind, Stance, Work};
use crate::item::Item;
use crate::percent::is_at_most;
use crate::room::Room;
use crate::secrets::Secrets;
use crate::stored::is_default;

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
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) stealth: Stealth,
    /// A keeper's phase in the Deep, from 1. It is 0 for a monster that has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) phase: u8,
    /// Whether a gate's debt has made a hunter of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) roused: bool,
}

/// Whether a stalker can be heard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stealth {
    #[default]
    Heard,
    Lurking,
    Following,
}

impl Monster {
    pub(crate) fn new(kind: Kind, pos: Pos, hp: i32) -> Monster {
        let (asleep, marked, stealth, phase, roused) = Default::default();
        Monster { kind, pos, hp, max_hp: hp, asleep, marked, stealth, phase, roused }
    }

    /// Whether it is a stalker that no pulse has found.
    pub fn is_hidden(&self) -> bool {
        self.stealth != Stealth::Heard
    }

    /// Its phase if `ahead` is 0, and the next one if it is 1.
    pub(crate) fn phase_in<'a>(&self, rules: &'a Content, ahead: usize) -> Option<&'a KeeperPhase> {
        rules.deep.keepers.get(&self.kind)?.get(usize::from(self.phase).checked_sub(1)? + ahead)
    }

    pub(crate) fn stance(&self, rules: &Content) -> Stance {
        match self.phase_in(rules, 0) {
            Some(phase) => phase.stance,
            None if rules.monster(self.kind).circles => Stance::Circling,
            None => Stance::Grappling,
        }
    }

    pub(crate) fn blows<'a>(&self, rules: &'a Content) -> &'a [Blow] {
        self.phase_in(rules, 0).map_or(&rules.monster(self.kind).blows, |phase| &phase.blows)
    }

    /// At half health or less. For outside programs: the rules enrage a boss by `enrage_percent`.
    pub fn is_half_dead(&self) -> bool {
        self.hp * 2 <= self.max_hp
    }

    /// A keeper with phases has those instead.
    pub(crate) fn is_enraged(&self, rules: &Content) -> bool {
        is_at_most(self.hp, rules.battle.enrage_percent, self.max_hp)
            && rules.monster(self.kind).boss
            && self.phase == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loot {
    pub item: Item,
    pub pos: Pos,
}

/// A work that lies in a wall, and is entered by walking into that wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chamber {
    pub work: Work,
    /// The cell that it is entered from, and the way to step.
    pub porch: Pos,
    pub way: Dir,
}

#[derive(Clone, Debug, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cave {
    pub map: Grid,
    pub start: Pos,
    pub monsters: Vec<Monster>,
    pub loot: Vec<Loot>,
    #[serde(default, skip_serializing_if = "Secrets::is_empty")]
    pub(crate) secrets: Secrets,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) chamber: Option<Chamber>,
    /// Not stored: they follow from the seed, and are found again when a saved run is checked.
    #[serde(skip)]
    pub(crate) rooms: Vec<Room>,
}

/// Compares what is stored, so that a cave equals itself read back.
impl PartialEq for Cave {
    fn eq(&self, other: &Cave) -> bool {
        let Cave { map, start, monsters, loot, secrets, chamber, rooms: _ } = self;
        (map, start, monsters) == (&other.map, &other.start, &other.monsters)
            && (loot, secrets, chamber) == (&other.loot, &other.secrets, &other.chamber)
    }
}

impl Cave {
    pub(crate) fn empty(map: Grid, start: Pos, rooms: Vec<Room>) -> Cave {
        Cave {
            map,
            start,
            monsters: Vec::new(),
            loot: Vec::new(),
            secrets: Secrets::default(),
            chamber: None,
            rooms,
        }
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
            && !self.secrets.reserves(pos)
            && self.chamber.is_none_or(|chamber| chamber.porch != pos)
            && self.monster_at(pos).is_none()
            && self.loot.iter().all(|loot| loot.pos != pos)
    }

    /// Whether this stone is a hollow wall, the room behind one, or a chamber.
    pub(crate) fn hides_something_in(&self, wall: Pos) -> bool {
        self.secrets.hollow.iter().any(|hollow| hollow.wall == wall || hollow.room.contains(&wall))
            || self.chamber.is_some_and(|chamber| chamber.porch.step(chamber.way) == wall)
    }

    /// The map with every pit open, as the monsters know it.
    pub(crate) fn with_pits_open(&self) -> Grid {
        let mut map = self.map.clone();
        self.secrets.pits.iter().for_each(|pit| map.set(*pit, Tile::Pit));
        map
    }

    /// Whether every cell can be reached, before the pits are open and after.
    pub(crate) fn is_passable(&self) -> bool {
        self.map.is_connected() && self.with_pits_open().is_connected()
    }

    /// Returns whether a pit was hidden there.
    pub(crate) fn open_pit(&mut self, pos: Pos) -> bool {
        let was_hidden = self.secrets.pits.extract_if(.., |pit| *pit == pos).count() > 0;
        if was_hidden {
            self.map.set(pos, Tile::Pit);
        }
        was_hidden
    }

    pub(crate) fn open_hollow(&mut self) {
        let Some(hollow) = self.secrets.hollow.take() else { return };
        hollow.room.iter().chain([&hollow.wall]).for_each(|pos| self.map.set(*pos, Tile::Floor));
        let laid = hollow.loot.into_iter().zip(hollow.room);
        self.loot.extend(laid.map(|(item, pos)| Loot { item, pos }));
    }

    /// All but the stalkers that no pulse has found.
    pub(crate) fn known_monsters(&self) -> impl Iterator<Item = &Monster> {
        self.monsters.iter().filter(|monster| !monster.is_hidden())
    }

    pub fn boss(&self, content: &Content) -> Option<&Monster> {
        self.monsters.iter().find(|monster| content.monster(monster.kind).boss)
    }
}
