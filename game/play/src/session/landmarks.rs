//! A floor's fixed sources of sound: where they lie, and how they are heard.

use cavern_rules::{Dir, Distances, Grid, Mulberry32, Pos, Run, Tile};
use cues::Music;

use super::room::span;
use crate::output::Landmark;

/// The gain on a landmark's own cell, and at each step from it. Further off it is not heard.
const GAINS: [f32; 4] = [1.0, 0.7, 0.5, 0.35];
const RANGE: u8 = GAINS.len() as u8 - 1;
/// Landmarks this many steps apart are never heard together.
const APART: u8 = 2 * RANGE + 1;
/// A floor with no place this far from the first two has no third.
const CROWDED: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Source {
    sound: Music,
    pos: Pos,
    /// The side of its cell that it is on, so that it has a direction from there too.
    edge: Dir,
}

#[derive(Default)]
pub(super) struct Landmarks(Vec<Source>);

impl Landmarks {
    /// `map` is the floor as it was made, so nothing that happens on it moves them. It holds no
    /// secret, and its stairs count as any other cell.
    pub fn of(map: &Grid, seed: u32, floor: u8) -> Landmarks {
        let mut cells: Vec<Pos> = map.walkable().collect();
        let floor_seed = Mulberry32::for_floor(seed, floor).next_u32();
        Mulberry32::for_purpose(floor_seed, b"mark").shuffle(&mut cells);
        let source = |sound, pos: Pos| {
            let wall = Dir::ALL.into_iter().find(|dir| !map.is_walkable(pos.step(*dir)));
            Source { sound, pos, edge: wall.unwrap_or(Dir::N) }
        };
        let pool = cells.iter().find(|pos| map.tile(**pos) == Tile::Water);
        let mut sources = Vec::from_iter(pool.map(|pos| source(Music::LandmarkStream, *pos)));
        for sound in [Music::LandmarkDrip, Music::LandmarkDraught] {
            let others: Vec<Distances> = sources.iter().map(|it| map.distances(it.pos)).collect();
            // Any cell that is far enough will do. The very farthest is too often the stairs.
            let gap = |pos: Pos| others.iter().filter_map(|it| it.steps(pos)).fold(APART, u8::min);
            let best = cells.iter().copied().max_by_key(|pos| gap(*pos));
            let best = best.filter(|pos| sources.len() < 2 || gap(*pos) >= CROWDED);
            sources.extend(best.map(|pos| source(sound, pos)));
        }
        Landmarks(sources)
    }

    /// Those in earshot of the player, the nearest first.
    pub fn heard(&self, run: &Run) -> Vec<Landmark> {
        let hear = |source: &Source| source.heard(&run.cave.map, run.pos, run.face);
        let mut heard: Vec<Landmark> = self.0.iter().filter_map(hear).collect();
        heard.sort_by(|one, other| other.gain.total_cmp(&one.gain));
        heard
    }
}

impl Source {
    /// Sound follows the passages. In the open it comes straight from its source, and from round
    /// a corner it comes from that corner.
    fn heard(&self, map: &Grid, pos: Pos, face: Dir) -> Option<Landmark> {
        if pos.manhattan(self.pos) > RANGE.into() {
            return None;
        }
        let distances = map.distances(self.pos);
        let steps = distances.steps(pos).filter(|steps| *steps <= RANGE)?;
        // Rock may have fallen on the source, or a pit opened under it.
        let is_open = |cell: Pos| cell == self.pos || map.is_walkable(cell);
        let in_sight = distances.path(pos).into_iter().rfind(|it| span(pos, *it).all(is_open))?;
        let aim = if steps == 0 { pos.step(self.edge) } else { in_sight };
        let compass = ((aim.x - pos.x) as f32).atan2((pos.y - aim.y) as f32).to_degrees().round();
        let bearing = (compass + 720.0 - 90.0 * f32::from(face as u8)) % 360.0;
        Some(Landmark::new(self.sound, bearing, GAINS[usize::from(steps)]))
    }
}

#[cfg(test)]
mod tests {
    use cavern_rules::{Content, Origin};

    use super::*;

    /// Each floor of 60 seeds, in both modes and under both versions of the rules.
    fn floors() -> Vec<(Grid, Landmarks)> {
        let (content, mut floors) = (Content::builtin(), Vec::new());
        let first = Content::with_version("{}", Some(1)).unwrap();
        for seed in 0..60 {
            let deep = Origin::deep(&content, seed, 1, 0);
            let classic = Run::new(&content, Origin::classic(seed, &[]));
            for mut run in [classic, Run::new(&first, deep.clone()), Run::new(&content, deep)] {
                for floor in 1..=7 {
                    run.floor = floor;
                    let map = run.floor_as_made(&content).map;
                    floors.push((map.clone(), Landmarks::of(&map, seed, floor)));
                }
            }
        }
        floors
    }

    #[test]
    fn every_floor_has_two_or_three_that_lie_apart_and_say_nothing_of_the_stairs() {
        let (floors, mut sizes, mut least_gap) = (floors(), [0; 4], u8::MAX);
        let (mut of_sources, mut of_cells) = (Vec::new(), Vec::new());
        for (map, Landmarks(sources)) in &floors {
            sizes[sources.len()] += 1;
            assert_eq!(map.tile(sources[0].pos), Tile::Water);
            for (index, source) in sources.iter().enumerate() {
                let distances = map.distances(source.pos);
                let gaps = sources[..index].iter().filter_map(|it| distances.steps(it.pos));
                least_gap = gaps.fold(least_gap, u8::min);
            }
            let stairs = map.distances(map.stairs().unwrap());
            of_sources.extend(sources.iter().map(|it| stairs.within(it.pos, RANGE)));
            of_cells.extend(map.walkable().map(|pos| stairs.within(pos, RANGE)));
        }
        let [sources, cells] = [of_sources, of_cells]
            .map(|near| 100 * near.iter().filter(|is_near| **is_near).count() / near.len());
        println!("floors by landmarks: {sizes:?}, at least {least_gap} steps apart");
        println!("near the stairs: {sources}% of landmarks, and {cells}% of all cells");
        assert!(sizes[..2] == [0, 0] && least_gap > RANGE);
        assert!(sources.abs_diff(cells) <= 8);
    }

    #[test]
    fn a_step_toward_a_landmark_always_leads_nearer_and_a_turn_leaves_it_in_place() {
        for (map, Landmarks(sources)) in floors().iter().step_by(5) {
            for (source, pos) in sources.iter().flat_map(|it| map.walkable().map(move |p| (it, p)))
            {
                let Some(north) = source.heard(map, pos, Dir::N) else { continue };
                for (turns, face) in (0u8..).zip(Dir::ALL) {
                    let heard = source.heard(map, pos, face).unwrap();
                    assert_eq!((heard.bearing + 90.0 * f32::from(turns)) % 360.0, north.bearing);
                    let next = pos.step(face.toward(heard.side()));
                    let is_nearer = || source.heard(map, next, face).unwrap().gain > heard.gain;
                    assert!(pos == source.pos || map.is_walkable(next) && is_nearer());
                }
            }
        }
    }

    #[test]
    fn a_landmark_comes_straight_across_a_room_and_from_the_corner_of_a_passage() {
        let rows = ["...##", "...##", "#.###", "#..##", "#####"].map(String::from);
        let map = Grid::try_from(rows.to_vec()).unwrap();
        let heard = |[x, y]: [i32; 2], from: [i32; 2]| {
            let source = Source { sound: Music::LandmarkDrip, pos: Pos::new(x, y), edge: Dir::E };
            source.heard(&map, from.into(), Dir::N).map(|it| (it.bearing, it.gain))
        };
        assert_eq!(heard([2, 0], [0, 1]), Some((63.0, 0.35)));
        assert_eq!(heard([2, 3], [1, 1]), Some((180.0, 0.35)));
        assert_eq!(heard([2, 3], [2, 3]), Some((90.0, 1.0)));
        // Two cells away through the rock, and four steps' walk.
        assert_eq!(heard([2, 3], [2, 1]), None);
    }
}
