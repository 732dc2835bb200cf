//! Lays out a floor: rooms, joined by L-shaped corridors along their minimum spanning tree.

use crate::content::{Content, FloorPlan};
use crate::populate::{is_sound, populate};
use crate::{Cave, Dir, Grid, Kind, Mulberry32, Pos, Side, Tile};

/// Changes whenever a seed would give another floor.
pub(crate) const GENERATOR_VERSION: u32 = 1;

const ATTEMPTS: usize = 64;

#[derive(Clone, Copy)]
struct Room {
    corner: Pos,
    width: i32,
    height: i32,
}

impl Room {
    fn centre(self) -> Pos {
        Pos::new(self.corner.x + self.width / 2, self.corner.y + self.height / 2)
    }

    fn cells(self) -> impl Iterator<Item = Pos> {
        let Pos { x, y } = self.corner;
        (y..y + self.height).flat_map(move |y| (x..x + self.width).map(move |x| Pos::new(x, y)))
    }

    /// Whether the rooms would overlap or have no wall between them.
    fn touches(self, other: Room) -> bool {
        self.corner.x <= other.corner.x + other.width
            && other.corner.x <= self.corner.x + self.width
            && self.corner.y <= other.corner.y + other.height
            && other.corner.y <= self.corner.y + self.height
    }
}

/// Terrain that is ready for monsters and loot.
pub(crate) struct Layout {
    pub map: Grid,
    pub start: Pos,
    pub stairs: Pos,
    /// The cells of each room; the player starts in the first.
    pub rooms: Vec<Vec<Pos>>,
}

pub(crate) fn generate(
    content: &Content,
    plan: &FloorPlan,
    kinds: &[Kind],
    rng: &mut Mulberry32,
) -> Cave {
    for _ in 0..ATTEMPTS {
        if let Some(layout) = lay_out(plan.size, rng) {
            let cave = populate(content, plan, kinds, layout, rng);
            if is_sound(plan, kinds, &cave) {
                return cave;
            }
        }
    }
    populate(content, plan, kinds, fixed_layout(plan.size), rng)
}

fn lay_out(size: i32, rng: &mut Mulberry32) -> Option<Layout> {
    let rooms = scatter_rooms(size, rng);
    if rooms.len() < 3 {
        return None;
    }
    let mut map = Grid::solid(size);
    rooms.iter().flat_map(|room| room.cells()).for_each(|pos| map.set(pos, Tile::Floor));
    join_rooms(&mut map, &rooms, rng);

    let start = rooms[0].centre();
    let rooms: Vec<Vec<Pos>> = rooms.iter().map(|room| room.cells().collect()).collect();
    let distances = map.distances(start);
    let stairs = rooms.iter().flatten().copied().max_by_key(|pos| distances.steps(*pos))?;
    map.set(stairs, Tile::Stairs);

    let in_room = |pos: &Pos| rooms.iter().any(|room| room.contains(pos));
    let mut doorways: Vec<Pos> = map
        .walkable()
        .filter(|pos| {
            !in_room(pos) && is_passage(&map, *pos) && pos.neighbours().iter().any(in_room)
        })
        .collect();
    let mut pools: Vec<Pos> =
        rooms[1..].iter().flatten().copied().filter(|pos| *pos != stairs).collect();
    for (cells, tile) in [(&mut doorways, Tile::Door), (&mut pools, Tile::Water)] {
        rng.shuffle(cells);
        cells.first()?;
        cells.iter().take(size as usize / 4).for_each(|pos| map.set(*pos, tile));
    }
    Some(Layout { map, start, stairs, rooms })
}

fn scatter_rooms(size: i32, rng: &mut Mulberry32) -> Vec<Room> {
    let wanted = (size as usize * 2).div_ceil(3) - 1;
    let mut rooms: Vec<Room> = Vec::new();
    for _ in 0..wanted * 10 {
        let [width, height] = [(); 2].map(|()| rng.between([2, 3]) as i32);
        let [x, y] = [width, height].map(|extent| rng.below((size - extent + 1) as u32) as i32);
        let room = Room { corner: Pos::new(x, y), width, height };
        if rooms.iter().all(|other| !room.touches(*other)) {
            rooms.push(room);
        }
        if rooms.len() == wanted {
            break;
        }
    }
    rooms
}

/// Prim's algorithm over the rooms' centres.
fn join_rooms(map: &mut Grid, rooms: &[Room], rng: &mut Mulberry32) {
    let mut joined = vec![rooms[0].centre()];
    let mut apart: Vec<Pos> = rooms[1..].iter().map(|room| room.centre()).collect();
    while let Some((from, to)) = joined
        .iter()
        .flat_map(|from| apart.iter().map(|to| (*from, *to)))
        .min_by_key(|(from, to)| from.manhattan(*to))
    {
        let bend = if rng.percent(50) { Pos::new(to.x, from.y) } else { Pos::new(from.x, to.y) };
        dig(map, from, bend);
        dig(map, bend, to);
        apart.retain(|centre| *centre != to);
        joined.push(to);
    }
}

fn dig(map: &mut Grid, from: Pos, to: Pos) {
    for y in from.y.min(to.y)..=from.y.max(to.y) {
        for x in from.x.min(to.x)..=from.x.max(to.x) {
            map.set(Pos::new(x, y), Tile::Floor);
        }
    }
}

/// Open at both ends and walled on both sides.
pub(crate) fn is_passage(map: &Grid, pos: Pos) -> bool {
    [Dir::N, Dir::E].into_iter().any(|dir| {
        Side::ALL.map(|side| map.is_walkable(pos.step(dir.toward(side))))
            == [true, false, true, false]
    })
}

/// The fallback: a room in each corner, joined in a horseshoe.
fn fixed_layout(size: i32) -> Layout {
    let last = size - 1;
    let mut map = Grid::solid(size);
    let corners = [Pos::new(0, 0), Pos::new(last, 0), Pos::new(last, last), Pos::new(0, last)];
    corners.windows(2).for_each(|pair| dig(&mut map, pair[0], pair[1]));
    let room = |pos: &Pos| Room {
        corner: Pos::new(pos.x.min(last - 1), pos.y.min(last - 1)),
        width: 2,
        height: 2,
    };
    let rooms: Vec<Vec<Pos>> = corners.iter().map(|pos| room(pos).cells().collect()).collect();
    rooms.iter().flatten().for_each(|pos| map.set(*pos, Tile::Floor));
    map.set(Pos::new(2, 0), Tile::Door);
    map.set(corners[1], Tile::Water);
    map.set(corners[3], Tile::Stairs);
    Layout { map, start: corners[0], stairs: corners[3], rooms }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fallback_map_holds_every_designed_floor() {
        let content = Content::builtin();
        for (seed, plan) in
            (0..50).flat_map(|seed| content.floors.iter().map(move |plan| (seed, plan)))
        {
            let cave = populate(
                &content,
                plan,
                &plan.monsters,
                fixed_layout(plan.size),
                &mut Mulberry32::new(seed),
            );
            assert!(is_sound(plan, &plan.monsters, &cave), "seed {seed}: {cave:?}");
        }
    }
}
