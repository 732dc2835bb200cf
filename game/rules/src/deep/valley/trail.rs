//! Sigils in the cave itself: loops that are walked around its stone, and the burst that waits for
//! a fight.

use std::mem::take;

use crate::content::Effect;
use crate::deep::reach::Reach;
use crate::deep::triggers::cause_all;
use crate::event::Event;
use crate::geometry::Pos;
use crate::grid::Tile;
use crate::ids::Work;
use crate::works::WorkEvent;

/// Follows a step. Each stone of a floor counts once, however often it is walked around.
pub(crate) fn follow(reach: &mut Reach) {
    let Reach { rules, hero, cave, deep, log, .. } = reach;
    let Some(works) = deep.works.as_mut().filter(|works| works.has(Work::Sigils)) else { return };
    works.burst_steps = works.burst_steps.saturating_sub(1);
    if works.burst_steps == 0 && take(&mut works.burst) > 0 {
        log.events.push(Event::Work(WorkEvent::BurstFaded));
    }
    // A flight has moved the player, and broken the line.
    if works.trail.last() != Some(&hero.came_from) {
        works.trail = vec![hero.came_from];
    }
    let met = works.trail.iter().position(|pos| *pos == hero.pos);
    let walked = met.map(|place| works.trail.split_off(place)).unwrap_or_default();
    works.trail.push(hero.pos);
    works.trail.drain(..works.trail.len().saturating_sub(rules.works.sigils.cave_steps));
    let mut stones = enclosed(&walked);
    stones.retain(|pos| cave.map.tile(*pos) == Tile::Stone && !works.ringed.contains(pos));
    if !stones.is_empty() {
        works.ringed.extend(stones);
        works.harvest.sigils = works.harvest.sigils.saturating_add(rules.works.sigils.per_loop);
        log.events.push(Event::Work(WorkEvent::Ringed));
        cause_all(reach, &[Effect::Steady(1)]);
    }
}

/// The cells inside a closed walk: those with an odd number of its north-south steps to their west.
fn enclosed(walk: &[Pos]) -> Vec<Pos> {
    let steps = walk.iter().zip(walk.iter().cycle().skip(1));
    let mut crossings = Vec::from_iter(steps.filter(|(a, b)| a.x == b.x).map(|(a, b)| *a.min(b)));
    crossings.sort_by_key(|pos| (pos.y, pos.x));
    let between = |pair: &[Pos]| {
        let (west, east) = (pair[0], pair[1]);
        (west.x + 1..east.x).map(move |x| Pos::new(x, west.y))
    };
    crossings.chunks_exact(2).flat_map(between).filter(|pos| !walk.contains(pos)).collect()
}

/// A fight begins, and spends the burst.
pub(crate) fn release_burst(reach: &mut Reach) {
    let burst = reach.deep.works.as_mut().map_or(0, |works| take(&mut works.burst));
    if burst > 0 {
        reach.log.events.push(Event::Work(WorkEvent::Burst));
        cause_all(reach, &[Effect::Shock(burst), Effect::Ward(burst)]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_encloses_its_middle_and_a_step_back_encloses_nothing() {
        let walk =
            |cells: &[[i32; 2]]| enclosed(&Vec::from_iter(cells.iter().copied().map(Pos::from)));
        let ring = [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1]];
        assert_eq!(walk(&ring), [Pos::new(1, 1)]);
        assert_eq!(walk(&[[0, 0], [0, 1]]), []);
        assert_eq!(walk(&[[0, 0], [0, 1], [1, 1], [1, 0]]), []);
    }
}
