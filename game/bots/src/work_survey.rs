//! Many instances of one work, played by ear and without listening.

use cavern_play::{Input, Millis, Output, Play, Save, Setup};
use cavern_rules::works::Puzzle;
use cavern_rules::{Mulberry32, Work};
use rayon::prelude::*;

use crate::skill::Skill;
use crate::survey::Survey;
use crate::tally::percentile;
use crate::works::{Worker, random_share, recipe_share};

/// A bot that has not finished by then is stuck.
const TIME_LIMIT: Millis = 20 * 60 * 1000;

/// Each score is the mean share of the instances' bests, in percent.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct WorkTally {
    /// The lowest and the highest of the instances' bests.
    pub bests: [u32; 2],
    pub expert: f64,
    pub average: f64,
    pub random: f64,
    pub recipe: f64,
    /// The average bot's time: its 5th percentile, its median and its 95th.
    pub seconds: [f64; 3],
}

impl Survey<'_> {
    /// The practice instance of each seed.
    pub fn tally_work(&self, work: Work) -> WorkTally {
        // The rules are told only once, so every instance is played by someone who has heard them.
        let mut veteran = self.practice(work, u32::MAX, Save::default());
        self.work_out(&mut veteran, Skill::Expert, 0);
        let [(expert, _), (average, times)] = [Skill::Expert, Skill::Average].map(|skill| {
            let save = veteran.save();
            let play = |seed| {
                let mut play = self.practice(work, seed, save.clone());
                let time = self.work_out(&mut play, skill, seed);
                let done = play.state().work.expect("a practice stays open when it is over");
                (f64::from(done.score) / f64::from(done.best.max(1)), time)
            };
            let (shares, times): (Vec<f64>, Vec<Millis>) =
                self.seeds.clone().into_par_iter().map(play).unzip();
            (100.0 * shares.iter().sum::<f64>() / shares.len() as f64, times)
        });
        let (rules, seeds) = (&self.content.works, self.seeds.clone());
        let puzzles = Vec::from_iter(seeds.map(|seed| Puzzle::practice(&self.content, work, seed)));
        let bests = || puzzles.iter().map(Puzzle::best);
        let (random, recipe) =
            rayon::join(|| random_share(rules, &puzzles), || recipe_share(rules, &puzzles));
        WorkTally {
            bests: [bests().min(), bests().max()].map(Option::unwrap_or_default),
            expert,
            average,
            random: 100.0 * random,
            recipe: 100.0 * recipe,
            seconds: [5, 50, 95].map(|percent| percentile(&times, percent).unwrap_or_default()),
        }
    }

    /// The game as `--work` opens it.
    fn practice(&self, work: Work, seed: u32, save: Save) -> Play {
        let setup =
            Setup { seed: Some(seed), save, content: self.content.clone(), ..Setup::default() };
        Play::practise(setup, (self.durations)(), work)
    }

    /// Lets a bot do the work that `play` has just opened at. Returns the time of its last move.
    fn work_out(&self, play: &mut Play, skill: Skill, seed: u32) -> Millis {
        let (mut worker, mut luck, mut now) =
            (None::<Worker>, Mulberry32::for_purpose(seed, b"hand"), 0);
        while now < TIME_LIMIT {
            for timed in play.drain() {
                match (&mut worker, &timed.output) {
                    (Some(worker), _) => worker.hear(&timed),
                    (None, Output::Speak(line)) => worker = Worker::hearing(*line, Some(skill)),
                    _ => {}
                }
            }
            if worker.as_ref().is_some_and(Worker::is_done) {
                break;
            }
            let due = play.next_deadline().unwrap_or(TIME_LIMIT);
            now = now.max(due.min(worker.as_ref().map_or(due, Worker::wake)));
            match worker.as_mut().filter(|_| now < due) {
                Some(worker) => {
                    let gesture = worker.act(now, &self.content.works, &mut luck);
                    play.input(now, Input::Gesture(gesture));
                }
                None => play.advance(now),
            }
        }
        now
    }
}
