//! What a pulse lays bare in the Deep, and what it does to the roof.

use super::reach::Reach;
use crate::cave::{Cave, Stealth};
use crate::content::Content;
use crate::event::Event;
use crate::geometry::{Dir, Pos};
use crate::grid::Tile;
use crate::ids::Secret;

/// Comes before the echo is taken, which must not call a hidden pit clear ground.
pub(crate) fn uncover(
    rules: &Content,
    cave: &mut Cave,
    pos: Pos,
    face: Dir,
    events: &mut Vec<Event>,
) {
    let ahead = std::iter::successors(Some(pos.step(face)), |cell| Some(cell.step(face)));
    let pit_ahead = ahead
        .take_while(|cell| cave.map.tile(*cell) == Tile::Floor)
        .find(|cell| cave.secrets.pits.contains(cell));
    let (distances, range) = (cave.map.distances(pos), rules.deep.secrets.pulse_range);
    for cell in pos.neighbours().into_iter().chain(pit_ahead) {
        if cave.open_pit(cell) {
            events.push(Event::Found(Secret::Pit));
        }
    }
    if let Some(hollow) = &mut cave.secrets.hollow
        && !hollow.is_found
        && distances.within(hollow.porch, range.saturating_sub(1))
    {
        hollow.is_found = true;
        events.push(Event::Found(Secret::Hollow));
    }
    for monster in cave.monsters.iter_mut().filter(|monster| monster.is_hidden()) {
        if monster.stealth == Stealth::Following || distances.within(monster.pos, range) {
            monster.stealth = Stealth::Heard;
            events.push(Event::Found(Secret::Stalker));
        }
    }
}

/// Rocks fall only on the pulse after one that made the roof creak.
pub(crate) fn strain_roof(reach: &mut Reach) {
    let (roof, terms) = (&reach.rules.deep.roof, reach.terms());
    if roof.strain == 0 || reach.log.muffled {
        return;
    }
    let strain = &mut reach.deep.strain;
    *strain = strain.saturating_add(roof.strain);
    if *strain > roof.bears {
        *strain = 0;
        reach.hero.bleed_percent(roof.rocks_percent, &terms);
        reach.log.events.push(Event::RocksFell);
    } else if *strain + roof.strain > roof.bears {
        reach.log.events.push(Event::RoofCreaked);
    }
}
