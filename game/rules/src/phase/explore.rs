//! Exploring: pulses, steps and taking the stairs.

use std::collections::BTreeSet;

use super::landing::{notice_stairs, pick_up};
use super::transition::Next;
use super::world::{FloorFacts, World, deep_scope};
use crate::battle::Encounter;
use crate::command::{Command, Refusal};
use crate::deep::reach::Log;
use crate::deep::valley::{floor, trail};
use crate::deep::{offers, reactions, sonar, triggers};
use crate::event::Event;
use crate::geometry::{Pos, Side};
use crate::grid::Tile;
use crate::ids::Legacy;
use crate::senses::{Listener, lock};

pub(crate) enum Action {
    Pulse,
    /// In the tutorial, gold is taken with a pulse.
    PickUp,
    Step(Side),
    Turn(Side),
    TakeStairs,
}

pub(crate) fn check(cx: &FloorFacts, world: &World, command: Command) -> Result<Action, Refusal> {
    let (cave, pos) = (&*world.cave, world.hero.pos);
    match command {
        Command::Pulse if cx.is_tutorial && cave.loot.iter().any(|loot| loot.pos == pos) => {
            Ok(Action::PickUp)
        }
        Command::Pulse => match world.deep.as_ref().and_then(|deep| deep.pulses_left(cx.rules)) {
            Some(0) => Err(Refusal::NoPulses),
            _ => Ok(Action::Pulse),
        },
        Command::Step(side) => Ok(Action::Step(side)),
        Command::Turn(side) => Ok(Action::Turn(side)),
        Command::Descend if cave.map.tile(pos) == Tile::Stairs => {
            match lock(cx.rules, &world.terms(cx.rules), cave) {
                Some(lock) => Err(Refusal::StairsLocked(lock)),
                None if cx.is_last_floor() => Err(Refusal::NotNow),
                None => Ok(Action::TakeStairs),
            }
        }
        _ => Err(Refusal::NotNow),
    }
}

pub(crate) fn execute(
    cx: &FloorFacts,
    world: &mut World,
    walked: &mut BTreeSet<Pos>,
    log: &mut Log,
    action: Action,
) -> Next {
    let works = world.deep.as_mut().and_then(|deep| deep.works.as_mut());
    let leaning = works.and_then(|works| works.leaning.take());
    match action {
        Action::Pulse => pulse(cx, world, log),
        Action::PickUp => pick_up(cx, world, log),
        Action::Turn(side) => world.hero.turn(side, &mut log.events),
        Action::Step(side) => {
            if let Some(mut reach) = deep_scope(cx, world, None, log)
                && floor::push(&mut reach, side, leaning, cx.origin.seed, cx.floor)
            {
                return Next::Work;
            }
            return step(cx, world, walked, log, side);
        }
        Action::TakeStairs => return take_stairs(cx, world, log),
    }
    Next::Explore
}

fn pulse(cx: &FloorFacts, world: &mut World, log: &mut Log) {
    let (pos, face) = (world.hero.pos, world.hero.face);
    sonar::uncover(cx.rules, world.cave, pos, face, &mut log.events);
    let cave = &*world.cave;
    let stairs = cx.origin.has(Legacy::Echo).then(|| Listener { cave, pos, face }.stairs_bearing());
    let chime = stairs.flatten().map(|bearing| bearing.side);
    log.events.push(Event::Pulsed { echo: cave.map.echo(pos, face), chime });
    if let Some(mut reach) = deep_scope(cx, world, None, log) {
        reactions::after_pulse(&mut reach);
        sonar::strain_roof(&mut reach);
    }
}

fn step(
    cx: &FloorFacts,
    world: &mut World,
    walked: &mut BTreeSet<Pos>,
    log: &mut Log,
    side: Side,
) -> Next {
    let dir = world.hero.face.toward(side);
    // Even into a wall, so that "left" always means "now I face left".
    if side != Side::Behind {
        world.hero.face = dir;
    }
    let target = world.hero.pos.step(dir);
    if world.cave.secrets.found_hollow().is_some_and(|hollow| hollow.wall == target) {
        world.cave.open_hollow();
        log.events.push(Event::BrokeThrough);
    }
    world.cave.open_pit(target);
    let onto = world.cave.map.tile(target);
    if matches!(onto, Tile::Stone | Tile::Pit) {
        if onto == Tile::Pit {
            world.hero.bleed_percent(cx.rules.deep.secrets.pit_percent, &world.terms(cx.rules));
        }
        log.events.push(if onto == Tile::Pit { Event::Fell(side) } else { Event::Bumped(side) });
        if let Some(mut reach) = deep_scope(cx, world, None, log) {
            floor::lean(&mut reach, target, side);
            reactions::after_bump(&mut reach);
        }
        return Next::Explore;
    }
    world.hero.move_to(target);
    log.events.push(Event::Stepped { onto, walked_before: !walked.insert(target) });
    if let Some(mut reach) = deep_scope(cx, world, None, log) {
        trail::follow(&mut reach);
    }
    if let Some(monster) = world.cave.monster_at(target) {
        return Next::Encounter(Encounter { monster, dir, strikes_first: cx.is_tutorial });
    }
    if !cx.is_tutorial {
        pick_up(cx, world, log);
    }
    if let Some(mut reach) = deep_scope(cx, world, None, log)
        && let Some(hunter) = reactions::after_step(&mut reach, side)
    {
        return Next::Encounter(hunter);
    }
    notice_stairs(&world.cave.map, target, &mut log.events);
    Next::Explore
}

/// In the Deep, an altar stands before the next floor.
fn take_stairs(cx: &FloorFacts, world: &mut World, log: &mut Log) -> Next {
    let Some(mut reach) = deep_scope(cx, world, None, log) else { return Next::Descend(None) };
    if !cx.rules.deep.schedule.follows_down {
        triggers::end_event(&mut reach, false);
    }
    reach.deep.altar = Some(offers::draw_altar(cx.rules, reach.unlocked, reach.deep));
    log.events.push(Event::Offered);
    Next::Choose
}
