//! What the player finds underfoot, after a step, a kill or a flight.

use super::world::{FloorFacts, World, set_off};
use crate::content::Trigger;
use crate::deep::offers::grant_prize;
use crate::deep::reach::Log;
use crate::event::Event;
use crate::geometry::Pos;
use crate::grid::{Grid, Tile};
use crate::ids::Rarity;
use crate::item::Item;

pub(super) fn pick_up(cx: &FloorFacts, world: &mut World, log: &mut Log) {
    let loot = &mut world.cave.loot;
    let Some(index) = loot.iter().position(|loot| loot.pos == world.hero.pos) else { return };
    let (item, terms) = (loot.remove(index).item, world.terms(cx.rules));
    world.hero.take(item, &cx.rules.player, &terms, &mut log.events);
    if matches!(item, Item::Hoard(_)) {
        set_off(cx, world, None, log, Trigger::Hoard);
    } else if let (Item::Relic, Some(deep)) = (item, &mut world.deep) {
        let (hero, events) = (&mut world.hero, &mut log.events);
        grant_prize(cx.rules, cx.origin.unlocked, hero, deep, Rarity::Common, events);
    }
}

pub(super) fn notice_stairs(map: &Grid, pos: Pos, events: &mut Vec<Event>) {
    if map.tile(pos) == Tile::Stairs {
        events.push(Event::AtStairs);
    }
}
