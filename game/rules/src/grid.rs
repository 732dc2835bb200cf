//! The terrain of one floor: the single source of every echo, footstep and direction.

use serde::{Deserialize, Serialize};

use crate::{Dir, Pos, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Stone,
    Floor,
    Door,
    Water,
    Stairs,
}

impl Tile {
    const SYMBOLS: [(Tile, char); 5] = [
        (Tile::Stone, '#'),
        (Tile::Floor, '.'),
        (Tile::Door, '+'),
        (Tile::Water, '~'),
        (Tile::Stairs, '>'),
    ];
}

/// What a pulse tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Echo {
    /// Steps to the first cell ahead that is not plain floor; 4 stands for four or more.
    pub tier: u8,
    pub material: Tile,
    pub left_open: bool,
    pub right_open: bool,
}

/// A square of cells. Everything outside it is stone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Grid {
    size: i32,
    tiles: Vec<Tile>,
}

impl Grid {
    pub const MAX_SIZE: i32 = 15;

    pub(crate) fn solid(size: i32) -> Grid {
        Grid { size, tiles: vec![Tile::Stone; (size * size) as usize] }
    }

    pub fn size(&self) -> i32 {
        self.size
    }

    pub fn tile(&self, pos: Pos) -> Tile {
        index(self.size, pos).map_or(Tile::Stone, |index| self.tiles[index])
    }

    pub(crate) fn set(&mut self, pos: Pos, tile: Tile) {
        if let Some(index) = index(self.size, pos) {
            self.tiles[index] = tile;
        }
    }

    pub fn is_walkable(&self, pos: Pos) -> bool {
        self.tile(pos) != Tile::Stone
    }

    /// The walkable cells, row by row.
    pub fn walkable(&self) -> impl Iterator<Item = Pos> {
        (0..self.size)
            .flat_map(|y| (0..self.size).map(move |x| Pos::new(x, y)))
            .filter(|pos| self.is_walkable(*pos))
    }

    pub fn stairs(&self) -> Option<Pos> {
        let index = self.tiles.iter().position(|tile| *tile == Tile::Stairs)? as i32;
        Some(Pos::new(index % self.size, index / self.size))
    }

    pub fn echo(&self, from: Pos, face: Dir) -> Echo {
        let (mut ahead, mut steps) = (from.step(face), 1);
        while self.tile(ahead) == Tile::Floor {
            (ahead, steps) = (ahead.step(face), steps + 1);
        }
        let open = |side| self.is_walkable(from.step(face.toward(side)));
        Echo {
            tier: steps.min(4),
            material: self.tile(ahead),
            left_open: open(Side::Left),
            right_open: open(Side::Right),
        }
    }

    /// Walking distances between `from` and every other cell.
    pub fn distances(&self, from: Pos) -> Distances {
        self.distances_until(from, None)
    }

    /// The same, but cells no nearer than `last` may be left out, which saves most of the search.
    pub(crate) fn distances_until(&self, from: Pos, last: Option<Pos>) -> Distances {
        let mut found = Distances { size: self.size, steps: [UNREACHED; CELLS], reached: 0 };
        let Some(start) = index(self.size, from) else { return found };
        let mut queue = [from; CELLS];
        (found.steps[start], found.reached) = (0, 1);
        let mut next = 0;
        while next < found.reached && last != Some(queue[next]) {
            let pos = queue[next];
            let steps = found.steps[(pos.y * self.size + pos.x) as usize] + 1;
            for neighbour in pos.neighbours() {
                if let Some(index) = index(self.size, neighbour)
                    && found.steps[index] == UNREACHED
                    && self.tiles[index] != Tile::Stone
                {
                    found.steps[index] = steps;
                    queue[found.reached] = neighbour;
                    found.reached += 1;
                }
            }
            next += 1;
        }
        found
    }

    pub fn is_connected(&self) -> bool {
        self.walkable()
            .next()
            .is_some_and(|first| self.distances(first).reached == self.walkable().count())
    }

    /// The map as text: `#` stone, `.` floor, `+` door, `~` water, `>` stairs.
    pub fn rows(&self) -> Vec<String> {
        let symbol = |tile: &Tile| Tile::SYMBOLS[*tile as usize].1;
        self.tiles.chunks(self.size as usize).map(|row| row.iter().map(symbol).collect()).collect()
    }
}

fn index(size: i32, pos: Pos) -> Option<usize> {
    ((0..size).contains(&pos.x) && (0..size).contains(&pos.y))
        .then(|| (pos.y * size + pos.x) as usize)
}

impl From<Grid> for Vec<String> {
    fn from(grid: Grid) -> Self {
        grid.rows()
    }
}

impl TryFrom<Vec<String>> for Grid {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Grid, String> {
        if !(1..=Grid::MAX_SIZE as usize).contains(&rows.len())
            || rows.iter().any(|row| row.len() != rows.len())
        {
            return Err(format!(
                "the map is not a square of at most {} cells a side",
                Grid::MAX_SIZE
            ));
        }
        let tile = |symbol| {
            let known = Tile::SYMBOLS.iter().find(|(_, known)| *known == symbol);
            known
                .map(|(tile, _)| *tile)
                .ok_or_else(|| format!("the map has an unknown cell {symbol:?}"))
        };
        let tiles = rows.iter().flat_map(|row| row.chars()).map(tile).collect::<Result<_, _>>()?;
        Ok(Grid { size: rows.len() as i32, tiles })
    }
}

const CELLS: usize = (Grid::MAX_SIZE * Grid::MAX_SIZE) as usize;
const UNREACHED: u8 = u8::MAX;

/// Walking distances to one cell, the origin.
pub struct Distances {
    size: i32,
    steps: [u8; CELLS],
    reached: usize,
}

impl Distances {
    pub fn steps(&self, pos: Pos) -> Option<u8> {
        index(self.size, pos).map(|index| self.steps[index]).filter(|steps| *steps != UNREACHED)
    }

    pub fn within(&self, pos: Pos, range: u8) -> bool {
        self.steps(pos).is_some_and(|steps| steps <= range)
    }

    /// The directions from `pos` that lead one step nearer the origin.
    pub fn ways(&self, pos: Pos) -> impl Iterator<Item = Dir> {
        let nearer = self.steps(pos).and_then(|steps| steps.checked_sub(1));
        Dir::ALL
            .into_iter()
            .filter(move |dir| nearer.is_some() && self.steps(pos.step(*dir)) == nearer)
    }

    /// A shortest path from `pos` to the origin, with both ends.
    pub fn path(&self, pos: Pos) -> Vec<Pos> {
        std::iter::successors(Some(pos), |pos| self.ways(*pos).next().map(|dir| pos.step(dir)))
            .collect()
    }
}
