//! Many runs by ear, summed up.

use std::sync::Arc;

use cavern_play::{Content, Durations, Gesture, Input, Millis, Mode, Play, Save, Setup};
use cavern_rules::Legacy;
use rayon::prelude::*;

use crate::bot::Bot;
use crate::heard::Heard;
use crate::plan::Plan;
use crate::skill::Skill;
use crate::trial::play_out;

/// What stays the same from one row of a report to the next.
pub struct Survey<'a> {
    pub content: Arc<Content>,
    pub seeds: std::ops::Range<u32>,
    pub durations: &'a (dyn Fn() -> Box<dyn Durations> + Sync),
}

/// Which game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venture {
    /// With this many legacies.
    Classic(usize),
    /// At this tier, with everything unlocked.
    Deep(u8, Plan),
}

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    pub runs: u32,
    pub wins: u32,
    /// Runs that neither won nor died.
    pub lost: u32,
    /// Deaths on each floor, from the first.
    pub deaths: [u32; 7],
    pub heard: Heard,
    time: Millis,
    winning_time: Millis,
}

impl Tally {
    pub fn win_percent(&self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.runs.max(1))
    }

    pub fn minutes_per_run(&self) -> f64 {
        self.time as f64 / 60_000.0 / f64::from(self.runs.max(1))
    }

    pub fn minutes_per_win(&self) -> Option<f64> {
        (self.wins > 0).then(|| self.winning_time as f64 / 60_000.0 / f64::from(self.wins))
    }

    fn plus(mut self, other: Tally) -> Tally {
        (self.runs, self.wins, self.lost) =
            (self.runs + other.runs, self.wins + other.wins, self.lost + other.lost);
        (self.time, self.winning_time) =
            (self.time + other.time, self.winning_time + other.winning_time);
        self.deaths.iter_mut().zip(other.deaths).for_each(|(total, deaths)| *total += deaths);
        self.heard.merge(other.heard);
        self
    }
}

impl Survey<'_> {
    pub fn tally(&self, skill: Skill, venture: Venture) -> Tally {
        let runs = self.seeds.clone().into_par_iter().map(|seed| self.run(skill, venture, seed));
        runs.reduce(Tally::default, Tally::plus)
    }

    fn run(&self, skill: Skill, venture: Venture, seed: u32) -> Tally {
        let mut save = Save::default();
        let (mode, tier, plan) = match venture {
            Venture::Classic(legacies) => {
                save.meta.unlocks = Legacy::ALL.iter().copied().take(legacies).collect();
                save.meta.gold =
                    save.meta.unlocks.last().map_or(0, |last| self.content.legacies[last]);
                (Mode::Classic, None, Plan::Synergy)
            }
            Venture::Deep(tier, plan) => {
                save.meta.gold = self.content.deep.unlocks.last().map_or(0, |last| last.gold);
                (Mode::Deep, Some(tier), plan)
            }
        };
        let content = self.content.clone();
        let setup = Setup {
            seed: Some(seed),
            skip_tutorial: true,
            mode: Some(mode),
            tier,
            save,
            content,
            ..Setup::default()
        };
        let mut bot = Bot::new(skill, seed).with_plan(plan, self.content.clone());
        let mut tally = Tally { runs: 1, ..Tally::default() };
        let trial = play_out(&mut Play::new(setup, (self.durations)()), &mut bot, 0, |timed| {
            tally.heard.note(timed)
        });
        tally.time = trial.length;
        match (trial.won, trial.is_lost) {
            (true, _) => (tally.wins, tally.winning_time) = (1, trial.length),
            (_, true) => tally.lost = 1,
            _ => tally.deaths[usize::from(trial.floor).clamp(1, 7) - 1] = 1,
        }
        tally
    }

    /// What one new player hears: the tutorial, then a run at each of these skills in turn.
    pub fn career(&self, mode: Mode, skills: &[Skill]) -> (Heard, Save) {
        let setup = Setup {
            entropy: self.seeds.start,
            mode: Some(mode),
            content: self.content.clone(),
            ..Setup::default()
        };
        let (mut play, mut heard, mut now) =
            (Play::new(setup, (self.durations)()), Heard::default(), 0);
        for (skill, seed) in skills.iter().zip(self.seeds.start..=u32::MAX) {
            let mut bot = Bot::new(*skill, seed).with_plan(Plan::Synergy, self.content.clone());
            play_out(&mut play, &mut bot, now, |timed| {
                heard.note(timed);
                now = timed.t;
            });
            play.input(now, Input::Gesture(Gesture::Tap));
        }
        (heard, play.save())
    }
}
