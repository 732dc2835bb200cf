//! A map drawn from echoes, bumps and counted steps.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use cavern_rules::{Dir, Pos};

#[derive(Default)]
pub(crate) struct Chart {
    /// Whether each cell that has been heard is open.
    open: BTreeMap<Pos, bool>,
    /// When each cell was last stood on, in steps.
    visits: BTreeMap<Pos, u32>,
    pub steps: u32,
    /// The way to the stairs, from the cells where a chime or an iron echo told it.
    pub hints: BTreeMap<Pos, Dir>,
    pub stairs: Option<Pos>,
}

impl Chart {
    pub fn mark(&mut self, pos: Pos, is_open: bool) {
        let was_open = self.open.insert(pos, is_open) == Some(true);
        // The cave has changed, and old directions may lead into the new wall.
        if !is_open && (was_open || self.points_at(pos)) {
            self.hints.clear();
        }
    }

    fn points_at(&self, pos: Pos) -> bool {
        self.hints.iter().any(|(from, dir)| from.step(*dir) == pos)
    }

    pub fn visit(&mut self, pos: Pos) {
        self.steps += 1;
        self.open.insert(pos, true);
        self.visits.insert(pos, self.steps);
    }

    pub fn is_open(&self, pos: Pos) -> Option<bool> {
        self.open.get(&pos).copied()
    }

    pub fn is_visited(&self, pos: Pos) -> bool {
        self.visits.contains_key(&pos)
    }

    pub fn is_frontier(&self, pos: Pos) -> bool {
        pos.neighbours().iter().any(|next| self.is_open(*next).is_none())
    }

    /// The cell that has gone longest without a visit.
    pub fn stalest(&self) -> Option<Pos> {
        let open = self.open.iter().filter(|(_, is_open)| **is_open);
        open.map(|(pos, _)| *pos).min_by_key(|pos| self.visits.get(pos))
    }

    /// The first step toward the nearest other cell that is `wanted`, straight on if that will do.
    pub fn route(&self, from: Pos, face: Dir, wanted: impl Fn(Pos) -> bool) -> Option<Dir> {
        let mut seen = BTreeSet::from([from]);
        let mut queue = VecDeque::from([(from, None)]);
        while let Some((pos, first)) = queue.pop_front() {
            if first.is_some() && wanted(pos) {
                return first;
            }
            for dir in [face].into_iter().chain(Dir::ALL) {
                let next = pos.step(dir);
                if self.is_open(next) == Some(true) && seen.insert(next) {
                    queue.push_back((next, first.or(Some(dir))));
                }
            }
        }
        None
    }
}
