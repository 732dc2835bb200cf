//! What many runs add up to.

use std::collections::BTreeMap;

use cavern_play::Millis;

use crate::heard::Heard;
use crate::pace::Pace;
use crate::trial::Trial;

#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Tally {
    pub runs: u32,
    pub wins: u32,
    /// Runs that neither won nor died.
    pub lost: u32,
    /// Deaths on each floor, from the first.
    pub deaths: [u32; 7],
    /// Deaths by the name of the monster.
    pub killers: BTreeMap<String, u32>,
    pub heard: Heard,
    time: Millis,
    winning_time: Millis,
    longest: Millis,
    /// The longest of each run.
    lulls: Vec<Millis>,
    /// Of the runs that were won: each fight with the king, and all their cave events.
    kings: Vec<Millis>,
    events: u32,
}

impl Tally {
    pub(crate) fn of(trial: &Trial, pace: &Pace, heard: Heard) -> Tally {
        let lulls = vec![pace.longest_lull];
        let mut tally = Tally { runs: 1, time: trial.length, lulls, heard, ..Tally::default() };
        tally.longest = trial.length;
        if trial.won {
            (tally.wins, tally.winning_time) = (1, trial.length);
            (tally.kings, tally.events) = (vec![pace.last_fight], pace.events);
        } else if trial.is_lost {
            tally.lost = 1;
        } else {
            tally.deaths[usize::from(trial.floor).clamp(1, 7) - 1] = 1;
            let killer = pace.last_foe.and_then(|line| line.id().strip_prefix("btl_start_"));
            tally.killers.extend(killer.map(|name| (name.to_owned(), 1)));
        }
        tally
    }

    /// In this share of the runs, no stretch without a find, a fight or a choice was longer.
    pub fn lull_seconds(&self, percent: usize) -> Option<f64> {
        percentile(&self.lulls, percent)
    }

    /// This share of the victories over the king took no longer.
    pub fn king_seconds(&self, percent: usize) -> Option<f64> {
        percentile(&self.kings, percent)
    }

    pub fn events_per_win(&self) -> Option<f64> {
        (self.wins > 0).then(|| f64::from(self.events) / f64::from(self.wins))
    }

    pub fn win_percent(&self) -> f64 {
        100.0 * f64::from(self.wins) / f64::from(self.runs.max(1))
    }

    pub fn minutes_per_run(&self) -> f64 {
        self.time as f64 / 60_000.0 / f64::from(self.runs.max(1))
    }

    pub fn longest_minutes(&self) -> f64 {
        self.longest as f64 / 60_000.0
    }

    pub fn minutes_per_win(&self) -> Option<f64> {
        (self.wins > 0).then(|| self.winning_time as f64 / 60_000.0 / f64::from(self.wins))
    }

    pub(crate) fn plus(mut self, other: Tally) -> Tally {
        (self.runs, self.wins, self.lost) =
            (self.runs + other.runs, self.wins + other.wins, self.lost + other.lost);
        (self.time, self.winning_time) =
            (self.time + other.time, self.winning_time + other.winning_time);
        self.deaths.iter_mut().zip(other.deaths).for_each(|(total, deaths)| *total += deaths);
        other
            .killers
            .into_iter()
            .for_each(|(name, deaths)| *self.killers.entry(name).or_default() += deaths);
        self.lulls.extend(other.lulls);
        self.kings.extend(other.kings);
        self.events += other.events;
        self.longest = self.longest.max(other.longest);
        self.heard.merge(other.heard);
        self
    }
}

/// The least of `times` that this share of them do not exceed, in seconds.
pub(crate) fn percentile(times: &[Millis], percent: usize) -> Option<f64> {
    let mut times = times.to_vec();
    times.sort_unstable();
    let place = (times.len() * percent).div_ceil(100).checked_sub(1)?;
    Some(*times.get(place)? as f64 / 1000.0)
}
