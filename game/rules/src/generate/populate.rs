//! Puts monsters and loot on a layout, and judges the result.

use super::layout::{Layout, cells_of, is_passage};
use crate::cave::{Cave, Loot, Monster};
use crate::content::{Content, FloorPlan, Generation};
use crate::geometry::Pos;
use crate::ids::Kind;
use crate::item::Item;
use crate::rng::Mulberry32;

/// Places what fits. [`is_playable`] tells whether that was everything.
pub(super) fn populate(
    rules: &Content,
    plan: &FloorPlan,
    kinds: &[Kind],
    layout: Layout,
    rng: &mut Mulberry32,
) -> Cave {
    let Layout { map, start, stairs, rooms } = layout;
    let generation = &rules.generation;
    let room_cells: Vec<Pos> = cells_of(&rooms).collect();
    let from_start = map.distances(start);
    let path = map.distances(stairs).path(start);
    let mut cave = Cave::empty(map, start, rooms);
    let may_hold_monster = |cave: &Cave, pos: Pos| {
        cave.is_bare(pos) && !from_start.within(pos, generation.safe_steps - 1)
    };

    let (bosses, mut others): (Vec<Kind>, Vec<Kind>) =
        kinds.iter().partition(|kind| rules.monster(**kind).boss);
    rng.shuffle(&mut others);
    let on_path = (others.len() * generation.on_path_percent)
        .div_ceil(100)
        .max(path.len().div_ceil(generation.path_spacing) - 1);
    let numbered = others.iter().enumerate().map(|(number, kind)| (Some(number), kind));
    for (number, kind) in bosses.iter().map(|kind| (None, kind)).chain(numbered) {
        let free = |cells: &[Pos]| {
            cells.iter().copied().filter(|pos| may_hold_monster(&cave, *pos)).collect::<Vec<Pos>>()
        };
        let pos = match number {
            None => rng.pick(&free(&stairs.neighbours())),
            Some(number) if number < on_path => {
                let even = (path.len() * (number + 1) / (on_path + 1)) as u8;
                free(&path)
                    .into_iter()
                    .min_by_key(|pos| from_start.steps(*pos).map(|steps| steps.abs_diff(even)))
            }
            Some(_) => rng.pick(&free(&room_cells)),
        };
        cave.monsters.extend(pos.map(|pos| Monster::new(*kind, pos, rules.monster(*kind).hp)));
    }

    if let Some(item) = plan.item {
        // In a passage it cannot be walked past, and before the last stretch it helps with the boss.
        // Two rooms never touch, so the path has at least three cells.
        let bare: Vec<Pos> =
            path[1..path.len() - 2].iter().copied().filter(|pos| cave.is_bare(*pos)).collect();
        let passages: Vec<Pos> =
            bare.iter().copied().filter(|pos| is_passage(&cave.map, *pos)).collect();
        let pos = rng.pick(if passages.is_empty() { &bare } else { &passages });
        cave.loot.extend(pos.map(|pos| Loot { item, pos }));
    }
    // A new player finds gold in the first room.
    let gold_rooms =
        if plan.gentle && plan.item.is_none() { &cave.rooms[..1] } else { &cave.rooms };
    let bare: Vec<Pos> =
        cells_of(gold_rooms).filter(|pos| *pos != start && cave.is_bare(*pos)).collect();
    cave.loot.extend(rng.pick(&bare).map(|pos| Loot { item: Item::Gold(plan.gold), pos }));
    cave
}

pub(super) fn is_playable(
    rules: &Generation,
    plan: &FloorPlan,
    kinds: &[Kind],
    cave: &Cave,
) -> bool {
    let Some(stairs) = cave.map.stairs() else { return false };
    let path = cave.map.distances(stairs).path(cave.start);
    cave.monsters.len() == kinds.len()
        && cave.loot.len() == 1 + usize::from(plan.item.is_some())
        && path.len() * 100 > plan.size as usize * rules.min_path_percent
        && path
            .split(|pos| cave.monster_at(*pos).is_some())
            .all(|empty| empty.len() <= rules.max_empty_steps)
        && cave.map.is_connected()
}
