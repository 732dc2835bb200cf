//! The terrain of one floor: the single source of every echo, footstep and direction.

use serde::{Deserialize, Serialize};

use crate::cell_set::CellSet;
use crate::geometry::{Dir, Pos, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Stone,
    Floor,
    Door,
    Water,
    Stairs,
    /// An open pit. Sound and monsters go round it.
    Pit,
}

impl Tile {
    const SYMBOLS: [(Tile, char); 6] = [
        (Tile::Stone, '#'),
        (Tile::Floor, '.'),
        (Tile::Door, '+'),
        (Tile::Water, '~'),
        (Tile::Stairs, '>'),
        (Tile::Pit, 'o'),
    ];

    fn is_walkable(self) -> bool {
        !matches!(self, Tile::Stone | Tile::Pit)
    }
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
    /// The cells that can be walked on.
    open: CellSet,
}

impl Grid {
    pub const MAX_SIZE: i32 = CellSet::MAX_SIZE;

    pub(crate) fn solid(size: i32) -> Grid {
        Grid { size, tiles: vec![Tile::Stone; (size * size) as usize], open: CellSet::EMPTY }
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
            self.open.set(pos, tile.is_walkable());
        }
    }

    pub(crate) fn contains(&self, pos: Pos) -> bool {
        index(self.size, pos).is_some()
    }

    pub fn is_walkable(&self, pos: Pos) -> bool {
        self.tile(pos).is_walkable()
    }

    /// The walkable cells, row by row.
    pub fn walkable(&self) -> impl Iterator<Item = Pos> {
        self.open.cells()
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
        let mut found = Distances { size: self.size, steps: [UNREACHED; CELLS] };
        for (ring, steps) in self.rings(from).zip(0..UNREACHED) {
            ring.cells().for_each(|pos| found.steps[(pos.y * self.size + pos.x) as usize] = steps);
        }
        found
    }

    /// The length of a shortest walk, and each direction in which one sets out. `None` when there
    /// is no walk, or no need of one.
    pub(crate) fn route(&self, from: Pos, to: Pos) -> Option<(u8, impl Iterator<Item = Dir>)> {
        let mut nearer = CellSet::EMPTY;
        let steps = self.rings(to).position(|ring| {
            let has_arrived = ring.contains(from);
            if !has_arrived {
                nearer = ring;
            }
            has_arrived
        })?;
        let ways = Dir::ALL.into_iter().filter(move |dir| nearer.contains(from.step(*dir)));
        (steps > 0).then_some((steps as u8, ways))
    }

    /// `from` itself, then the cells one step's walk from it, then two steps, and so on.
    fn rings(&self, from: Pos) -> impl Iterator<Item = CellSet> {
        let (mut ring, mut unreached) = (CellSet::EMPTY, self.open);
        if index(self.size, from).is_some() {
            ring.set(from, true);
        }
        std::iter::from_fn(move || {
            unreached = unreached.without(ring);
            let next = ring.neighbours_in(unreached);
            Some(std::mem::replace(&mut ring, next)).filter(|ring| !ring.is_empty())
        })
    }

    pub fn is_connected(&self) -> bool {
        let first = self.walkable().next();
        first.is_some_and(|first| self.rings(first).fold(self.open, CellSet::without).is_empty())
    }

    /// Whether play could have turned `original` into this: floods, cave-ins and pits change only
    /// plain floor.
    pub(crate) fn could_come_from(&self, original: &Grid) -> bool {
        self.size == original.size
            && self.tiles.iter().zip(&original.tiles).all(|(now, then)| {
                now == then
                    || matches!((then, now), (Tile::Floor, Tile::Water | Tile::Stone | Tile::Pit))
            })
    }

    /// The map as text: `#` stone, `.` floor, `+` door, `~` water, `>` stairs, `o` an open pit.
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
        let mut grid = Grid::solid(rows.len() as i32);
        for (row, y) in rows.iter().zip(0..) {
            for (symbol, x) in row.chars().zip(0..) {
                grid.set(Pos::new(x, y), tile(symbol)?);
            }
        }
        Ok(grid)
    }
}

const CELLS: usize = (Grid::MAX_SIZE * Grid::MAX_SIZE) as usize;
const UNREACHED: u8 = u8::MAX;

/// Walking distances to one cell, the origin.
pub struct Distances {
    size: i32,
    steps: [u8; CELLS],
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
