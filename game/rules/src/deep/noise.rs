//! What sound does to monsters: it wakes sleepers and draws hunters.

use super::state::Deep;
use crate::battle::Encounter;
use crate::cave::{Cave, Monster};
use crate::content::{Content, Terms};
use crate::event::{Event, Feat};
use crate::geometry::{Dir, Pos, Side};

/// Applies `change` to the monsters in range, other than the foe and those that are hidden. Returns
/// whether any changed.
pub(super) fn change_nearby(
    cave: &mut Cave,
    player: Pos,
    range: u8,
    mut change: impl FnMut(&mut Monster) -> bool,
) -> bool {
    let mut changed = false;
    for monster in &mut cave.monsters {
        if !monster.is_hidden()
            && monster.pos.manhattan(player) <= range.into()
            && cave.map.route(monster.pos, player).is_some_and(|(steps, _)| steps <= range)
        {
            changed |= change(monster);
        }
    }
    changed
}

/// Returns whether any monster woke.
pub(super) fn wake(cave: &mut Cave, player: Pos, range: u8, events: &mut Vec<Event>) -> bool {
    let woke = change_nearby(cave, player, range, |monster| std::mem::take(&mut monster.asleep));
    if woke {
        events.push(Event::Did(Feat::Wake));
    }
    woke
}

pub(super) fn make_noise(
    rules: &Content,
    deep: &mut Deep,
    cave: &mut Cave,
    player: Pos,
    events: &mut Vec<Event>,
) {
    deep.noise = Some(player);
    wake(cave, player, rules.deep.wake_range, events);
}

/// Keeps the terms under which nothing sleeps.
pub(crate) fn wake_all_if_hunted(terms: &Terms, cave: &mut Cave) {
    if terms.all_hunt {
        cave.monsters.iter_mut().for_each(|monster| monster.asleep = false);
    }
}

pub(crate) fn is_hunting(rules: &Content, terms: &Terms, monster: &Monster) -> bool {
    let stats = rules.monster(monster.kind);
    !monster.asleep
        && !monster.is_hidden()
        && !stats.boss
        && (stats.hunts || monster.roused || terms.all_hunt)
}

/// Moves each hunter one step toward the last noise. One that reaches the player strikes first.
pub(super) fn move_hunters(
    rules: &Content,
    deep: &Deep,
    cave: &mut Cave,
    player: Pos,
    events: &mut Vec<Event>,
) -> Option<Encounter> {
    let (noise, terms) = (deep.noise?, deep.terms(rules));
    let (mut moved, mut encounter) = (false, None);
    for monster in 0..cave.monsters.len() {
        if !is_hunting(rules, &terms, &cave.monsters[monster]) {
            continue;
        }
        let Some(way) = step_toward(cave, monster, noise) else { continue };
        moved = true;
        encounter = arrival(cave, monster, way, player).or(encounter);
    }
    if moved {
        events.push(Event::HuntersMoved);
    }
    encounter
}

/// Moves a monster one step along a shortest way that is free. Returns the way that it went.
pub(super) fn step_toward(cave: &mut Cave, monster: usize, goal: Pos) -> Option<Dir> {
    let from = cave.monsters[monster].pos;
    let ground = cave.with_pits_open();
    let way = ground.route(from, goal)?.1.find(|dir| cave.is_free(from.step(*dir)))?;
    cave.monsters[monster].pos = from.step(way);
    Some(way)
}

/// The fight that begins if a monster's step has brought it to the player.
pub(super) fn arrival(cave: &Cave, monster: usize, way: Dir, player: Pos) -> Option<Encounter> {
    let dir = way.toward(Side::Behind);
    (cave.monsters[monster].pos == player).then_some(Encounter {
        monster,
        dir,
        strikes_first: true,
    })
}
