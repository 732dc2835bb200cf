//! Contour: carve thin walls and raise empty cells of a real floor, with a few strokes of ink.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::craft::{ATTEMPTS, Craft, Deed, Move, whole};
use super::draught::Draught;
use crate::cave::Cave;
use crate::content::{Content, WorkRules};
use crate::generate::floor::generate;
use crate::geometry::{Dir, Pos, Side};
use crate::grid::{Grid, Tile};
use crate::origin::Origin;
use crate::rng::Mulberry32;

/// More ink takes another sitting, which keeps the search for the best quick.
const MOST_STROKES: u8 = 3;

/// A thin wall, as it is heard from the brush.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Whistle {
    /// The first step toward it. `None` for the wall under the brush.
    pub side: Option<Side>,
    /// From 0 to 1.
    pub strength: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contour {
    /// The floor before any stroke.
    map: Grid,
    /// Where the draught leaves the floor, which is where the player came in.
    outlet: Pos,
    pits: Vec<Pos>,
    thin: Vec<Pos>,
    /// The cells that may be raised.
    empty: Vec<Pos>,
    strokes: Vec<Pos>,
    ink: u8,
    brush: Pos,
    /// The way that a swipe up moves the brush.
    face: Dir,
}

/// Stone between two open cells, which hides nothing and would not be cut off by pits.
pub(crate) fn is_thin(cave: &Cave, wall: Pos) -> bool {
    let [north, east, south, west] = wall.neighbours().map(|next| cave.map.is_walkable(next));
    let is_firm = |next: &Pos| cave.map.is_walkable(*next) && !cave.secrets.pits.contains(next);
    cave.map.contains(wall)
        && cave.map.tile(wall) == Tile::Stone
        && (north && south || east && west)
        && !cave.hides_something_in(wall)
        && wall.neighbours().iter().any(is_firm)
}

impl Contour {
    /// The floor of a player who stands at `pos`, with the brush on the cell ahead.
    pub(crate) fn of(cave: &Cave, pos: Pos, face: Dir, ink: u8) -> Contour {
        let size = cave.map.size();
        let cells = || (0..size).flat_map(|y| (0..size).map(move |x| Pos::new(x, y)));
        // A cave-in may have filled the start.
        let open = cave.map.walkable().filter(|cell| cave.map.tile(*cell) != Tile::Stairs);
        let outlet = open.min_by_key(|cell| cell.manhattan(cave.start)).unwrap_or(pos);
        let is_empty = |cell: &Pos| cave.is_bare(*cell) && ![pos, outlet].contains(cell);
        Contour {
            map: cave.map.clone(),
            outlet,
            pits: cave.secrets.pits.clone(),
            thin: cells().filter(|cell| is_thin(cave, *cell)).collect(),
            empty: cells().filter(is_empty).collect(),
            strokes: Vec::new(),
            ink: ink.min(MOST_STROKES),
            brush: pos.step(face),
            face,
        }
    }

    /// Whether ink could do enough for this floor's draught.
    pub(crate) fn is_worthy(rules: &WorkRules, cave: &Cave) -> bool {
        let contour = Contour::of(cave, cave.start, Dir::N, rules.contour.ink);
        let wanted = rules.contour.least_best.max(1);
        contour.plans().iter().any(|strokes| contour.gain(strokes) >= wanted)
    }

    pub(super) fn lesson() -> Contour {
        let rows = ["....#", ".##.#", ".##.#", ".#>.#", "#####"].map(String::from);
        let map = Grid::try_from(rows.to_vec()).expect("it is square");
        let cave = Cave::empty(map, Pos::new(0, 3), Vec::new());
        Contour { brush: Pos::new(0, 2), ..Contour::of(&cave, cave.start, Dir::E, 1) }
    }

    pub(super) fn practice(rules: &Content, seed: u32) -> Contour {
        let mut rng = Mulberry32::for_purpose(seed, b"inks");
        let draw = |_| {
            let origin = Origin::deep(rules, rng.next_u32(), 1, 0);
            let floor = rng.between([1, origin.last_floor_in(rules).into()]) as u8;
            let cave = generate(rules, &origin, floor);
            let ways = cave.map.walkable().flat_map(|pos| Dir::ALL.map(|face| (pos, face)));
            let ways = Vec::from_iter(ways.filter(|(pos, face)| is_thin(&cave, pos.step(*face))));
            let (pos, face) =
                rng.pick(&ways).filter(|_| Contour::is_worthy(&rules.works, &cave))?;
            Some(Contour::of(&cave, pos, face, rules.works.contour.ink))
        };
        (0..ATTEMPTS).find_map(draw).unwrap_or_else(Contour::lesson)
    }

    /// Strokes that are still to make.
    pub fn spare(&self) -> usize {
        usize::from(self.ink).saturating_sub(self.strokes.len())
    }

    pub(crate) fn strokes(&self) -> &[Pos] {
        &self.strokes
    }

    /// Whether it was made from this floor, by a player who stands at `pos`.
    pub(crate) fn is_of(&self, cave: &Cave, pos: Pos) -> bool {
        let made = Contour::of(cave, pos, self.face, self.ink);
        *self == Contour { strokes: self.strokes.clone(), brush: self.brush, ..made }
    }

    /// Whether the cell under the brush is open now.
    pub fn is_on_open_cell(&self) -> bool {
        self.map.is_walkable(self.brush) != self.strokes.contains(&self.brush)
    }

    pub fn is_on_stroke(&self) -> bool {
        self.strokes.contains(&self.brush)
    }

    /// The draught as a multiple of what it was before any stroke.
    pub fn strength(&self) -> f64 {
        self.draught(&self.strokes).strength() / self.draught(&[]).strength()
    }

    /// How much of the draught passes under the brush, from 0 to 1.
    pub fn flow(&self) -> f64 {
        let draught = self.draught(&self.strokes);
        (draught.flow(self.brush) / draught.strength()).min(1.0)
    }

    /// The thin wall under the brush, and then the loudest of all if that is another.
    pub fn whistles(&self, rules: &WorkRules) -> Vec<Whistle> {
        let (draught, ways) = (self.draught(&self.strokes), self.ways(self.brush));
        let is_uncarved = |pos: &Pos| self.thin.contains(pos) && !self.strokes.contains(pos);
        let heard = ways.iter().filter(|(pos, _)| is_uncarved(pos)).map(|(pos, way)| Whistle {
            side: way.first().copied(),
            strength: way.iter().fold(draught.leak(*pos), |leak, _| leak * rules.contour.fade),
        });
        let mut whistles = Vec::from_iter(heard.clone().filter(|it| it.side.is_none()));
        let loudest = heard.rev().max_by(|one, other| one.strength.total_cmp(&other.strength));
        whistles.extend(loudest.filter(|it| it.side.is_some() && it.strength > 1e-6));
        whistles
    }

    /// The way to the stroke that adds least to the draught. It is empty under the brush.
    pub fn way_to_worst_stroke(&self) -> Option<Vec<Side>> {
        let without = |stroke: &Pos| {
            let others = Vec::from_iter(self.strokes.iter().copied().filter(|it| it != stroke));
            self.is_passable(&others).then(|| self.gain(&others))
        };
        let worst = self.strokes.iter().max_by_key(|stroke| without(stroke))?;
        self.ways(self.brush).into_iter().find(|(pos, _)| pos == worst).map(|(_, way)| way)
    }

    /// The floor with these cells turned from stone to floor, or from floor to stone.
    pub(crate) fn drawn(&self, strokes: &[Pos]) -> Grid {
        let mut map = self.map.clone();
        for pos in strokes {
            map.set(*pos, if self.map.is_walkable(*pos) { Tile::Stone } else { Tile::Floor });
        }
        map
    }

    fn is_passable(&self, strokes: &[Pos]) -> bool {
        let mut map = self.drawn(strokes);
        let is_connected = map.is_connected();
        self.pits.iter().for_each(|pit| map.set(*pit, Tile::Pit));
        is_connected && map.is_connected()
    }

    fn draught(&self, strokes: &[Pos]) -> Draught {
        Draught::through(&self.drawn(strokes), self.outlet)
    }

    /// By how many percent these strokes make the draught grow.
    fn gain(&self, strokes: &[Pos]) -> u32 {
        whole(100.0 * (self.draught(strokes).strength() / self.draught(&[]).strength() - 1.0))
    }

    /// Every set of thin walls that the ink can carve, the smallest first. Raising a cell never
    /// strengthens a draught.
    fn plans(&self) -> Vec<Vec<Pos>> {
        let (mut plans, mut next) = (vec![Vec::<Pos>::new()], 0);
        while let Some(plan) = plans.get(next).filter(|it| it.len() < self.ink.into()).cloned() {
            let later = self.thin.iter().rev().take_while(|wall| plan.last() != Some(*wall));
            plans.extend(later.map(|wall| [&plan[..], &[*wall]].concat()));
            next += 1;
        }
        plans
    }

    fn bears_brush(&self, pos: Pos) -> bool {
        self.map.is_walkable(pos) || self.thin.contains(&pos)
    }

    /// Each cell that the brush can reach from `start`, the nearest first, with the swipes to it.
    fn ways(&self, start: Pos) -> Vec<(Pos, Vec<Side>)> {
        let (mut ways, mut open) = (Vec::new(), VecDeque::from([(start, Vec::new())]));
        while let Some((pos, way)) = open.pop_front() {
            if ways.iter().any(|(seen, _)| *seen == pos) {
                continue;
            }
            let steps = Side::ALL.map(|side| (pos.step(self.face.toward(side)), side));
            let steps = steps.into_iter().filter(|(next, _)| self.bears_brush(*next));
            open.extend(steps.map(|(next, side)| (next, [&way[..], &[side]].concat())));
            ways.push((pos, way));
        }
        ways
    }
}

impl Craft for Contour {
    fn tap(&mut self, _: &WorkRules) -> Deed {
        let mut strokes = self.strokes.clone();
        let is_undone = strokes.extract_if(.., |pos| *pos == self.brush).count() > 0;
        if !is_undone {
            strokes.push(self.brush);
        }
        let may_change = self.thin.contains(&self.brush) || self.empty.contains(&self.brush);
        if !may_change || !self.is_passable(&strokes) {
            return Deed::Refused;
        }
        if strokes.len() > self.ink.into() {
            return Deed::NoneLeft;
        }
        self.strokes = strokes;
        if is_undone { Deed::Removed } else { Deed::Placed }
    }

    fn swipe(&mut self, _: &WorkRules, side: Side) -> Deed {
        let next = self.brush.step(self.face.toward(side));
        if !self.bears_brush(next) {
            return Deed::Leaving;
        }
        self.brush = next;
        Deed::Moved
    }

    fn score(&self, _: &WorkRules) -> u32 {
        self.gain(&self.strokes)
    }

    fn clear(&mut self) {
        self.strokes.clear();
    }

    fn solve(&self, _: &WorkRules) -> Vec<Move> {
        let strength = |plan: Vec<Pos>| (self.draught(&plan).strength(), plan);
        let plans = self.plans().into_iter().rev().map(strength);
        let mut walls = plans.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default().1;
        let (mut moves, mut brush) = (Vec::new(), self.brush);
        while let Some((wall, way)) = self.ways(brush).into_iter().find(|it| walls.contains(&it.0))
        {
            moves.extend(way.into_iter().map(Move::Swipe).chain([Move::Tap]));
            walls.retain(|other| *other != wall);
            brush = wall;
        }
        moves
    }

    fn is_whole(&self) -> bool {
        let may_change = |pos: &Pos| self.thin.contains(pos) || self.empty.contains(pos);
        let is_wall = |pos: &Pos| self.map.contains(*pos) && !self.map.is_walkable(*pos);
        self.ink <= MOST_STROKES
            && self.map.contains(self.brush)
            && self.map.is_walkable(self.outlet)
            && self.thin.iter().all(is_wall)
            && self.thin.is_sorted_by(|one, next| (one.y, one.x) < (next.y, next.x))
            && self.strokes.iter().all(may_change)
            && self.is_passable(&self.strokes)
    }
}
