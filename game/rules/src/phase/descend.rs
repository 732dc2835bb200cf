//! The way from one floor to the next.

use super::world::{FloorFacts, World, deep_scope};
use crate::deep::noise::wake_all_if_hunted;
use crate::deep::reach::Log;
use crate::deep::triggers::cause_all;
use crate::deep::valley::{floor, stairs};
use crate::event::Event;
use crate::generate::floor::generate;
use crate::hero::first_facing;
use crate::percent::percent;
use crate::works::Puzzle;

/// Replaces the cave with the floor below `cx.floor`, and stands the player at its start.
pub(crate) fn execute(cx: &FloorFacts, world: &mut World, log: &mut Log, gates: Option<&Puzzle>) {
    let events = &mut log.events;
    let terms = world.terms(cx.rules);
    let World { hero, cave, deep } = world;
    **cave = generate(cx.rules, cx.origin, cx.floor + 1);
    (hero.pos, hero.came_from) = (cave.start, cave.start);
    hero.face = first_facing(&cave.map, cave.start);
    if let Some(deep) = deep {
        deep.leave_floor();
        if let Some(works) = &mut deep.works {
            floor::furnish(&cx.rules.works, works, cave, cx.origin.seed, cx.floor + 1);
        }
    }
    events.push(Event::Descended);
    let max_hp = hero.max_hp(&terms);
    if let Some(tier) = cx.origin.tier_in(cx.rules).filter(|tier| tier.rests.contains(&cx.floor)) {
        hero.heal(percent(max_hp, tier.rest_percent), &terms);
        events.push(Event::Rested);
    } else if cx.plan().gentle && hero.heal(max_hp, &terms) {
        events.push(Event::Rested);
    }
    wake_all_if_hunted(&terms, cave);
    let Some(mut reach) = deep_scope(cx, world, None, log) else { return };
    if let Some(gates) = gates {
        stairs::pass_gate(&mut reach, gates);
    }
    if let Some(event) = reach.deep.happening.active() {
        reach.log.events.push(Event::Followed(event));
        cause_all(&mut reach, &cx.rules.deep.events[&event].arrive);
    }
}
