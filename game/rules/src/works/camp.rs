//! The calm camp between runs: which works have arrived, the loom and the workshop, and what they
//! have made.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::craft::{Deed, Move};
use super::in_run::Harvest;
use super::loom::Loom;
use super::puzzle::{Puzzle, Task};
use super::workshop::Workshop;
use crate::content::{Arrival, WorkRules};
use crate::ids::{Provision, Stuff, Work};
use crate::origin::Outfit;

/// Drops that are on their way to a station.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Parcel {
    to: Provision,
    drops: u32,
    /// The runs that are still to set out before it arrives.
    delay: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct Camp {
    /// The finished runs of the Deep that have come home to it.
    pub runs: u32,
    /// How often each work has been finished by hand.
    pub finished: BTreeMap<Work, u32>,
    /// Taken from the first run, and kept.
    seed: u32,
    /// Of the last run that carved, and of the last run.
    carving: u32,
    stability: u8,
    /// Threads, sand and the power of sigils.
    stock: BTreeMap<Stuff, u32>,
    /// The source whose burst the next harvest pays for.
    debtor: Option<Stuff>,
    loom: Option<Puzzle>,
    workshop: Option<Puzzle>,
    parcels: Vec<Parcel>,
    /// The drops that each station has toward its next provision.
    tanks: BTreeMap<Provision, u32>,
    /// Whether a run has set out since one last came home.
    is_away: bool,
    /// The works here that have been finished by hand since a run last came home.
    visited: BTreeSet<Work>,
}

impl Camp {
    /// The works that have arrived, in that order.
    pub fn open(&self, rules: &WorkRules) -> Vec<Work> {
        rules.arrivals.iter().filter(|it| it.runs <= self.runs).map(|it| it.work).collect()
    }

    pub fn next_arrival<'a>(&self, rules: &'a WorkRules) -> Option<&'a Arrival> {
        rules.arrivals.iter().find(|it| it.runs > self.runs)
    }

    pub fn times_finished(&self, work: Work) -> u32 {
        self.finished.get(&work).copied().unwrap_or(0)
    }

    /// Counts a work that has been finished by hand, and returns how often it now has been. The
    /// loom and the workshop count once between two runs, and after that give `None`.
    pub fn count(&mut self, work: Work) -> Option<u32> {
        if self.puzzle(work).is_some() && !self.visited.insert(work) {
            return None;
        }
        let times = self.finished.entry(work).or_default();
        *times = times.saturating_add(1);
        Some(*times)
    }

    /// Whether the pipes have flowed for a run that has not come home.
    pub fn is_away(&self) -> bool {
        self.is_away
    }

    pub fn stock(&self, stuff: Stuff) -> u32 {
        self.stock.get(&stuff).copied().unwrap_or(0)
    }

    /// The loom or the workshop, once [`Camp::set_up`] has made it.
    pub fn puzzle(&self, work: Work) -> Option<&Puzzle> {
        self.loom.iter().chain(&self.workshop).find(|puzzle| puzzle.work() == work)
    }

    /// Makes the loom and the workshop, if they have arrived and are not there.
    pub fn set_up(&mut self, rules: &WorkRules) {
        let open = self.open(rules);
        if open.contains(&Work::Loom) && self.loom.is_none() {
            let loom = Loom::drawn(rules, self.seed, self.runs, self.carving, self.stability);
            self.loom = Some(Puzzle::new(rules, Task::Loom(loom)));
        }
        if open.contains(&Work::Workshop) && self.workshop.is_none() {
            let drops = |stuff| (self.stock(stuff) / rules.workshop.per_drop[&stuff]).min(99) as u8;
            let stock = [Stuff::Threads, Stuff::Sand, Stuff::Sigils].map(drops);
            let mut workshop = Workshop::drawn(rules, self.seed, self.runs, stock);
            let coming = self.parcels.iter().map(|parcel| (&parcel.to, &parcel.drops));
            for (station, drops) in self.tanks.iter().chain(coming) {
                let held = &mut workshop.held[*station as usize];
                *held = held.saturating_add(*drops);
            }
            self.workshop = Some(Puzzle::new(rules, Task::Workshop(workshop)));
        }
    }

    /// A move at the loom or in the workshop.
    pub fn act(&mut self, rules: &WorkRules, work: Work, made: Move) -> Deed {
        let mut puzzles = self.loom.iter_mut().chain(&mut self.workshop);
        puzzles.find(|it| it.work() == work).map_or(Deed::Refused, |it| it.act(rules, made))
    }

    /// What a new run sets out with. The pipes flow once for each run that has come home, so a run
    /// that is given up gains nothing.
    pub fn set_out(&mut self, rules: &WorkRules) -> Outfit {
        let mut provisions = Vec::new();
        if self.runs > 0 && !std::mem::replace(&mut self.is_away, true) {
            self.flow(rules);
            for parcel in self.parcels.extract_if(.., |parcel| parcel.delay == 0) {
                let tank = self.tanks.entry(parcel.to).or_default();
                *tank = tank.saturating_add(parcel.drops);
            }
            self.parcels.iter_mut().for_each(|parcel| parcel.delay -= 1);
            for (provision, tank) in &mut self.tanks {
                let price = rules.workshop.stations[provision].price;
                if *tank >= price {
                    *tank = (*tank - price).min(price);
                    provisions.push(*provision);
                }
            }
        }
        Outfit { open: self.open(rules), provisions, is_shared: false }
    }

    fn flow(&mut self, rules: &WorkRules) {
        let Some(puzzle @ Puzzle { task: Task::Workshop(workshop), .. }) = &self.workshop else {
            return;
        };
        for (pipe, flow) in workshop.pipes.iter().zip(workshop.flows(rules)) {
            let Some(to) = pipe.to.filter(|_| flow.arrived > 0) else { continue };
            let drops = puzzle.earned(rules, 2 * u32::from(flow.arrived)).div_ceil(2);
            self.parcels.push(Parcel { to, drops, delay: pipe.delay });
            let drawn = u32::from(flow.drawn) * rules.workshop.per_drop[&pipe.stuff];
            let drawn = if workshop.burst == Some(pipe.stuff) { drawn / 2 } else { drawn };
            let stock = self.stock.entry(pipe.stuff).or_default();
            *stock = stock.saturating_sub(drawn);
        }
        self.debtor = workshop.burst;
    }

    /// Takes in a finished run of this seed. The loom weaves once for it.
    pub fn come_home(&mut self, rules: &WorkRules, seed: u32, harvest: Harvest) {
        let (data, threads) = (&rules.workshop, self.loom.as_ref().map_or(0, |it| it.score(rules)));
        let debtor = self.debtor.take();
        let yields = [threads, harvest.sand, harvest.sigils];
        for (stuff, amount) in Stuff::ALL.iter().zip(yields) {
            let in_drops = |drops: u8| u32::from(drops) * data.per_drop[stuff];
            let debt = if debtor == Some(*stuff) { in_drops(data.debt) } else { 0 };
            let stock = self.stock(*stuff).saturating_add(amount).saturating_sub(debt);
            self.stock.insert(*stuff, stock.min(in_drops(data.most_stock)));
        }
        if self.runs == 0 {
            self.seed = seed;
        }
        if harvest.carving != 0 {
            self.carving = harvest.carving;
        }
        (self.runs, self.stability) = (self.runs.saturating_add(1), harvest.stability);
        (self.is_away, self.visited) = Default::default();
        self.renew(rules);
    }

    /// Makes both works anew. A layout that was made by hand stays, once that aid is earned.
    fn renew(&mut self, rules: &WorkRules) {
        let old = [self.loom.take(), self.workshop.take()].into_iter().flatten();
        let is_kept =
            |it: &Puzzle| !it.is_auto() && self.times_finished(it.work()) >= rules.aids.kept;
        let kept = Vec::from_iter(old.filter(is_kept));
        self.set_up(rules);
        for new in self.loom.iter_mut().chain(&mut self.workshop) {
            for old in &kept {
                match (&old.task, &mut new.task) {
                    (Task::Loom(old), Task::Loom(new)) if old.size == new.size => {
                        new.pieces = old.pieces.iter().copied().take(new.spare()).collect();
                    }
                    (Task::Workshop(old), Task::Workshop(new)) => {
                        new.pipes.iter_mut().zip(&old.pipes).for_each(|(new, old)| new.to = old.to);
                    }
                    _ => {}
                }
            }
        }
    }

    /// Drops a loom or a workshop that an edited save has made unplayable. It is made anew.
    pub fn mend(&mut self) {
        self.loom.take_if(|it| it.work() != Work::Loom || !it.is_whole());
        self.workshop.take_if(|it| it.work() != Work::Workshop || !it.is_whole());
    }
}
