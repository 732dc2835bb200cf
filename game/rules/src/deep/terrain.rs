//! How cave events change a floor. Each function returns whether it changed anything.

use crate::cave::{Cave, Loot};
use crate::content::DeepContent;
use crate::geometry::Pos;
use crate::grid::Tile;
use crate::item::Item;
use crate::rng::Mulberry32;

/// Turns up to `count` cells to stone, where that cuts nothing off.
pub(super) fn collapse(cave: &mut Cave, player: Pos, count: usize, rng: &mut Mulberry32) -> bool {
    let mut fallen = 0;
    for pos in bare_cells(cave, player, u8::MAX, rng) {
        if fallen == count {
            break;
        }
        cave.map.set(pos, Tile::Stone);
        if cave.is_passable() { fallen += 1 } else { cave.map.set(pos, Tile::Floor) }
    }
    fallen > 0
}

pub(super) fn flood(
    data: &DeepContent,
    cave: &mut Cave,
    player: Pos,
    count: usize,
    rng: &mut Mulberry32,
) -> bool {
    let mut cells = bare_cells(cave, player, data.nearby_range, rng);
    cells.truncate(count);
    cells.iter().for_each(|pos| cave.map.set(*pos, Tile::Water));
    !cells.is_empty()
}

pub(super) fn scatter_hoard(
    data: &DeepContent,
    cave: &mut Cave,
    player: Pos,
    gold: u32,
    rng: &mut Mulberry32,
) -> bool {
    let mut cells = bare_cells(cave, player, data.nearby_range, rng);
    cells.truncate(data.hoard_piles);
    cave.loot.extend(cells.iter().map(|pos| Loot { item: Item::Hoard(gold), pos: *pos }));
    !cells.is_empty()
}

/// Empty floor within `range` of the player, shuffled.
fn bare_cells(cave: &Cave, player: Pos, range: u8, rng: &mut Mulberry32) -> Vec<Pos> {
    let distances = cave.map.distances(player);
    let fits = |pos: &Pos| *pos != player && distances.within(*pos, range) && cave.is_bare(*pos);
    let mut cells: Vec<Pos> = cave.map.walkable().filter(fits).collect();
    rng.shuffle(&mut cells);
    cells
}
