//! What can be heard from where the player stands. Sound follows the passages, so walking toward
//! a sound always leads to it.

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
        (terms.must_clear && !cave.monsters.is_empty()).then_some(Lock::Oath)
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

    pub fn guidance(self, rules: &Content, terms: &Terms) -> Option<Bearing> {
        let monsters = self.cave.monsters.iter().filter_map(|monster| self.bearing(monster.pos));
        match (self.cave.boss(rules), self.cave.map.stairs()) {
            (Some(boss), _) => self.bearing(boss.pos),
            (None, Some(stairs)) if lock(rules, terms, self.cave).is_none() => self.bearing(stairs),
            _ => monsters.min_by_key(|bearing| bearing.steps),
        }
    }
}
