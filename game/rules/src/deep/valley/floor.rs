//! The works that a floor holds: a chamber in a wall, and ink for its thin walls.

use crate::cave::{Cave, Chamber};
use crate::content::WorkRules;
use crate::deep::reach::Reach;
use crate::event::Event;
use crate::geometry::{Dir, Pos, Side};
use crate::grid::Tile;
use crate::ids::{Provision, Work};
use crate::rng::Mulberry32;
use crate::works::contour::is_thin;
use crate::works::{Conduits, Contour, Puzzle, Sigils, Task, WorkEvent, Works};

/// Each floor's works draw from streams of this seed, which nothing else uses.
pub(super) fn seed_of(run_seed: u32, floor: u8) -> u32 {
    let floor_seed = Mulberry32::for_floor(run_seed, floor).next_u32();
    Mulberry32::for_purpose(floor_seed, b"work").next_u32()
}

/// Gives a new floor its chamber and its ink.
pub(crate) fn furnish(rules: &WorkRules, works: &mut Works, cave: &mut Cave, seed: u32, floor: u8) {
    let hosts = [(Work::Conduits, &rules.conduits.floors), (Work::Sigils, &rules.sigils.floors)];
    let work = hosts.into_iter().find(|(work, floors)| works.has(*work) && floors.contains(&floor));
    cave.chamber = work.and_then(|(work, _)| chamber(cave, work, seed_of(seed, floor)));
    let is_to_come =
        |(work, floors): (Work, &Vec<u8>)| works.has(work) && floors.iter().any(|it| *it > floor);
    works.is_spent = !works.has(Work::Contour) && !hosts.into_iter().any(is_to_come);
    let has_ink = works.has(Work::Contour) && Contour::is_worthy(rules, cave);
    let extra = u8::from(works.provisions.contains(&Provision::Ink));
    works.ink = if has_ink { rules.contour.ink + extra } else { 0 };
    (works.leaning, works.carved, works.ringed) = Default::default();
    works.trail = vec![cave.start];
}

/// In a wall beside the way to the stairs if it can be, so that it is heard.
fn chamber(cave: &Cave, work: Work, seed: u32) -> Option<Chamber> {
    let path = cave.map.distances(cave.start).path(cave.map.stairs()?);
    let porches = cave.map.walkable().filter(|pos| cave.is_bare(*pos) && *pos != cave.start);
    let mut places = Vec::from_iter(porches.flat_map(|porch| Dir::ALL.map(|way| (porch, way))));
    places.retain(|(porch, way)| {
        let wall = porch.step(*way);
        cave.map.tile(wall) == Tile::Stone && !cave.hides_something_in(wall) && !is_thin(cave, wall)
    });
    Mulberry32::for_purpose(seed, b"door").shuffle(&mut places);
    let (porch, way) = places.into_iter().min_by_key(|(porch, _)| !path.contains(porch))?;
    Some(Chamber { work, porch, way })
}

/// The player steps to `side`. Returns whether that has begun a work, which they then face: at once
/// at a chamber, and at a thin wall that the command before walked into as well.
pub(crate) fn push(
    reach: &mut Reach,
    side: Side,
    leaning: Option<Pos>,
    seed: u32,
    floor: u8,
) -> bool {
    let Reach { rules, hero, cave, deep, log, .. } = reach;
    let Some(works) = &mut deep.works else { return false };
    let (rules, seed, way) = (&rules.works, seed_of(seed, floor), hero.face.toward(side));
    let task = match cave.chamber.filter(|it| (it.porch, it.way) == (hero.pos, way)) {
        Some(Chamber { work: Work::Conduits, .. }) => {
            Task::Conduits(Conduits::drawn(rules, seed, works.harvest.stability))
        }
        Some(_) => Task::Sigils(Sigils::drawn(rules, seed)),
        None if leaning == Some(hero.pos.step(way)) => {
            Task::Contour(Contour::of(cave, hero.pos, way, works.ink))
        }
        None => return false,
    };
    hero.face = way;
    log.events.push(Event::Work(WorkEvent::Entered(task.work())));
    works.puzzle = Some(Puzzle::new(rules, task));
    true
}

/// The player has bumped into the stone at `wall`, on `side` of them.
pub(crate) fn lean(reach: &mut Reach, wall: Pos, side: Side) {
    if let Some(works) = &mut reach.deep.works
        && works.ink > 0
        && is_thin(reach.cave, wall)
    {
        works.leaning = Some(wall);
        // Any step but one backward has turned them to it.
        let side = if side == Side::Behind { side } else { Side::Front };
        reach.log.events.push(Event::Work(WorkEvent::ThinWall(side)));
    }
}
