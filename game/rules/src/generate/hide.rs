//! Hides pits and a hollow wall in a floor that is otherwise finished.

use crate::cave::Cave;
use crate::content::FloorPlan;
use crate::geometry::{Dir, Pos};
use crate::grid::{Grid, Tile};
use crate::rng::Mulberry32;
use crate::secrets::Hollow;

/// No pit is this near the start, so that its loose ground is always walked onto first.
const SAFE_STEPS: u8 = 1;
const LARGEST_ROOM: usize = 4;

/// Places what fits, and draws no number for a floor that hides nothing.
pub(super) fn hide_secrets(plan: &FloorPlan, cave: &mut Cave, rng: &mut Mulberry32) {
    if !plan.hidden.is_empty() {
        cave.secrets.hollow = hollow(plan, cave, rng);
    }
    if plan.pits > 0 {
        dig_pits(plan.pits, cave, rng);
    }
}

pub(super) fn has_secrets(plan: &FloorPlan, cave: &Cave) -> bool {
    cave.secrets.pits.len() == plan.pits && cave.secrets.hollow.is_none() == plan.hidden.is_empty()
}

fn hollow(plan: &FloorPlan, cave: &Cave, rng: &mut Mulberry32) -> Option<Hollow> {
    let map = &cave.map;
    let porches = map.walkable().filter(|pos| map.tile(*pos) == Tile::Floor);
    let mut places: Vec<_> = porches.flat_map(|porch| Dir::ALL.map(|dir| (porch, dir))).collect();
    rng.shuffle(&mut places);
    places.into_iter().find_map(|(porch, dir)| {
        let wall = porch.step(dir);
        if !is_rock(map, wall) || open_neighbours(map, wall) != 1 {
            return None;
        }
        let room = room_from(map, wall.step(dir));
        let loot = plan.hidden.clone();
        (room.len() >= loot.len()).then_some(Hollow { porch, wall, room, loot, is_found: false })
    })
}

/// The cells of rock around `first` that no passage touches, nearest first.
fn room_from(map: &Grid, first: Pos) -> Vec<Pos> {
    let is_sealed = |pos: &Pos| is_rock(map, *pos) && open_neighbours(map, *pos) == 0;
    let mut room: Vec<Pos> = Some(first).filter(is_sealed).into_iter().collect();
    while room.len() < LARGEST_ROOM {
        let mut around = room.iter().flat_map(|pos| pos.neighbours());
        let Some(next) = around.find(|pos| is_sealed(pos) && !room.contains(pos)) else { break };
        room.push(next);
    }
    room
}

fn is_rock(map: &Grid, pos: Pos) -> bool {
    map.contains(pos) && map.tile(pos) == Tile::Stone
}

fn open_neighbours(map: &Grid, pos: Pos) -> usize {
    pos.neighbours().into_iter().filter(|next| map.is_walkable(*next)).count()
}

/// Pits lie on the way to the stairs where they can, and there is always a way round.
fn dig_pits(count: usize, cave: &mut Cave, rng: &mut Mulberry32) {
    let from_start = cave.map.distances(cave.start);
    let path = cave.map.stairs().map(|stairs| from_start.path(stairs)).unwrap_or_default();
    let is_far = |pos: &Pos| !from_start.within(*pos, SAFE_STEPS);
    let mut cells: Vec<Pos> = cave.map.walkable().filter(is_far).collect();
    rng.shuffle(&mut cells);
    cells.sort_by_key(|pos| !path.contains(pos));
    for pos in cells {
        if cave.secrets.pits.len() < count && cave.is_bare(pos) && !cave.secrets.is_beside_pit(pos)
        {
            cave.secrets.pits.push(pos);
            if !cave.is_passable() {
                cave.secrets.pits.pop();
            }
        }
    }
}
