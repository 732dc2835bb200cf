//! The six works, as they are learned and practised.

use std::collections::BTreeSet;

use cavern_bots::gesture;
use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::Mulberry32;
use cavern_rules::works::Puzzle;
use cues::{Line, Sfx};

use crate::sitting::*;

pub const LESSONS: [(Work, Line, &[Gesture]); 6] = [
    (Work::Conduits, Line::WorkConduits, &[Right, Up, Up, Tap, Left, Down, Down]),
    (Work::Sigils, Line::WorkSigils, &[Tap, Up, Right, Down, Left, Left, Left]),
    (Work::Gates, Line::WorkGates, &[Left, Tap, Tap, Tap, Left]),
    (Work::Contour, Line::WorkContour, &[Right, Up, Tap, Left, Left]),
    (Work::Loom, Line::WorkLoom, &[Up, Tap, Left, Left]),
    (Work::Workshop, Line::WorkWorkshop, &[Right, Right, Left, Right, Tap, Down, Down]),
];

impl Sitting {
    pub fn practising(work: Work, setup: Setup) -> Sitting {
        let mut sitting = Sitting::at(Play::practise(setup, Box::new(FixedDurations), work));
        sitting.settle();
        sitting
    }

    /// Waits until every sound and line of an answer is over.
    pub fn settle(&mut self) -> Vec<String> {
        [self.wait(9000), self.listen(), self.wait(9000), self.listen()].concat()
    }

    /// Makes each gesture once the last has been answered, and returns all that was heard.
    pub fn make(&mut self, gestures: &[Gesture]) -> Vec<String> {
        gestures.iter().flat_map(|it| [self.send(*it), self.settle()].concat()).collect()
    }

    pub fn work(&self) -> WorkView {
        self.state().work.unwrap()
    }
}

fn seeded(seed: u32) -> Setup {
    Setup { seed: Some(seed), ..Setup::default() }
}

fn from_the_menu(name: Line) -> Sitting {
    let mut sitting = Sitting::with_save(veteran(1));
    sitting.send(TwoFingers);
    sitting.choose(&[Line::ValleyPractice]);
    sitting.select(name);
    sitting.log.clear();
    sitting.make(&[Tap]);
    sitting
}

pub fn pupils() -> [Sitting; 6] {
    LESSONS.map(|(_, name, steps)| {
        let mut sitting = from_the_menu(name);
        sitting.make(steps);
        sitting
    })
}

/// Players who try anything and often ask for help, with a hint, and some with spoken echoes.
pub fn dabblers() -> impl Iterator<Item = Sitting> {
    Work::ALL.iter().flat_map(|work| (0..12).map(move |seed| (*work, seed))).map(|(work, seed)| {
        let mut setup = seeded(seed);
        setup.settings.spoken_echoes = seed % 2 == 0;
        setup.save.meta.valley.camp.finished.insert(work, 2);
        let (mut sitting, mut luck) = (Sitting::practising(work, setup), Mulberry32::new(seed));
        if seed % 4 == 0 {
            let content = Content::builtin();
            let solution = Puzzle::practice(&content, work, seed).task.solution(&content.works);
            solution.into_iter().for_each(|made| drop(sitting.make(&[gesture(made), Hold])));
        }
        for _ in 0..50 {
            let gesture =
                luck.pick(&[Tap, Tap, Tap, Up, Up, Right, Right, Left, Down, Hold]).unwrap();
            let answer = sitting.send(gesture);
            assert!(!answer.is_empty(), "{work} {seed}: {gesture:?} is not answered at once");
            sitting.settle();
            assert!(sitting.state().work.is_none_or(|it| it.score <= it.best));
            if sitting.state().screen != ScreenName::Work {
                break;
            }
        }
        sitting
    })
}

#[test]
fn each_lesson_takes_a_few_moves_and_leads_to_a_real_instance() {
    for ((work, ..), sitting) in LESSONS.into_iter().zip(pupils()) {
        assert_eq!((sitting.count("'work_learned'"), sitting.count("invalid")), (1, 0), "{work}");
        assert_eq!((sitting.work().name, sitting.work().score), (work, 0));
        assert!(sitting.play.save().meta.valley.taught.contains(&work));
        let rows = sitting.transcript();
        let names = rows.lines().map(|row| row.split_whitespace().last().unwrap());
        insta::assert_snapshot!(work.id(), Vec::from_iter(names).join(" ").replace("' ", "'\n"));
    }
}

#[test]
fn a_lesson_repeats_its_step_for_a_slip_and_whoever_skips_it_is_told_the_rules() {
    let mut sitting = from_the_menu(Line::WorkConduits);
    assert_eq!(sitting.make(&[Tap]), ["invalid", "'conduits_to'", "'nav_right'"]);
    assert!(sitting.make(&[Down, Down]).has("'conduits_lay'"));
    sitting.send(TwoFingers);
    assert!(!sitting.make(&[Tap]).has("'work_lesson'"));
    assert_eq!(sitting.state().screen, ScreenName::Work);
}

#[test]
fn a_practice_is_made_from_its_seed_reaches_its_best_and_leaves_no_count() {
    let content = Content::builtin();
    for work in Work::ALL.iter().copied() {
        let (mut sitting, puzzle) =
            (Sitting::practising(work, seeded(7)), Puzzle::practice(&content, work, 7));
        sitting
            .make(&Vec::from_iter(puzzle.task.solution(&content.works).into_iter().map(gesture)));
        assert_eq!((sitting.work().score, sitting.work().best), (puzzle.best(), puzzle.best()));
        while !sitting.make(&[Down]).has("'work_another'") {}
        sitting.make(&[Tap]);
        assert_eq!(sitting.work().best, Puzzle::practice(&content, work, 8).best());
        assert_eq!(sitting.play.save().meta.valley, Valley::default());
    }
}

#[test]
fn a_hold_says_the_state_and_a_next_step_a_second_the_rules_and_neither_changes_anything() {
    for work in Work::ALL.iter().copied() {
        let mut sitting = Sitting::practising(work, seeded(3));
        sitting.make(&[Right, Up, Tap]);
        let before = sitting.work();
        let [state, rules] = [(); 2].map(|()| sitting.make(&[Hold]));
        assert!(state.has("'work_score'") && rules.has(&format!("'{work}_about'")), "{work}");
        assert!(!state.has("'work_worst'") && sitting.work() == before);
    }
}

#[test]
fn prompts_name_the_keys_of_a_keyboard() {
    let sitting =
        Sitting::practising(Work::Conduits, Setup { device: Device::Keyboard, ..seeded(1) });
    assert_eq!((sitting.count("'press_left'"), sitting.count("'nav_left'")), (1, 0));
}

#[test]
fn in_one_ear_a_pointing_sound_has_a_pitch_for_each_side() {
    let mut pitches = BTreeSet::new();
    for seed in 0..30 {
        let mut setup = seeded(seed);
        setup.settings.mono = true;
        for timed in Sitting::practising(Work::Contour, setup).log {
            match timed.output {
                Output::SfxFrom { cue: Sfx::InkWhistle, rate, side, .. } => {
                    pitches.insert(((rate * 100.0) as u32, Some(side)))
                }
                Output::Sfx { cue: Sfx::InkWhistle, rate, .. } => {
                    pitches.insert(((rate * 100.0) as u32, None))
                }
                _ => false,
            };
        }
    }
    let sides = [Some(Side::Behind), Some(Side::Left), Some(Side::Front), Some(Side::Right), None];
    assert_eq!(
        Vec::from_iter(pitches),
        Vec::from_iter([66, 84, 100, 119, 150].into_iter().zip(sides))
    );
}
