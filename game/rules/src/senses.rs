//! What can be heard from where the player stands. Sound follows the passages, so walking toward
//! a sound always leads to it.

use std::collections::BTreeSet;

use crate::cave::Cave;
use crate::content::{Content, Terms};
use crate::geometry::{Dir, Pos, Side};

/// Where something is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bearing {
    pub side: Side,
    pub steps: u8,
}

/// Why the stairs are shut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Boss,
    /// A covenant demands every monster on the floor.
    Oath,
}

pub(crate) fn lock(rules: &Content, terms: &Terms, cave: &Cave) -> Option<Lock> {
    if cave.boss(rules).is_some() {
        Some(Lock::Boss)
    } else {
        (terms.must_clear && cave.known_monsters().next().is_some()).then_some(Lock::Oath)
    }
}

/// Someone who stands in a cave and faces one way.
#[derive(Clone, Copy)]
pub(crate) struct Listener<'a> {
    pub cave: &'a Cave,
    pub pos: Pos,
    pub face: Dir,
}

impl<'a> Listener<'a> {
    pub fn bearing(self, target: Pos) -> Option<Bearing> {
        let (steps, ways) = self.cave.map.route(self.pos, target)?;
        let (dx, dy) = (target.x - self.pos.x, target.y - self.pos.y);
        // Of equal ways, the one that points most nearly at it, then the one that needs no turn.
        let dir = ways.max_by_key(|dir| {
            let (x, y) = dir.offset();
            (x * dx + y * dy, *dir == self.face, self.face.side_of(*dir) != Side::Behind)
        })?;
        Some(Bearing { side: self.face.side_of(dir), steps })
    }

    pub fn stairs_bearing(self) -> Option<Bearing> {
        self.bearing(self.cave.map.stairs()?)
    }

    /// Those of `things` within `range` steps, nearest first.
    pub fn nearby<T>(
        self,
        things: &'a [T],
        pos: impl Fn(&T) -> Pos,
        range: u8,
    ) -> Vec<(&'a T, Bearing)> {
        let close = things.iter().filter(|thing| pos(thing).manhattan(self.pos) <= range.into());
        let mut heard: Vec<_> =
            close.filter_map(|thing| Some((thing, self.bearing(pos(thing))?))).collect();
        heard.retain(|(_, bearing)| bearing.steps <= range);
        heard.sort_by_key(|(_, bearing)| bearing.steps);
        heard
    }

    /// The way to a hollow wall that a pulse has found.
    pub fn hollow_bearing(self) -> Option<Bearing> {
        let hollow = self.cave.secrets.found_hollow()?;
        self.bearing_into(hollow.porch, hollow.wall)
    }

    /// The way into a wall, by the open cell beside it.
    pub fn bearing_into(self, porch: Pos, wall: Pos) -> Option<Bearing> {
        match self.bearing(porch) {
            Some(way) => Some(Bearing { steps: way.steps.saturating_add(1), ..way }),
            None => Side::ALL
                .into_iter()
                .find(|side| self.beside(*side) == wall)
                .map(|side| Bearing { side, steps: 1 }),
        }
    }

    pub fn beside(self, side: Side) -> Pos {
        self.pos.step(self.face.toward(side))
    }

    /// Whether a shortest walk to new ground sets out to this side. A cell beside a walked one is
    /// not new, or every corner of every room would be.
    pub fn leads_to_new_ground(self, side: Side, walked: &BTreeSet<Pos>) -> bool {
        let map = &self.cave.map;
        if !map.is_walkable(self.beside(side)) {
            return false;
        }
        let (from_here, from_there) = (map.distances(self.pos), map.distances(self.beside(side)));
        let is_apart = |pos: Pos| pos.neighbours().iter().all(|next| !walked.contains(next));
        let holds_something = |pos: Pos| {
            map.stairs() == Some(pos) || self.cave.loot.iter().any(|loot| loot.pos == pos)
        };
        map.walkable().any(|pos| {
            from_there.steps(pos) < from_here.steps(pos)
                && !walked.contains(&pos)
                && (is_apart(pos) || holds_something(pos))
        })
    }

    /// The way to the nearest thing that waits on ground not yet walked. A keeper comes last.
    pub fn lure(self, rules: &Content, walked: &BTreeSet<Pos>) -> Option<Bearing> {
        let monsters = self.cave.known_monsters().map(|it| (rules.monster(it.kind).boss, it.pos));
        let things = monsters.chain(self.cave.loot.iter().map(|loot| (false, loot.pos)));
        let ways = things
            .filter(|(_, pos)| !walked.contains(pos))
            .filter_map(|(is_keeper, pos)| Some((is_keeper, self.bearing(pos)?)))
            .chain(self.hollow_bearing().map(|way| (false, way)));
        ways.min_by_key(|(is_keeper, way)| (*is_keeper, way.steps)).map(|(_, way)| way)
    }

    pub fn guidance(self, rules: &Content, terms: &Terms) -> Option<Bearing> {
        let monsters = self.cave.known_monsters().filter_map(|monster| self.bearing(monster.pos));
        match (self.cave.boss(rules), self.cave.map.stairs()) {
            (Some(boss), _) => self.bearing(boss.pos),
            (None, Some(stairs)) if lock(rules, terms, self.cave).is_none() => self.bearing(stairs),
            _ => monsters.min_by_key(|bearing| bearing.steps),
        }
    }
}
