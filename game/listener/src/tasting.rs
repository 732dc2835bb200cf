//! The exam of the works: of two states of one instance, which sounds better?

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use cavern_bots::gesture;
use cavern_play::{Content, Input, Millis, Output, Play, Settings, Setup, Work};
use cavern_rules::Mulberry32;
use cavern_rules::works::{Deed, Move, Puzzle};
use cavern_sound::Banks;
use rayon::prelude::*;

use crate::ear::{Cochlea, Impression, Taste};
use crate::hearing::Hearing;
use crate::mix::Mix;

/// The instances that it learns from begin here. It is never examined on those.
const PRACTICE: u32 = 3_000_000_000;
/// The better state has more than the worse by this share of the best, at least.
const APART: f64 = 0.2;
const GOAL_PERCENT: f64 = 90.0;
/// The states of an instance that are tried for a pair, and the random moves in each at most.
const STATES: usize = 60;
const SLIPS: u32 = 14;
/// From one move to the next, and how long it listens to the answer to the last.
const MOVE: Millis = 400;
const LISTEN: Millis = 7000;

pub struct Tasting {
    pub banks: Arc<Banks>,
    pub settings: Settings,
    pub seeds: Range<u32>,
    /// How many instances it learns from.
    pub lessons: u32,
}

pub struct Verdict {
    pub work: Work,
    pub hearing: Hearing,
    pub pairs: usize,
    pub right: usize,
}

impl Verdict {
    pub fn percent(&self) -> f64 {
        100.0 * self.right as f64 / self.pairs.max(1) as f64
    }

    pub fn meets_goal(&self) -> bool {
        self.percent() >= GOAL_PERCENT
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (work, hearing, percent) = (self.work.id(), self.hearing.title(), self.percent());
        let goal = if self.meets_goal() { "met" } else { "missed" };
        write!(out, "{work:<10}{hearing:<19}{percent:>6.1}% of {:>3} pairs  {goal}", self.pairs)
    }
}

impl Tasting {
    pub fn examine(&self, work: Work, hearing: Hearing) -> Verdict {
        let hear = |seeds: Range<u32>| -> Vec<[Impression; 2]> {
            let pair =
                |seed| Some(pair(work, seed)?.map(|moves| self.hear(work, hearing, seed, &moves)));
            seeds.into_par_iter().filter_map(pair).collect()
        };
        let taste =
            Taste::learn(hear(PRACTICE..PRACTICE + self.lessons).iter().map(|it| it.each_ref()));
        let pairs = hear(self.seeds.clone());
        let right = pairs.iter().filter(|[better, worse]| taste.prefers(better, worse)).count();
        Verdict { work, hearing, pairs: pairs.len(), right }
    }

    /// The mix that answers the last of `moves`, with its music and ambience. The narrator is left
    /// out, who might give the answer away.
    fn hear(&self, work: Work, hearing: Hearing, seed: u32, moves: &[Move]) -> Impression {
        let settings = hearing.adjust(&self.settings);
        let mut mix = Mix::new(&self.banks, &settings);
        let setup = Setup { seed: Some(seed), settings, ..Setup::default() };
        let (mut play, mut now) = (Play::practise(setup, self.banks.durations(), work), 0);
        for made in moves {
            now += MOVE;
            play.input(now, Input::Gesture(gesture(*made)));
        }
        play.advance(now + LISTEN);
        let is_heard = |t: Millis, output: &Output| match output {
            Output::Music(_) | Output::Ambience(_) => true,
            Output::Sfx { .. } | Output::SfxFrom { .. } => t >= now,
            _ => false,
        };
        let mut outputs =
            play.drain().into_iter().filter(|it| is_heard(it.t, &it.output)).peekable();
        let mut cochlea = Cochlea::default();
        let spectra = (now..now + LISTEN).filter_map(|t| {
            while let Some(due) = outputs.next_if(|it| it.t <= t) {
                mix.apply(&due.output);
            }
            cochlea.hear(&mix.next_block())
        });
        Impression::of(spectra, hearing.ears())
    }
}

/// The moves to a better and to a worse state of one instance. Each is some of the solution, some
/// slips, and the tap that sounds it. At the gates both face the best gate, since a gift is told in
/// words.
fn pair(work: Work, seed: u32) -> Option<[Vec<Move>; 2]> {
    let (content, mut luck) = (Content::builtin(), Mulberry32::for_purpose(seed, b"pair"));
    let (rules, fresh) = (&content.works, Puzzle::practice(&content, work, seed));
    let solution = fresh.task.solution(rules);
    let mut state = || {
        let mut moves = solution[..luck.below(solution.len() as u32 + 1) as usize].to_vec();
        if work == Work::Gates {
            moves = [&[*solution.last()?], &vec![Move::Tap; moves.len()][..]].concat();
        } else {
            moves.extend((0..seed % SLIPS).filter_map(|_| luck.pick(&Move::BY_HAND)));
        }
        moves.push(Move::Tap);
        let mut puzzle = fresh.clone();
        let deeds = Vec::from_iter(moves.iter().map(|made| puzzle.act(rules, *made)));
        let is_sounded = matches!(deeds.last()?, Deed::Sounded | Deed::Placed | Deed::Removed);
        (is_sounded && !deeds.contains(&Deed::Finished)).then(|| (puzzle.score(rules), moves))
    };
    let states = Vec::from_iter((0..STATES).filter_map(|_| state()));
    let pairs = states.iter().flat_map(|better| states.iter().map(move |worse| (better, worse)));
    let is_apart = |better: u32, worse: u32| {
        f64::from(better) - f64::from(worse) >= APART * f64::from(fresh.best())
    };
    // Silence is too easy to tell, so the worse state earns something if any such is found.
    let pairs = pairs.filter(|(better, worse)| is_apart(better.0, worse.0));
    let (better, worse) = pairs.min_by_key(|(_, worse)| worse.0 == 0)?;
    Some([better.1.clone(), worse.1.clone()])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::banks;

    fn tasting() -> Tasting {
        let (banks, settings) = (Arc::new(banks::built_in()), Settings::default());
        Tasting { banks, settings, seeds: 0..16, lessons: 24 }
    }

    #[test]
    fn in_one_ear_a_better_state_of_each_work_sounds_better() {
        let tasting = tasting();
        for work in Work::ALL {
            let verdict = tasting.examine(*work, Hearing::OneEar);
            assert!(verdict.pairs >= 14 && verdict.percent() >= 80.0, "{verdict}");
        }
    }

    #[test]
    fn with_the_effects_off_nothing_tells_them_apart() {
        let mut tasting = Tasting { lessons: 8, seeds: 0..8, ..tasting() };
        tasting.settings.volumes.effects = 0;
        assert!(!tasting.examine(Work::Sigils, Hearing::OneEar).meets_goal());
    }
}
