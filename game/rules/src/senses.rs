//! What can be heard from where the player stands. Sound follows the passages, so walking toward
//! a sound always leads to it.

use crate::content::Content;
use crate::{Echo, Loot, Monster, Pos, Run, Side, Tile};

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

impl Run {
    pub fn echo(&self) -> Echo {
        self.cave.map.echo(self.pos, self.face)
    }

    /// The first step of a shortest walk to `target`, or `None` for the player's own cell.
    pub fn bearing(&self, target: Pos) -> Option<Bearing> {
        let distances = self.cave.map.distances_until(target, Some(self.pos));
        let (dx, dy) = (target.x - self.pos.x, target.y - self.pos.y);
        // Of equal ways, the one that points most nearly at it, then the one that needs no turn.
        let dir = distances.ways(self.pos).max_by_key(|dir| {
            let (x, y) = dir.offset();
            (x * dx + y * dy, *dir == self.face, self.face.side_of(*dir) != Side::Behind)
        })?;
        Some(Bearing { side: self.face.side_of(dir), steps: distances.steps(self.pos)? })
    }

    /// The monsters within earshot, nearest first.
    pub fn audible_monsters(&self, content: &Content) -> Vec<(&Monster, Bearing)> {
        self.nearby(&self.cave.monsters, |monster| monster.pos, content.hearing.monsters)
    }

    /// The loot that glints, nearest first.
    pub fn audible_loot(&self, content: &Content) -> Vec<(&Loot, Bearing)> {
        self.nearby(&self.cave.loot, |loot| loot.pos, content.hearing.loot)
    }

    fn nearby<'a, T>(
        &self,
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

    pub fn is_on_stairs(&self) -> bool {
        self.cave.map.tile(self.pos) == Tile::Stairs
    }

    pub fn lock(&self, content: &Content) -> Option<Lock> {
        if self.cave.boss(content).is_some() {
            Some(Lock::Boss)
        } else {
            (self.terms(content).must_clear && !self.cave.monsters.is_empty()).then_some(Lock::Oath)
        }
    }

    pub fn stairs_bearing(&self) -> Option<Bearing> {
        self.bearing(self.cave.map.stairs()?)
    }

    /// The way on: to whatever keeps the stairs shut, else to the stairs. `None` means descend.
    pub fn guidance(&self, content: &Content) -> Option<Bearing> {
        let nearest = self.cave.monsters.iter().filter_map(|monster| self.bearing(monster.pos));
        match (self.cave.boss(content), self.cave.map.stairs()) {
            (Some(boss), _) => self.bearing(boss.pos),
            (None, Some(stairs)) if self.lock(content).is_none() => self.bearing(stairs),
            _ => nearest.min_by_key(|bearing| bearing.steps),
        }
    }
}
