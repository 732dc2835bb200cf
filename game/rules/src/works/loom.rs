//! The loom: lead the wind to its shuttles with a few pieces, strongly and steadily.
//!
//! The player walks its cells from the near left corner, and `y` falls with each step ahead.

use serde::{Deserialize, Serialize};

use super::craft::{ATTEMPTS, Craft, Deed, Move, whole};
use crate::content::{Content, WorkRules};
use crate::geometry::{Dir, Pos, Side};
use crate::rng::Mulberry32;

const MOST_SIZE: i32 = 5;
const MOST_PIECES: u8 = 4;
/// A loom has this many inlets, and as many shuttles.
const PORTS: usize = 2;
/// Wind that is weaker than this has died away.
const FAINTEST: f64 = 0.5;
/// Bounds the laps of a wind that goes round and round.
const MOST_GUSTS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Piece {
    /// Turns the wind to its own left.
    LeftVane,
    RightVane,
    Nozzle,
    Diffuser,
    Vortex,
}

impl Piece {
    /// In the order in which a tap goes through them.
    pub const ALL: [Piece; 5] =
        [Piece::LeftVane, Piece::RightVane, Piece::Nozzle, Piece::Diffuser, Piece::Vortex];
}

/// An opening in the loom's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Port {
    pub cell: Pos,
    /// The side of that cell that it is on.
    pub side: Side,
}

impl Port {
    pub fn new(cell: Pos, side: Side) -> Port {
        Port { cell, side }
    }
}

/// The wind's way through one cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Gust {
    pub cell: Pos,
    /// The side that it comes in from.
    pub from: Side,
    pub strength: f64,
    /// How far what leaves differs from what came in, after any calming.
    pub mismatch: f64,
    /// What it gives to a shuttle as it leaves.
    pub woven: f64,
}

/// All that the wind does in a loom.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Weave {
    /// From each inlet in turn, in the order of the flow.
    pub gusts: Vec<Gust>,
    threads: f64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Loom {
    pub size: i32,
    /// The cell that the player stands in.
    pub here: Pos,
    /// Each with its strength.
    inlets: Vec<(Port, u8)>,
    shuttles: Vec<Port>,
    pub(super) pieces: Vec<(Pos, Piece)>,
    most: u8,
    stability: u8,
}

/// Threads, and the pieces that weave them.
type Layout = (f64, Vec<(Pos, Piece)>);

/// Only the [`TURNERS`] decide where the wind goes. So a nozzle need be tried only once they have
/// led it to a shuttle, and a diffuser only once it is rough.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Turning,
    Speeding,
    Calming,
}

const TURNERS: [Piece; 3] = [Piece::LeftVane, Piece::RightVane, Piece::Vortex];

fn step(cell: Pos, side: Side) -> Pos {
    cell.step(Dir::N.toward(side))
}

/// The side that lies on `turn` of a wind that blows toward `side`.
fn turned(side: Side, turn: Side) -> Side {
    Dir::N.side_of(Dir::N.toward(side).toward(turn))
}

impl Loom {
    /// An empty loom that takes `most` pieces.
    pub fn new(size: i32, most: u8, inlets: Vec<(Port, u8)>, mut shuttles: Vec<Port>) -> Loom {
        shuttles.truncate(PORTS);
        let (size, most) = (size.clamp(1, MOST_SIZE), most.min(MOST_PIECES));
        let here = Pos::new(0, size - 1);
        Loom { size, here, inlets, shuttles, pieces: Vec::new(), most, stability: 0 }
    }

    pub(super) fn lesson() -> Loom {
        let inlet = Port::new(Pos::new(0, 1), Side::Left);
        Loom::new(3, 1, vec![(inlet, 6)], vec![Port::new(Pos::new(0, 0), Side::Front)])
    }

    pub(super) fn practice(rules: &Content, seed: u32) -> Loom {
        let sizes = Vec::from_iter(rules.works.loom.sizes.iter().map(|it| it.runs));
        let runs = Mulberry32::for_purpose(seed, b"size").pick(&sizes).unwrap_or(0);
        Loom::drawn(&rules.works, seed, runs, 0, 0)
    }

    /// The shuttles follow from the seed alone, and the inlets from `carving` too.
    pub(super) fn drawn(
        rules: &WorkRules,
        seed: u32,
        runs: u32,
        carving: u32,
        stability: u8,
    ) -> Loom {
        let sizes = &rules.loom.sizes;
        let grown = sizes.iter().rfind(|it| it.runs <= runs).unwrap_or(&sizes[0]);
        let empty = Loom::new(grown.size.into(), grown.pieces, Vec::new(), Vec::new());
        let ports = empty.cells().flat_map(|cell| Side::ALL.map(|side| Port { cell, side }));
        let mut ports = Vec::from_iter(ports.filter(|it| !empty.has(step(it.cell, it.side))));
        Mulberry32::for_purpose(seed, b"loom").shuffle(&mut ports);
        let shuttles = ports.split_off(ports.len() - PORTS);
        let mut rng = Mulberry32::for_purpose(seed ^ carving, b"wind");
        let draw = |_| {
            rng.shuffle(&mut ports);
            let inlet = |port: &Port| (*port, rng.pick(&rules.loom.inlets).unwrap_or(1));
            let inlets = ports[..PORTS].iter().map(inlet).collect();
            Loom { inlets, shuttles: shuttles.clone(), stability, ..empty.clone() }
        };
        // Two vanes lead any wind to any shuttle, so that much is enough to try.
        let is_worthy = |it: &Loom| {
            it.score(rules) == 0
                && !Loom { most: it.most.min(2), ..it.clone() }.solve(rules).is_empty()
        };
        (0..ATTEMPTS).map(draw).find(is_worthy).unwrap_or_else(Loom::lesson)
    }

    fn cells(&self) -> impl Iterator<Item = Pos> {
        (0..self.size).flat_map(|y| (0..self.size).map(move |x| Pos::new(x, y)))
    }

    fn has(&self, cell: Pos) -> bool {
        (0..self.size).contains(&cell.x) && (0..self.size).contains(&cell.y)
    }

    /// Pieces that are still to set.
    pub fn spare(&self) -> usize {
        usize::from(self.most).saturating_sub(self.pieces.len())
    }

    pub fn piece(&self, cell: Pos) -> Option<Piece> {
        self.pieces.iter().find(|(pos, _)| *pos == cell).map(|(_, piece)| *piece)
    }

    pub fn is_inlet(&self, port: Port) -> bool {
        self.inlets.iter().any(|(inlet, _)| *inlet == port)
    }

    /// The sides of a cell on which a shuttle stands.
    pub fn shuttles_at(&self, cell: Pos) -> impl Iterator<Item = Side> {
        self.shuttles.iter().filter(move |it| it.cell == cell).map(|it| it.side)
    }

    /// The cell that flutters most, or else the last before a wind is lost.
    pub fn worst_cell(&self, rules: &WorkRules) -> Option<Pos> {
        let gusts = self.weave(rules).gusts;
        let roughest = gusts.iter().max_by(|one, other| one.mismatch.total_cmp(&other.mismatch));
        let goes_on = |at: usize| {
            gusts.get(at + 1).is_some_and(|it| step(it.cell, it.from) == gusts[at].cell)
        };
        let lost = (0..gusts.len()).find(|at| gusts[*at].woven == 0.0 && !goes_on(*at));
        roughest.filter(|it| it.mismatch > 0.0).or(lost.map(|at| &gusts[at])).map(|it| it.cell)
    }

    pub fn weave(&self, rules: &WorkRules) -> Weave {
        let data = &rules.loom;
        let mut room = [[data.capacity; MOST_SIZE as usize]; MOST_SIZE as usize];
        let mut shuttle_room = [data.shuttle; PORTS];
        let inlets = self.inlets.iter().rev();
        let mut winds = Vec::from_iter(inlets.map(|(port, force)| (*port, f64::from(*force), 0.0)));
        let mut gusts = Vec::with_capacity(16);
        while let Some((Port { cell, side: from }, strength, mut drag)) = winds.pop()
            && gusts.len() < MOST_GUSTS
        {
            let piece = self.piece(cell);
            let mut out = match piece {
                Some(Piece::Nozzle) => strength * data.nozzle,
                Some(Piece::Diffuser) => strength,
                _ => strength * f64::max(1.0 - drag, 0.0),
            };
            let room = &mut room[cell.y as usize][cell.x as usize];
            out = out.min(*room);
            *room -= out;
            let turns: &[Side] = match piece {
                Some(Piece::LeftVane) => &[Side::Left],
                Some(Piece::RightVane) => &[Side::Right],
                Some(Piece::Vortex) => &[Side::Right, Side::Left],
                _ => &[Side::Front],
            };
            match piece {
                Some(Piece::Nozzle) => drag += data.resistance,
                Some(Piece::Diffuser) => drag = 0.0,
                _ => {}
            }
            let (share, mut woven, mut spilled) = (out / turns.len() as f64, 0.0, 0.0);
            for side in turns.iter().map(|turn| turned(turned(from, Side::Behind), *turn)) {
                if let Some(at) = self.shuttles.iter().position(|it| *it == Port { cell, side }) {
                    let taken = share.min(shuttle_room[at]);
                    shuttle_room[at] -= taken;
                    (woven, spilled) = (woven + taken, spilled + share - taken);
                } else if self.has(step(cell, side)) && share >= FAINTEST {
                    winds.push((
                        Port::new(step(cell, side), turned(side, Side::Behind)),
                        share,
                        drag,
                    ));
                }
            }
            let calms =
                |(pos, piece): &(Pos, Piece)| *piece == Piece::Diffuser && pos.manhattan(cell) <= 1;
            let calm = if self.pieces.iter().any(calms) { data.calm } else { 1.0 };
            let mismatch = (strength - (out - spilled)).abs() * calm;
            gusts.push(Gust { cell, from, strength, mismatch, woven });
        }
        let outflow: f64 = gusts.iter().map(|it| it.woven).sum();
        let mismatch: f64 = gusts.iter().map(|it| it.mismatch).sum();
        let turbulence = data.turbulence * mismatch / rules.steadiness(self.stability);
        Weave { gusts, threads: data.threads * libm::pow(outflow, data.alpha) / (1.0 + turbulence) }
    }

    /// Tries every layout that could be the best. Pieces are set `stage` by stage, and within one in
    /// the order in which the wind meets them, from its `first` cell on.
    fn search(&mut self, rules: &WorkRules, stage: Stage, first: usize, best: &mut Layout) {
        let Weave { gusts, threads } = self.weave(rules);
        if threads > best.0 || threads == best.0 && self.pieces.len() < best.1.len() {
            *best = (threads, self.pieces.clone());
        }
        if self.spare() == 0 {
            return;
        }
        let is_free = |cell: Pos| self.piece(cell).is_none();
        let is_new = |at: usize| gusts[..at].iter().all(|it| it.cell != gusts[at].cell);
        let in_wind = (0..gusts.len()).filter(|at| is_free(gusts[*at].cell) && is_new(*at));
        let mut choices = Vec::new();
        for at in in_wind {
            let mut choose = |piece, stage| choices.push((gusts[at].cell, piece, stage, at + 1));
            if stage == Stage::Turning && at >= first {
                TURNERS.into_iter().for_each(|piece| choose(piece, Stage::Turning));
            }
            if threads > 0.0 && (stage == Stage::Turning || stage == Stage::Speeding && at >= first)
            {
                choose(Piece::Nozzle, Stage::Speeding);
            }
        }
        let rough = || gusts.iter().filter(|it| threads > 0.0 && it.mismatch > 0.0);
        if rough().next().is_some() {
            let calms =
                |cell: &Pos| is_free(*cell) && rough().any(|it| it.cell.manhattan(*cell) <= 1);
            choices.extend(
                self.cells().filter(calms).map(|it| (it, Piece::Diffuser, Stage::Calming, 0)),
            );
        }
        for (cell, piece, stage, next) in choices {
            self.pieces.push((cell, piece));
            self.search(rules, stage, next, best);
            self.pieces.pop();
        }
    }
}

impl Craft for Loom {
    fn tap(&mut self, _: &WorkRules) -> Deed {
        let was = self.piece(self.here);
        if was.is_none() && self.spare() == 0 {
            return Deed::NoneLeft;
        }
        self.pieces.retain(|(cell, _)| *cell != self.here);
        let next = Piece::ALL.get(was.map_or(0, |piece| piece as usize + 1));
        self.pieces.extend(next.map(|piece| (self.here, *piece)));
        if next.is_some() { Deed::Placed } else { Deed::Removed }
    }

    fn swipe(&mut self, _: &WorkRules, side: Side) -> Deed {
        if !self.has(step(self.here, side)) {
            return Deed::Leaving;
        }
        self.here = step(self.here, side);
        Deed::Moved
    }

    fn score(&self, rules: &WorkRules) -> u32 {
        whole(self.weave(rules).threads)
    }

    fn clear(&mut self) {
        self.pieces.clear();
    }

    fn solve(&self, rules: &WorkRules) -> Vec<Move> {
        let (mut best, mut here, mut moves) = ((0.0, Vec::new()), self.here, Vec::new());
        self.clone().search(rules, Stage::Turning, 0, &mut best);
        for (cell, piece) in best.1 {
            let nears = |here: Pos, side| step(here, side).manhattan(cell) < here.manhattan(cell);
            while let Some(side) = Side::ALL.into_iter().find(|side| nears(here, *side)) {
                here = step(here, side);
                moves.push(Move::Swipe(side));
            }
            moves.extend(vec![Move::Tap; piece as usize + 1]);
        }
        moves
    }

    fn is_whole(&self) -> bool {
        let inlets = self.inlets.iter().map(|(port, _)| port.cell);
        let mut cells = inlets.chain(self.pieces.iter().map(|(cell, _)| *cell)).chain([self.here]);
        self.size <= MOST_SIZE
            && self.most <= MOST_PIECES
            && self.inlets.len().max(self.shuttles.len()) <= PORTS
            && cells.all(|cell| self.has(cell))
    }
}
