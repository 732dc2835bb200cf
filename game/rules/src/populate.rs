//! Puts monsters and loot on a layout, and judges the result.

use crate::content::{Content, FloorPlan};
use crate::generate::{Layout, is_passage};
use crate::{Cave, Item, Kind, Loot, Monster, Mulberry32, Pos};

/// No monster starts nearer the player than this many steps.
const SAFE_STEPS: u8 = 3;
/// The way to the stairs never goes longer than this without a monster on it.
const LONGEST_LULL: usize = 12;

/// Places what fits. [`is_sound`] tells whether that was everything.
pub(crate) fn populate(
    content: &Content,
    plan: &FloorPlan,
    kinds: &[Kind],
    layout: Layout,
    rng: &mut Mulberry32,
) -> Cave {
    let Layout { map, start, stairs, rooms } = layout;
    let from_start = map.distances(start);
    let path = map.distances(stairs).path(start);
    let mut cave = Cave { map, start, monsters: Vec::new(), loot: Vec::new() };
    let has_room =
        |cave: &Cave, pos: Pos| cave.is_bare(pos) && !from_start.within(pos, SAFE_STEPS - 1);

    let (bosses, mut others): (Vec<Kind>, Vec<Kind>) =
        kinds.iter().partition(|kind| content.monster(**kind).boss);
    rng.shuffle(&mut others);
    let on_path = others.len().div_ceil(2).max(path.len().div_ceil(LONGEST_LULL - 2) - 1);
    let numbered = others.iter().enumerate().map(|(number, kind)| (Some(number), kind));
    for (number, kind) in bosses.iter().map(|kind| (None, kind)).chain(numbered) {
        let free = |cells: &[Pos]| {
            cells.iter().copied().filter(|pos| has_room(&cave, *pos)).collect::<Vec<Pos>>()
        };
        let pos = match number {
            None => rng.pick(&free(&stairs.neighbours())),
            Some(number) if number < on_path => {
                let even = (path.len() * (number + 1) / (on_path + 1)) as u8;
                free(&path)
                    .into_iter()
                    .min_by_key(|pos| from_start.steps(*pos).map(|steps| steps.abs_diff(even)))
            }
            Some(_) => rng.pick(&free(&rooms.concat())),
        };
        cave.monsters.extend(pos.map(|pos| Monster::new(*kind, pos, content.monster(*kind).hp)));
    }

    if let Some(item) = plan.item {
        // In a passage it cannot be walked past, and before the last stretch it helps with the boss.
        let bare: Vec<Pos> =
            path[1..path.len() - 2].iter().copied().filter(|pos| cave.is_bare(*pos)).collect();
        let passages: Vec<Pos> =
            bare.iter().copied().filter(|pos| is_passage(&cave.map, *pos)).collect();
        let pos = rng.pick(if passages.is_empty() { &bare } else { &passages });
        cave.loot.extend(pos.map(|pos| Loot { item, pos }));
    }
    // A new player finds gold in the first room.
    let gold_rooms = if plan.gentle && plan.item.is_none() { &rooms[..1] } else { &rooms[..] };
    let bare: Vec<Pos> = gold_rooms
        .iter()
        .flatten()
        .copied()
        .filter(|pos| *pos != start && cave.is_bare(*pos))
        .collect();
    cave.loot.extend(rng.pick(&bare).map(|pos| Loot { item: Item::Gold(plan.gold), pos }));
    cave
}

pub(crate) fn is_sound(plan: &FloorPlan, kinds: &[Kind], cave: &Cave) -> bool {
    let Some(stairs) = cave.map.stairs() else { return false };
    let path = cave.map.distances(stairs).path(cave.start);
    cave.monsters.len() == kinds.len()
        && cave.loot.len() == 1 + usize::from(plan.item.is_some())
        && path.len() > plan.size as usize
        && path.split(|pos| cave.monster_at(*pos).is_some()).all(|lull| lull.len() <= LONGEST_LULL)
        && cave.map.is_connected()
}
