//! Cells, compass directions, and directions relative to the player.

use serde::{Deserialize, Serialize};

/// A cell. `x` grows east and `y` grows south.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    pub const fn new(x: i32, y: i32) -> Pos {
        Pos { x, y }
    }

    pub fn step(self, dir: Dir) -> Pos {
        let (dx, dy) = dir.offset();
        Pos::new(self.x + dx, self.y + dy)
    }

    pub fn neighbours(self) -> [Pos; 4] {
        Dir::ALL.map(|dir| self.step(dir))
    }

    /// Steps between two cells if nothing were in the way.
    pub fn manhattan(self, other: Pos) -> u64 {
        u64::from(self.x.abs_diff(other.x)) + u64::from(self.y.abs_diff(other.y))
    }
}

impl From<[i32; 2]> for Pos {
    fn from([x, y]: [i32; 2]) -> Pos {
        Pos { x, y }
    }
}

impl From<Pos> for [i32; 2] {
    fn from(pos: Pos) -> [i32; 2] {
        [pos.x, pos.y]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Dir {
    N,
    E,
    S,
    W,
}

impl Dir {
    /// Clockwise from north.
    pub const ALL: [Dir; 4] = [Dir::N, Dir::E, Dir::S, Dir::W];

    pub fn offset(self) -> (i32, i32) {
        match self {
            Dir::N => (0, -1),
            Dir::E => (1, 0),
            Dir::S => (0, 1),
            Dir::W => (-1, 0),
        }
    }

    /// The direction on that side of someone who faces this way.
    pub fn toward(self, side: Side) -> Dir {
        Dir::ALL[(self as usize + side as usize) % 4]
    }

    /// The side on which `other` lies for someone who faces this way.
    pub fn side_of(self, other: Dir) -> Side {
        Side::ALL[(other as usize + 4 - self as usize) % 4]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Front,
    Right,
    Behind,
    Left,
}

impl Side {
    /// Clockwise from the front.
    pub const ALL: [Side; 4] = [Side::Front, Side::Right, Side::Behind, Side::Left];
}
