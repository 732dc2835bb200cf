//! Each work by itself.

use std::collections::BTreeSet;

use cavern_rules::content::WorkRules;
use cavern_rules::works::{Deed, Forecast, Gates, Move, Piece, Puzzle, Task};
use cavern_rules::{Content, Mulberry32, Pos, Side, Work};
use serde_json::Value;

pub fn any_move(luck: &mut Mulberry32) -> Move {
    luck.pick(&Move::BY_HAND).unwrap_or(Move::Tap)
}

/// `w`, `a`, `x` and `d` swipe, and `t` taps, as in a replay.
pub fn moves(letters: &str) -> Vec<Move> {
    let made = |letter| "wdxa".find(letter).map_or(Move::Tap, |at| Move::Swipe(Side::ALL[at]));
    letters.chars().map(made).collect()
}

fn after(rules: &WorkRules, puzzle: &Puzzle, moves: &[Move]) -> Puzzle {
    let mut puzzle = puzzle.clone();
    moves.iter().for_each(|made| _ = puzzle.act(rules, *made));
    puzzle
}

/// The same puzzle with one field of its task set, as an editor could.
fn with(puzzle: &Puzzle, field: &str, value: Value) -> Puzzle {
    let mut json = serde_json::to_value(puzzle).unwrap();
    json["task"][puzzle.work().id()][field] = value;
    serde_json::from_value(json).unwrap()
}

#[test]
fn every_instance_has_a_best_that_moves_reach_and_never_pass() {
    let content = Content::builtin();
    let (rules, mut pieces) = (&content.works, BTreeSet::new());
    for (work, seed) in Work::ALL.iter().flat_map(|work| (0..200).map(move |seed| (*work, seed))) {
        let fresh = Puzzle::practice(&content, work, seed);
        assert!(fresh.best() > 0 && fresh.score(rules) == 0, "{work} {seed}");
        assert_ne!(fresh, Puzzle::lesson(rules, work), "{work} {seed}");
        let solution = fresh.task.solution(rules);
        let solved = after(rules, &fresh, &solution);
        assert_eq!(solved.score(rules), fresh.best(), "{work} {seed}");
        let mut luck = Mulberry32::new(seed);
        for mut puzzle in [fresh.clone(), solved.clone()] {
            for _ in 0..60 {
                puzzle.act(rules, any_move(&mut luck));
                assert!(puzzle.score(rules) <= fresh.best(), "{work} {seed}: {puzzle:?}");
            }
        }
        if let Task::Loom(loom) = &solved.task {
            let cells = (0..loom.size).flat_map(|y| (0..loom.size).map(move |x| Pos::new(x, y)));
            pieces.extend(cells.filter_map(|cell| loom.piece(cell)).map(|piece| piece as usize));
        }
    }
    assert_eq!(pieces.len(), Piece::ALL.len(), "a piece is in no best layout: {pieces:?}");
}

#[test]
fn the_conduits_best_is_that_of_every_layout() {
    let content = Content::builtin();
    let puzzles = (0..12).map(|seed| Puzzle::practice(&content, Work::Conduits, seed));
    for fresh in puzzles.filter(|it| matches!(&it.task, Task::Conduits(it) if it.stones.len() == 4))
    {
        let pairs =
            (0..4).flat_map(|from| (0..4).filter(move |to| *to != from).map(move |to| (from, to)));
        let bits = Vec::from_iter(pairs.map(|(from, to)| 1_u32 << (from * 5 + to)));
        let layouts = (0..1_u32 << bits.len()).filter(|chosen| chosen.count_ones() <= 5);
        let laid = |chosen: u32| {
            (0..bits.len()).filter(|at| chosen >> at & 1 == 1).map(|at| bits[at]).sum::<u32>()
        };
        let scores =
            layouts.map(|chosen| with(&fresh, "laid", laid(chosen).into()).score(&content.works));
        assert_eq!(scores.max(), Some(fresh.best()));
    }
}

#[test]
fn the_looms_best_is_that_of_every_layout() {
    fn most(rules: &WorkRules, puzzle: &Puzzle, cells: &[Pos], spare: usize) -> u32 {
        let mut best = puzzle.score(rules);
        for (at, cell) in cells.iter().enumerate().filter(|_| spare > 0) {
            let mut next = puzzle.clone();
            let Task::Loom(loom) = &mut next.task else { unreachable!() };
            loom.here = *cell;
            for _ in Piece::ALL {
                next.act(rules, Move::Tap);
                best = best.max(most(rules, &next, &cells[at + 1..], spare - 1));
            }
        }
        best
    }
    let small = "works: { loom: { sizes: [{ runs: 0, size: 3, pieces: 3 }] } }";
    let content = Content::with_overrides(small).unwrap();
    let cells = Vec::from_iter((0..9).map(|at| Pos::new(at % 3, at / 3)));
    for seed in 0..20 {
        let fresh = Puzzle::practice(&content, Work::Loom, seed);
        assert_eq!(most(&content.works, &fresh, &cells, 3), fresh.best(), "seed {seed}");
    }
}

#[test]
fn a_loop_yields_by_its_gain_and_stability_softens_a_howl() {
    let rules = &Content::builtin().works;
    let lesson = Puzzle::lesson(rules, Work::Conduits);
    // There and back over two units, into a stone of 230%: 0.8⁴ · 2.3 = 0.942.
    let ringing = after(rules, &lesson, &moves("dww"));
    assert_eq!(ringing.score(rules), (20.0 / (1.0 + 9.0 * 0.058_f64)).round() as u32);
    // Over one unit it is 0.8² · 2.3 = 1.472, and howls.
    let howling = after(rules, &lesson, &moves("awdw"));
    assert!(matches!(&howling.task, Task::Conduits(it) if it.howls(rules)));
    let steadied = with(&howling, "stability", 4.into());
    assert_eq!([howling, steadied].map(|it| it.score(rules)), [1, 2]);
}

#[test]
fn a_forecast_always_holds_the_turn_at_which_the_wind_comes() {
    let content = Content::builtin();
    let (rules, mut doubts) = (&content.works, 0);
    for (seed, side) in (0..200).flat_map(|seed| Gates::SIDES.map(|side| (seed, side))) {
        let mut puzzle = Puzzle::practice(&content, Work::Gates, seed);
        let forecasts = [(); 40].map(|()| {
            puzzle.act(rules, Move::Tap);
            let Task::Gates(gates) = &puzzle.task else { unreachable!() };
            gates.forecast(rules, side)
        });
        let comes = forecasts.iter().position(|it| *it == Forecast::Now).unwrap();
        for (turn, forecast) in forecasts[..comes].iter().enumerate() {
            let Forecast::Coming { earliest, latest } = *forecast else { panic!("{forecast:?}") };
            assert!((earliest..=latest).contains(&((comes - turn) as u32)), "seed {seed}");
            doubts += latest - earliest;
        }
        assert_eq!(forecasts[39], Forecast::Passed);
    }
    assert!(doubts > 0);
}

#[test]
fn only_loops_around_stone_are_sigils_and_a_step_back_rubs_one_out() {
    let rules = &Content::builtin().works;
    let near_row = serde_json::json!([false, false, false, false, false, false, true, true, false]);
    let hall =
        with(&with(&Puzzle::lesson(rules, Work::Sigils), "pillars", near_row), "steps", 12.into());
    let drawn = |letters| {
        let Task::Sigils(hall) = after(rules, &hall, &moves(letters)).task else { unreachable!() };
        Vec::from_iter(hall.sigils(rules).iter().map(|it| (it.pillars, it.is_large, it.is_joined)))
    };
    assert_eq!(drawn("wdxa"), [(1, false, false)]);
    assert_eq!(drawn("wdxad"), []);
    assert_eq!(drawn("wwdxa"), []);
    assert_eq!(drawn("wdddxaaa"), [(2, true, false)]);
    assert_eq!(drawn("dwdxaawd"), [(1, false, true); 2]);
}

#[test]
fn any_work_is_left_by_one_swipe_made_over_and_over() {
    let content = Content::builtin();
    for (work, seed) in Work::ALL.iter().flat_map(|work| (0..20).map(move |seed| (*work, seed))) {
        let (mut puzzle, mut luck) =
            (Puzzle::practice(&content, work, seed), Mulberry32::new(seed));
        (0..seed * 2).for_each(|_| _ = puzzle.act(&content.works, any_move(&mut luck)));
        let mut deeds = (0..20).map(|_| puzzle.act(&content.works, Move::Swipe(Side::Behind)));
        assert!(deeds.any(|deed| deed == Deed::Finished), "{work} {seed}");
    }
}

#[test]
fn the_automatic_solution_earns_a_little_less_and_a_touch_does_not_make_it_whole() {
    let content = Content::builtin();
    for work in Work::ALL {
        let mut puzzle = Puzzle::practice(&content, *work, 1);
        assert_eq!(puzzle.act(&content.works, Move::Auto), Deed::Finished);
        assert_eq!(puzzle.score(&content.works), puzzle.best() * 85 / 100, "{work}");
    }
    let mut workshop = Puzzle::practice(&content, Work::Workshop, 1);
    workshop.act(&content.works, Move::Auto);
    assert!(after(&content.works, &workshop, &moves("ww")).score(&content.works) == 0);
}

#[test]
fn a_work_is_spelled_alike_everywhere() {
    assert!(Work::ALL.iter().all(|work| work.id() == work.to_string()));
}
