//! The cells that steps and echoes have told of, for the window's map.

use std::collections::BTreeMap;

use cavern_rules::works::WorkEvent;
use cavern_rules::{Event, Pos, Run, Side, Tile};

#[derive(Default)]
pub(super) struct HeardMap(BTreeMap<Pos, Tile>);

impl HeardMap {
    /// Adds what `events` told a player who now stands as in `run`.
    pub fn learn(&mut self, run: &Run, events: &[Event]) {
        let beside = |side| run.pos.step(run.face.toward(side));
        let tile = |pos| (pos, run.cave.map.tile(pos));
        for event in events {
            match *event {
                Event::Descended => self.0.clear(),
                Event::Work(WorkEvent::Carved) => {
                    self.0.iter_mut().for_each(|(pos, known)| *known = run.cave.map.tile(*pos));
                }
                Event::Bumped(Side::Behind) | Event::Fell(Side::Behind) => {
                    self.0.extend([tile(beside(Side::Behind))])
                }
                Event::Bumped(_) | Event::Fell(_) => self.0.extend([tile(beside(Side::Front))]),
                Event::Pulsed { echo, .. } => {
                    let ahead = std::iter::successors(Some(beside(Side::Front)), |pos| {
                        Some(pos.step(run.face))
                    });
                    // The farthest echo says only that three cells are clear.
                    self.0.extend(ahead.take(echo.tier.min(3).into()).map(tile));
                    let pits = Side::ALL.into_iter().filter(|side| run.has_open_pit(*side));
                    self.0.extend(pits.map(beside).map(tile));
                    for (side, is_open) in
                        [(Side::Left, echo.left_open), (Side::Right, echo.right_open)]
                    {
                        self.0.entry(beside(side)).or_insert(if is_open {
                            Tile::Floor
                        } else {
                            Tile::Stone
                        });
                    }
                }
                _ => {}
            }
        }
    }

    pub fn cells(&self, run: &Run) -> Vec<(Pos, Tile)> {
        let mut cells = self.0.clone();
        cells.extend(run.walked.iter().map(|pos| (*pos, run.cave.map.tile(*pos))));
        cells.into_iter().collect()
    }
}
