//! Lays out a floor: rooms, joined by L-shaped corridors along their minimum spanning tree.

use crate::content::Generation;
use crate::geometry::{Dir, Pos, Side};
use crate::grid::{Grid, Tile};
use crate::rng::Mulberry32;
use crate::room::Room;

/// Terrain that is ready for monsters and loot.
pub(super) struct Layout {
    pub map: Grid,
    pub start: Pos,
    pub stairs: Pos,
    /// The player starts in the first.
    pub rooms: Vec<Room>,
}

pub(super) fn cells_of(rooms: &[Room]) -> impl Iterator<Item = Pos> {
    rooms.iter().flat_map(|room| room.cells())
}

/// `None` when too few rooms fit, or there is no place for a door or a pool.
pub(super) fn lay_out(rules: &Generation, size: i32, rng: &mut Mulberry32) -> Option<Layout> {
    let rooms = scatter_rooms(rules, size, rng);
    if rooms.len() < rules.min_rooms {
        return None;
    }
    let mut map = Grid::solid(size);
    cells_of(&rooms).for_each(|pos| map.set(pos, Tile::Floor));
    join_rooms(rules, &mut map, &rooms, rng);

    let start = rooms[0].centre();
    let distances = map.distances(start);
    let stairs = cells_of(&rooms).max_by_key(|pos| distances.steps(*pos))?;
    map.set(stairs, Tile::Stairs);

    let in_room = |pos: &Pos| rooms.iter().any(|room| room.contains(*pos));
    let mut doorways: Vec<Pos> = map
        .walkable()
        .filter(|pos| {
            !in_room(pos) && is_passage(&map, *pos) && pos.neighbours().iter().any(in_room)
        })
        .collect();
    let mut pools: Vec<Pos> = cells_of(&rooms[1..]).filter(|pos| *pos != stairs).collect();
    for (cells, tile, size_per_tile) in [
        (&mut doorways, Tile::Door, rules.size_per_door),
        (&mut pools, Tile::Water, rules.size_per_pool),
    ] {
        rng.shuffle(cells);
        cells.first()?;
        cells.iter().take(size as usize / size_per_tile).for_each(|pos| map.set(*pos, tile));
    }
    Some(Layout { map, start, stairs, rooms })
}

fn scatter_rooms(rules: &Generation, size: i32, rng: &mut Mulberry32) -> Vec<Room> {
    let wanted = rules.rooms_by_size[&size];
    let mut rooms: Vec<Room> = Vec::new();
    for _ in 0..wanted * rules.tries_per_room {
        let [width, height] = [(); 2].map(|()| rng.between(rules.room_side) as i32);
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
fn join_rooms(rules: &Generation, map: &mut Grid, rooms: &[Room], rng: &mut Mulberry32) {
    let mut joined = vec![rooms[0].centre()];
    let mut apart: Vec<Pos> = rooms[1..].iter().map(|room| room.centre()).collect();
    while let Some((from, to)) = joined
        .iter()
        .flat_map(|from| apart.iter().map(|to| (*from, *to)))
        .min_by_key(|(from, to)| from.manhattan(*to))
    {
        let across_first = rng.percent(rules.across_first_percent);
        let bend = if across_first { Pos::new(to.x, from.y) } else { Pos::new(from.x, to.y) };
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
pub(super) fn is_passage(map: &Grid, pos: Pos) -> bool {
    [Dir::N, Dir::E].into_iter().any(|dir| {
        Side::ALL.map(|side| map.is_walkable(pos.step(dir.toward(side))))
            == [true, false, true, false]
    })
}

/// A room in each corner, joined in a horseshoe.
pub(super) fn fallback_layout(size: i32) -> Layout {
    let last = size - 1;
    let mut map = Grid::solid(size);
    let corners = [Pos::new(0, 0), Pos::new(last, 0), Pos::new(last, last), Pos::new(0, last)];
    corners.windows(2).for_each(|pair| dig(&mut map, pair[0], pair[1]));
    let room = |pos: &Pos| Room {
        corner: Pos::new(pos.x.min(last - 1), pos.y.min(last - 1)),
        width: 2,
        height: 2,
    };
    let rooms: Vec<Room> = corners.iter().map(room).collect();
    cells_of(&rooms).for_each(|pos| map.set(pos, Tile::Floor));
    map.set(Pos::new(2, 0), Tile::Door);
    map.set(corners[1], Tile::Water);
    map.set(corners[3], Tile::Stairs);
    Layout { map, start: corners[0], stairs: corners[3], rooms }
}
