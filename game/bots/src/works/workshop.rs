//! Tries each pipe alone at each station, and then plans them together.

use cavern_rules::content::WorkRules;
use cavern_rules::works::{Move, Pipe, Task, Workshop};
use cavern_rules::{Provision, Side, Stuff};
use cues::{Line, Sfx};

use super::ear::Ear;
use super::planner::{Decision, Planner};

const PIPES: usize = 4;
/// A drop is lower by this for each run of delay.
const LOWER: f32 = 0.75;
/// How much more a station is guessed to take, if it has never been heard to be full.
const UNTRIED_ROOM: u8 = 2;

/// One pipe, and what arrived and was blocked at each station that it has been led to.
struct Trial {
    stuff: Stuff,
    delay: u8,
    drops: Vec<(u8, u8)>,
}

#[derive(Default)]
pub(super) struct Fitter(Vec<Trial>);

impl Fitter {
    fn plan(&self, rules: &WorkRules) -> Vec<Move> {
        let carried = |trial: &Trial| {
            let whole = trial.drops.iter().find(|(_, blocked)| *blocked == 0);
            whole.or(trial.drops.iter().max()).map_or(0, |(arrived, blocked)| arrived + blocked)
        };
        let pipes = self.0.iter().map(|it| Pipe::new(it.stuff, carried(it), it.delay, 0));
        // Two pipes of one source were never tried together, and may not both run full.
        let stock = [Stuff::Threads, Stuff::Sand, Stuff::Sigils].map(|stuff| {
            let flows = || self.0.iter().filter(|it| it.stuff == stuff).map(carried);
            (flows().sum::<u8>() + flows().max().unwrap_or(0)).div_ceil(2)
        });
        let rooms = std::array::from_fn(|station| {
            let tried = || self.0.iter().map(|it| it.drops[station]).filter(|it| it.0 > 0);
            let is_full = tried().any(|(_, blocked)| blocked > 0);
            tried().map(|it| it.0 + if is_full { 0 } else { UNTRIED_ROOM }).max().unwrap_or(0)
        });
        let mut workshop = Workshop::new(pipes.collect(), stock, rooms);
        workshop.chosen = PIPES - 1;
        Task::Workshop(workshop).solution(rules)
    }
}

impl Planner for Fitter {
    fn decide(&mut self, ear: &Ear, rules: &WorkRules) -> Decision {
        if let Some(stuff) = ear.which(&[Line::PipeThreads, Line::PipeSand, Line::PipeSigils]) {
            self.0.push(Trial { stuff: Stuff::ALL[stuff], delay: 0, drops: Vec::new() });
        } else if let Some(trial) =
            self.0.last_mut().filter(|it| it.drops.len() < Provision::ALL.len())
        {
            let (drops, hiss) = (ear.notes(&[Sfx::PipeDrop]), ear.notes(&[Sfx::PipeHiss]));
            trial.delay = drops.first().map_or(trial.delay, |it| it.rate.log(LOWER).round() as u8);
            let blocked =
                hiss.first().map_or(0, |it| (10.0 * it.gain - 3.0).round().max(1.0) as u8);
            trial.drops.push((drops.len() as u8, blocked));
        } else if self.0.len() < PIPES {
            return Decision::Try(Move::Swipe(Side::Left));
        } else {
            return Decision::Play([self.plan(rules), vec![Move::Tap]].concat());
        }
        Decision::Try(Move::Swipe(Side::Right))
    }
}
