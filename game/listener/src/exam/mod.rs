//! Teaches the listener, lets it play, and sets it beside the bot that reads names.

use std::ops::Range;
use std::sync::Arc;

use cavern_bots::{Bot, Habits, Plan, Skill, Survey, Venture, Works, play_out};
use cavern_play::{Content, Locale, Millis, Mode, Play, Settings, Timed, Voice};
use cavern_sound::Banks;
use rayon::prelude::*;

use crate::babble::{Babble, loudness};
use crate::ear::{BANDS, Cochlea, Cue, Lesson, Listener, Memory, Spectrum};
use crate::hearing::Hearing;
use crate::lessons::{self, Experience};
use crate::marks::Marks;
use crate::mix::{Block, Mix};
use crate::outing::Outing;
use crate::report::{Report, Row, Sat};

/// The runs that the listener learns from. It is never examined on these.
const PRACTICE: Range<u32> = u32::MAX - 40..u32::MAX;
/// How much of one of those it hears, to learn the din and to set the babble's level.
const SAMPLE: Millis = 90_000;
const BABBLE_UNDER_MIX: f64 = 10.0;

pub struct Exam {
    pub banks: Arc<Banks>,
    /// The player's own. Each way of listening sets its own on top.
    pub settings: Settings,
    pub hearings: Vec<Hearing>,
    pub modes: Vec<Mode>,
    pub works: Works,
    /// The narrators take these in turn.
    pub seeds: Range<u32>,
    /// A run that has not been won by then is lost.
    pub limit: Millis,
}

impl Exam {
    /// The whole exam: every way of listening, and 20 seeds of each mode.
    pub fn new(banks: Banks) -> Exam {
        Exam {
            banks: Arc::new(banks),
            settings: Settings::default(),
            hearings: Hearing::ALL.to_vec(),
            modes: vec![Mode::Classic, Mode::Deep],
            works: Works::Unmet,
            seeds: 0..20,
            limit: 30 * 60_000,
        }
    }

    pub fn run(&self) -> Report {
        let narrators =
            Locale::ALL.iter().flat_map(|it| Voice::ALL.iter().map(|voice| (*it, *voice)));
        let narrators: Vec<_> = narrators.collect();
        let effects = self.learn_effects();
        let mut rows: Vec<Row> = self
            .hearings
            .iter()
            .map(|hearing| Row { hearing: *hearing, runs: Vec::new() })
            .collect();
        for (turn, (locale, voice)) in narrators.iter().enumerate() {
            let is_theirs = |seed: &u32| *seed as usize % narrators.len() == turn;
            let seeds: Vec<u32> = self.seeds.clone().filter(is_theirs).collect();
            if seeds.is_empty() {
                continue;
            }
            let mut settings = self.settings.clone();
            (settings.locale, settings.voice) = (Some(*locale), *voice);
            let lines = lessons::lines(&self.banks, &settings);
            rows.par_iter_mut().zip(&effects).for_each(|(row, effects)| {
                self.sit(row, &row.hearing.adjust(&settings), effects.iter().chain(&lines), &seeds);
            });
        }
        Report { rows }
    }

    /// For each way of listening. Those with the same settings have the same lessons.
    fn learn_effects(&self) -> Vec<Arc<Vec<Lesson>>> {
        let mut learned: Vec<(Settings, Arc<Vec<Lesson>>)> = Vec::new();
        for settings in self.hearings.iter().map(|hearing| hearing.adjust(&self.settings)) {
            let known = learned.iter().find(|(other, _)| *other == settings);
            let lessons =
                known.map_or_else(|| Arc::new(self.practise(&settings)), |it| it.1.clone());
            learned.push((settings, lessons));
        }
        learned.into_iter().map(|(_, lessons)| lessons).collect()
    }

    fn practise(&self, settings: &Settings) -> Vec<Lesson> {
        let mut experience = Experience::default();
        for (seed, mode) in
            PRACTICE.zip([Mode::Deep, Mode::Deep, Mode::Classic].into_iter().cycle())
        {
            let (mut play, mut bot) = self.start(mode, seed, settings);
            play_out(&mut play, &mut bot, 0, |timed| experience.note(timed));
        }
        experience.effects(&self.banks, settings)
    }

    /// Plays `seeds` in each mode, with one narrator and one way of listening.
    fn sit<'a>(
        &self,
        row: &mut Row,
        settings: &Settings,
        lessons: impl Iterator<Item = &'a Lesson>,
        seeds: &[u32],
    ) {
        let (locale, mut sample) = (settings.locale.unwrap_or_default(), self.sample(settings));
        let babble = (row.hearing == Hearing::Babble).then(|| {
            let lufs = loudness(sample.as_flattened()) - BABBLE_UNDER_MIX;
            let babble = Babble::new(&self.banks, locale, lufs);
            sample.iter_mut().zip(0..).for_each(|(block, now)| babble.add_to(block, now));
            babble
        });
        let memory = Memory::new(lessons, row.hearing.ears(), &din(&sample));
        let same = |a: Cue, b: Cue| match (a, b) {
            (Cue::Line(a), Cue::Line(b)) => {
                self.banks.caption(locale, a) == self.banks.caption(locale, b)
            }
            _ => a == b,
        };
        let runs: Vec<_> =
            seeds.iter().flat_map(|seed| self.modes.iter().map(|it| (*it, *seed))).collect();
        let results = runs.into_par_iter().map(|(mode, seed)| {
            let (mut play, mut bot) = self.start(mode, seed, settings);
            let by_name = play_out(&mut play, &mut bot, 0, |_| {});
            let (play, bot) = self.start(mode, seed, settings);
            let (mix, listener) = (Mix::new(&self.banks, settings), Listener::new(&memory));
            let outing = Outing { play, mix, babble: babble.as_ref(), listener, bot };
            let record = outing.play_out(self.limit);
            let by_name = by_name.won && by_name.length < self.limit;
            Sat { mode, seed, by_ear: record.won, by_name, marks: Marks::of(&record, same) }
        });
        row.runs.par_extend(results);
    }

    /// The start of a practice run, as the bot that reads names plays it.
    fn sample(&self, settings: &Settings) -> Vec<Block> {
        let (mut play, mut bot) = self.start(Mode::Deep, PRACTICE.start, settings);
        let (mut mix, mut blocks) = (Mix::new(&self.banks, settings), Vec::new());
        play_out(&mut play, &mut bot, 0, |Timed { t, output }| {
            if *t < SAMPLE {
                blocks.resize_with(*t as usize, || mix.next_block());
                mix.apply(output);
            }
        });
        blocks
    }

    fn start(&self, mode: Mode, seed: u32, settings: &Settings) -> (Play, Bot) {
        let venture = match mode {
            Mode::Classic => Venture::Classic(0),
            Mode::Deep => Venture::Deep(1, Plan::Synergy),
        };
        let durations = &|| self.banks.durations();
        let survey = Survey { content: Content::builtin(), seeds: self.seeds.clone(), durations };
        survey.start(Skill::Expert, venture, Habits::with_works(self.works), seed, settings.clone())
    }
}

/// The median power of each band.
fn din(sample: &[Block]) -> Spectrum {
    let mut cochlea = Cochlea::default();
    let spectra: Vec<Spectrum> = sample.iter().filter_map(|block| cochlea.hear(block)).collect();
    std::array::from_fn::<_, { 2 * BANDS }, _>(|band| {
        let mut powers: Vec<f32> = spectra.iter().map(|spectrum| spectrum[band]).collect();
        *powers.select_nth_unstable_by(spectra.len() / 2, f32::total_cmp).1
    })
}

#[cfg(test)]
mod tests;
