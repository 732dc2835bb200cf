//! What a finished work does to the run.

use crate::content::{Effect, Trigger};
use crate::deep::reach::Reach;
use crate::deep::triggers::{cause_all, set_off};
use crate::event::Event;
use crate::percent::MOST;
use crate::works::{Contour, Puzzle, Sigils, Task, WorkEvent};

/// A gate's own pay waits for the floor below.
pub(crate) fn finish(reach: &mut Reach, puzzle: &Puzzle) {
    let rules = &reach.rules.works;
    let (work, score, best) = (puzzle.work(), puzzle.score(rules), puzzle.best());
    tell(reach, WorkEvent::Finished { work, score, best, is_auto: puzzle.is_auto() });
    let Some(works) = &mut reach.deep.works else { return };
    // A chamber that has given nothing stays, so that a stray step into it loses nothing.
    reach.cave.chamber.take_if(|chamber| chamber.work == work && score > 0);
    match &puzzle.task {
        Task::Conduits(conduits) => {
            works.sand = works.sand.saturating_add(score);
            works.harvest.sand = works.harvest.sand.saturating_add(score);
            if conduits.howls(rules) && !puzzle.is_auto() {
                tell(reach, WorkEvent::Howled);
                cause_all(reach, &[Effect::Wake(u8::MAX), Effect::Noise]);
            }
        }
        Task::Sigils(sigils) => {
            works.harvest.sigils = works.harvest.sigils.saturating_add(score);
            empower(reach, sigils);
        }
        Task::Contour(contour) => carve(reach, contour),
        _ => {}
    }
    if score > 0 && u64::from(score) * 100 >= u64::from(best) * u64::from(rules.well_percent) {
        set_off(reach, Trigger::Work);
    }
}

fn tell(reach: &mut Reach, event: WorkEvent) {
    reach.log.events.push(Event::Work(event));
}

/// Large loops steady, small ones that share an edge burst, and every step was heard.
fn empower(reach: &mut Reach, hall: &Sigils) {
    let rules = &reach.rules.works;
    let (large, small): (Vec<_>, Vec<_>) =
        hall.sigils(rules).into_iter().partition(|it| it.is_large);
    let burst = rules.sigils.burst * small.iter().filter(|it| it.is_joined).count() as i32;
    if let Some(works) = reach.deep.works.as_mut().filter(|_| burst > 0) {
        works.burst = works.burst.saturating_add(burst).min(MOST);
        works.burst_steps = rules.sigils.burst_steps;
        tell(reach, WorkEvent::BurstReady(burst));
    }
    cause_all(reach, &[Effect::Steady(large.iter().map(|it| it.pillars as u8).sum())]);
    if hall.steps_taken() > 0 {
        cause_all(reach, &[Effect::Wake((hall.steps_taken() / 2) as u8), Effect::Noise]);
    }
}

fn carve(reach: &mut Reach, contour: &Contour) {
    let strokes = contour.strokes();
    let Some(works) = reach.deep.works.as_mut().filter(|_| !strokes.is_empty()) else { return };
    works.carved.extend(strokes.iter().filter(|pos| !reach.cave.map.is_walkable(**pos)));
    works.ink = works.ink.saturating_sub(strokes.len() as u8);
    for pos in strokes {
        let cell = (pos.y * reach.cave.map.size() + pos.x + 1) as u32;
        works.harvest.carving = works.harvest.carving.wrapping_mul(31).wrapping_add(cell);
    }
    // The line may have run through a cell that is stone now.
    works.trail.clear();
    reach.cave.map = contour.drawn(strokes);
    tell(reach, WorkEvent::Carved);
}
