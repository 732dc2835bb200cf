//! Sigils: walk loops around the pillars of a hall, within a budget of steps.
//!
//! The hall has three rows of three bays. The player walks the lines between them, from the near
//! left corner, and `y` falls with each step ahead.

use serde::{Deserialize, Serialize};

use super::craft::{Craft, Deed, Move};
use crate::content::{Content, WorkRules};
use crate::geometry::{Dir, Pos, Side};
use crate::rng::Mulberry32;

const SIZE: i32 = 3;
const START: Pos = Pos::new(0, SIZE);
const MOST_STEPS: u8 = 13;
const BAYS: usize = (SIZE * SIZE) as usize;

/// One loop that has been drawn around stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sigil {
    pub pillars: u32,
    pub is_large: bool,
    /// Whether it has an edge in common with another.
    pub is_joined: bool,
    /// A bit for each bay inside it.
    bays: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sigils {
    /// For each bay, row by row from the far left, whether a pillar stands in it.
    pub pillars: [bool; BAYS],
    steps: u8,
    /// The corners that have been walked to.
    path: Vec<Pos>,
}

fn bay(pos: Pos) -> Option<usize> {
    ((0..SIZE).contains(&pos.x) && (0..SIZE).contains(&pos.y))
        .then(|| (pos.y * SIZE + pos.x) as usize)
}

fn is_in_hall(corner: Pos) -> bool {
    (0..=SIZE).contains(&corner.x) && (0..=SIZE).contains(&corner.y)
}

/// The bays on the two sides of a line between corners, with the side that each is on.
fn beside(from: Pos, to: Pos) -> [(Pos, Side); 2] {
    let Pos { x, y } = from.min(to);
    if from.x == to.x {
        [(Pos::new(x - 1, y), Side::Left), (Pos::new(x, y), Side::Right)]
    } else {
        [(Pos::new(x, y - 1), Side::Front), (Pos::new(x, y), Side::Behind)]
    }
}

/// These bays and those one step from them, on a board of five by five whose rim is the outside.
/// `shut` has a bit for each bay whose left side is drawn, and one for each whose far side is.
fn spread(bays: u32, shut: [u32; 2]) -> u32 {
    let across = (bays << 1 & !shut[0]) | (bays & !shut[0]) >> 1;
    let along = (bays << 5 & !shut[1]) | (bays & !shut[1]) >> 5;
    (bays | across | along) & ((1 << 25) - 1)
}

fn on_board(bay: Pos) -> u32 {
    1 << ((bay.y + 1) * 5 + bay.x + 1)
}

impl Sigils {
    pub fn new(pillars: [bool; BAYS], steps: u8) -> Sigils {
        Sigils { pillars, steps: steps.min(MOST_STEPS), path: Vec::new() }
    }

    pub(super) fn lesson() -> Sigils {
        Sigils::new(std::array::from_fn(|at| Some(at) == bay(Pos::new(0, SIZE - 1))), 4)
    }

    pub(super) fn practice(rules: &Content, seed: u32) -> Sigils {
        Sigils::drawn(&rules.works, seed)
    }

    pub(crate) fn drawn(rules: &WorkRules, seed: u32) -> Sigils {
        let mut rng = Mulberry32::for_purpose(seed, b"sign");
        let (count, steps) = (rng.between(rules.sigils.pillars), rng.between(rules.sigils.steps));
        let mut pillars = std::array::from_fn(|at| at < count as usize);
        rng.shuffle(&mut pillars);
        let hall = Sigils::new(pillars, steps as u8);
        if hall.solve(rules).is_empty() { Sigils::lesson() } else { hall }
    }

    /// Steps that are still to take.
    pub fn spare(&self) -> usize {
        usize::from(self.steps).saturating_sub(self.path.len())
    }

    pub fn steps_taken(&self) -> usize {
        self.path.len()
    }

    /// Where the player stood `back` steps ago.
    fn corner(&self, back: usize) -> Option<Pos> {
        self.path.iter().rev().copied().chain([START]).nth(back)
    }

    /// How many bays lie to the player's left, and how many behind them.
    pub fn position(&self) -> [u8; 2] {
        let Pos { x, y } = self.corner(0).unwrap_or(START);
        [x as u8, (SIZE - y) as u8]
    }

    /// The sides on which the last step passed a pillar.
    pub fn passed(&self) -> Vec<Side> {
        let sides = self.corner(1).zip(self.corner(0)).into_iter().flat_map(|(a, b)| beside(a, b));
        let has_pillar = |(pos, _): &(Pos, Side)| bay(*pos).is_some_and(|at| self.pillars[at]);
        sides.filter(has_pillar).map(|(_, side)| side).collect()
    }

    /// The nearest bay whose pillar no loop holds.
    pub fn loose_pillar(&self, rules: &WorkRules) -> Option<usize> {
        let held = self.sigils(rules).iter().fold(0, |held, sigil| held | sigil.bays);
        let is_loose = |at: &usize| self.pillars[*at] && held & 1 << at == 0;
        let steps = |at: &usize| START.manhattan(Pos::new(*at as i32 % SIZE, *at as i32 / SIZE));
        (0..BAYS).filter(is_loose).min_by_key(steps)
    }

    /// The faces of the drawing that hold a pillar. Its faces are as many as its cycle rank.
    pub fn sigils(&self, rules: &WorkRules) -> Vec<Sigil> {
        let (mut shut, mut from) = ([0; 2], START);
        for to in &self.path {
            shut[usize::from(from.x != to.x)] |= on_board(beside(from, *to)[1].0);
            from = *to;
        }
        let grown = |bays: &u32| Some(spread(*bays, shut)).filter(|more| more != bays);
        let face = |bay| std::iter::successors(Some(bay), grown).last().unwrap_or(bay);
        let board = |at: usize| on_board(Pos::new(at as i32 % SIZE, at as i32 / SIZE));
        let (mut seen, mut faces) = (face(1), Vec::new());
        for pillar in (0..BAYS).filter(|at| self.pillars[*at]).map(board) {
            if seen & pillar == 0 {
                faces.push(face(pillar));
                seen |= faces[faces.len() - 1];
            }
        }
        let sigil = |face: &u32| {
            let inside = || (0..BAYS).filter(|at| face & board(*at) != 0);
            let rim = spread(*face, [0; 2]) & !face;
            Sigil {
                pillars: inside().filter(|at| self.pillars[*at]).count() as u32,
                is_large: face.count_ones() >= rules.sigils.large_bays,
                is_joined: faces.iter().any(|other| other & rim != 0),
                bays: inside().map(|at| 1 << at).sum(),
            }
        };
        faces.iter().map(sigil).collect()
    }

    /// Tries every walk on from here, and keeps the best in `best`, the shortest among equals.
    fn search(&mut self, rules: &WorkRules, best: &mut (u32, Vec<Pos>)) {
        let (here, last) = (self.corner(0).unwrap_or(START), self.corner(1));
        for next in here.neighbours() {
            if self.spare() == 0 || !is_in_hall(next) || Some(next) == last {
                continue;
            }
            let closes = next == START || self.path.contains(&next);
            self.path.push(next);
            let score = if closes { self.score(rules) } else { 0 };
            if score > best.0 || score == best.0 && self.path.len() < best.1.len() {
                *best = (score, self.path.clone());
            }
            self.search(rules, best);
            self.path.pop();
        }
    }
}

impl Craft for Sigils {
    fn tap(&mut self, _: &WorkRules) -> Deed {
        Deed::Sounded
    }

    fn swipe(&mut self, rules: &WorkRules, side: Side) -> Deed {
        let next = self.corner(0).unwrap_or(START).step(Dir::N.toward(side));
        if self.corner(1) == Some(next) {
            self.path.pop();
            return Deed::Removed;
        }
        // With no step left there may be no way to a wall, so every way on leads out.
        if !is_in_hall(next) || self.spare() == 0 {
            return Deed::Leaving;
        }
        let before = self.score(rules);
        self.path.push(next);
        if self.score(rules) > before { Deed::Closed } else { Deed::Moved }
    }

    fn score(&self, rules: &WorkRules) -> u32 {
        let power = |it: &Sigil| rules.sigils.per_loop + rules.sigils.per_pillar * it.pillars;
        self.sigils(rules).iter().map(power).sum()
    }

    fn clear(&mut self) {
        self.path.clear();
    }

    fn solve(&self, rules: &WorkRules) -> Vec<Move> {
        let mut best = (0, Vec::new());
        self.clone().search(rules, &mut best);
        let corners = [vec![START], best.1].concat();
        let side = |pair: &[Pos]| {
            Side::ALL.into_iter().find(|side| pair[0].step(Dir::N.toward(*side)) == pair[1])
        };
        corners.windows(2).filter_map(side).map(Move::Swipe).collect()
    }

    fn is_whole(&self) -> bool {
        let corners = [&[START], &self.path[..]].concat();
        self.steps <= MOST_STEPS
            && corners.windows(2).all(|it| is_in_hall(it[1]) && it[0].manhattan(it[1]) == 1)
    }
}
