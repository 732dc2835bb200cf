//! The workshop: lead a few pipes from what the works have yielded to the stations that make
//! provisions of it.

use serde::{Deserialize, Serialize};

use super::craft::{ATTEMPTS, Craft, Deed, Move, whole};
use crate::content::{Content, WorkRules};
use crate::geometry::Side;
use crate::ids::{Provision, Stuff};
use crate::rng::Mulberry32;

const MOST_PIPES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Pipe {
    pub stuff: Stuff,
    /// `None` while it is shut.
    pub to: Option<Provision>,
    /// In runs.
    pub delay: u8,
    capacity: u8,
    loss: u8,
}

impl Pipe {
    /// A shut pipe.
    pub fn new(stuff: Stuff, capacity: u8, delay: u8, loss: u8) -> Pipe {
        Pipe { stuff, to: None, delay, capacity, loss }
    }
}

/// What keeps more from arriving through a pipe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Neck {
    Shut,
    /// It is full, or does not take this stuff.
    Station,
    Pipe,
    Source,
}

/// What one pipe carries, in drops.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flow {
    pub arrived: u8,
    /// What its station turns away.
    pub blocked: u8,
    pub neck: Neck,
    /// What its neck holds back.
    held_back: u8,
    /// What it takes from its source.
    pub(super) drawn: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Workshop {
    pub pipes: Vec<Pipe>,
    /// The pipe in hand.
    pub chosen: usize,
    /// The source that gives twice as much, through pipes twice as wide.
    pub burst: Option<Stuff>,
    /// Drops at each source, in the order of [`Stuff::ALL`].
    stock: [u8; 3],
    /// What each station takes, in the order of [`Provision::ALL`].
    rooms: [u8; 4],
    /// What each has already toward its next provision, or on the way to it.
    pub(super) held: [u32; 4],
}

impl Workshop {
    /// With four pipes at most.
    pub fn new(mut pipes: Vec<Pipe>, stock: [u8; 3], rooms: [u8; 4]) -> Workshop {
        pipes.truncate(MOST_PIPES);
        Workshop { pipes, chosen: 0, burst: None, stock, rooms, held: [0; 4] }
    }

    pub(super) fn lesson() -> Workshop {
        let pipes = vec![Pipe::new(Stuff::Sigils, 3, 0, 0), Pipe::new(Stuff::Sand, 2, 1, 0)];
        Workshop::new(pipes, [0, 2, 3], [2, 3, 0, 0])
    }

    pub(super) fn practice(rules: &Content, seed: u32) -> Workshop {
        let mut rng = Mulberry32::for_purpose(seed, b"shop");
        let most = u32::from(rules.works.workshop.most_stock);
        let stock = [(); 3].map(|()| rng.between([most.div_ceil(4), most]) as u8);
        Workshop::drawn(&rules.works, seed, 0, stock)
    }

    /// The pipes follow from the seed alone, and the stations' room from the count of `runs` too.
    pub(super) fn drawn(rules: &WorkRules, seed: u32, runs: u32, stock: [u8; 3]) -> Workshop {
        let (data, mut rng) = (&rules.workshop, Mulberry32::for_purpose(seed, b"pipe"));
        let sources = [Stuff::ALL, rng.pick(Stuff::ALL).as_slice()].concat();
        let pipe = |stuff| {
            let [capacity, delay, loss] =
                [data.capacity, data.delay, data.loss].map(|range| rng.between(range) as u8);
            Pipe::new(stuff, capacity, delay, loss)
        };
        let pipes = Vec::from_iter(sources.into_iter().map(pipe));
        let mut rng = Mulberry32::for_purpose(seed.wrapping_add(runs), b"room");
        let mut draw = || {
            Workshop::new(
                pipes.clone(),
                stock,
                [(); 4].map(|()| rng.pick(&data.rooms).unwrap_or(0)),
            )
        };
        let is_worthy = |it: &Workshop| it.search(rules).score(rules) > 0;
        (0..ATTEMPTS).map(|_| draw()).find(is_worthy).unwrap_or_else(draw)
    }

    /// For each pipe. An earlier one is served first, at its source and at its station.
    pub fn flows(&self, rules: &WorkRules) -> Vec<Flow> {
        let doubled =
            |stuff, drops: u8| drops.saturating_mul(1 + u8::from(self.burst == Some(stuff)));
        let mut stock =
            Vec::from_iter(Stuff::ALL.iter().map(|it| doubled(*it, self.stock[*it as usize])));
        let mut rooms = self.rooms;
        let flow = |pipe: &Pipe| {
            let (source, capacity) =
                (&mut stock[pipe.stuff as usize], doubled(pipe.stuff, pipe.capacity));
            let sent = capacity.min(*source);
            let carried = sent.saturating_sub(pipe.loss);
            let Some(station) = pipe.to else {
                return Flow {
                    arrived: 0,
                    blocked: 0,
                    neck: Neck::Shut,
                    held_back: carried,
                    drawn: 0,
                };
            };
            let takes = rules.workshop.stations[&station].takes.contains(&pipe.stuff);
            let room = &mut rooms[station as usize];
            let arrived = if takes { carried.min(*room) } else { 0 };
            let (neck, held_back) = match carried - arrived {
                0 if *source > sent => (Neck::Pipe, (*source - sent).min(*room - arrived)),
                0 => (Neck::Source, (capacity - sent).min(*room - arrived)),
                blocked => (Neck::Station, blocked),
            };
            let drawn = if arrived > 0 { arrived + pipe.loss } else { 0 };
            (*room, *source) = (*room - arrived, *source - drawn);
            Flow { arrived, blocked: carried - arrived, neck, held_back, drawn }
        };
        self.pipes.iter().map(flow).collect()
    }

    /// The drops that a station will still lack for a provision, once these pipes have delivered.
    pub fn lacks(&self, rules: &WorkRules, station: Provision) -> u32 {
        let flows =
            self.pipes.iter().zip(self.flows(rules)).filter(|(pipe, _)| pipe.to == Some(station));
        let coming: u32 = flows.map(|(_, flow)| u32::from(flow.arrived)).sum();
        let price = rules.workshop.stations[&station].price;
        price.saturating_sub(coming).saturating_sub(self.held[station as usize])
    }

    /// The pipe whose neck holds back most.
    pub fn bottleneck(&self, rules: &WorkRules) -> (usize, Neck) {
        let flows = self.flows(rules).into_iter().enumerate().rev();
        let worst = flows.max_by_key(|(_, flow)| flow.held_back);
        worst.map_or((0, Neck::Shut), |(at, flow)| (at, flow.neck))
    }

    /// Tries every station for every pipe, with every burst. The plainest of the best comes first.
    fn search(&self, rules: &WorkRules) -> Workshop {
        let ends =
            Vec::from_iter([None].into_iter().chain(Provision::ALL.iter().copied().map(Some)));
        let bursts = [None].into_iter().chain(self.pipes.iter().map(|pipe| Some(pipe.stuff)));
        let (mut trial, mut best) = (self.clone(), (0, self.clone()));
        for burst in bursts {
            trial.burst = burst;
            for mut number in 0..ends.len().pow(self.pipes.len() as u32) {
                for pipe in &mut trial.pipes {
                    (pipe.to, number) = (ends[number % ends.len()], number / ends.len());
                }
                let score = trial.score(rules);
                if score > best.0 {
                    best = (score, trial.clone());
                }
            }
        }
        best.1
    }
}

impl Craft for Workshop {
    fn tap(&mut self, _: &WorkRules) -> Deed {
        Deed::Sounded
    }

    fn swipe(&mut self, _: &WorkRules, side: Side) -> Deed {
        let pipe = &mut self.pipes[self.chosen];
        match side {
            Side::Left => {
                self.chosen = (self.chosen + 1) % self.pipes.len();
                Deed::Moved
            }
            Side::Right => {
                pipe.to = Provision::ALL.get(pipe.to.map_or(0, |to| to as usize + 1)).copied();
                if pipe.to.is_some() { Deed::Placed } else { Deed::Removed }
            }
            Side::Front => {
                self.burst = Some(pipe.stuff).filter(|stuff| self.burst != Some(*stuff));
                Deed::Boosted
            }
            Side::Behind => Deed::Leaving,
        }
    }

    fn score(&self, rules: &WorkRules) -> u32 {
        let data = &rules.workshop;
        let worth = |(pipe, flow): (&Pipe, Flow)| {
            (0..pipe.delay).fold(f64::from(flow.arrived), |drops, _| drops * data.patience)
        };
        let drops: f64 = self.pipes.iter().zip(self.flows(rules)).map(worth).sum();
        whole(data.per_arrival * (drops - self.burst.map_or(0.0, |_| data.debt.into())))
    }

    fn clear(&mut self) {
        self.burst = None;
        self.pipes.iter_mut().for_each(|pipe| pipe.to = None);
    }

    fn solve(&self, rules: &WorkRules) -> Vec<Move> {
        let (wanted, mut hand, mut moves) = (self.search(rules), self.clone(), Vec::new());
        while (&hand.pipes, hand.burst) != (&wanted.pipes, wanted.burst) {
            let pipe = hand.pipes[hand.chosen];
            let side = match pipe == wanted.pipes[hand.chosen] {
                false => Side::Right,
                true if hand.burst.is_none() && wanted.burst == Some(pipe.stuff) => Side::Front,
                true => Side::Left,
            };
            hand.swipe(rules, side);
            moves.push(Move::Swipe(side));
        }
        moves
    }

    fn is_whole(&self) -> bool {
        self.chosen < self.pipes.len() && self.pipes.len() <= MOST_PIPES
    }
}
