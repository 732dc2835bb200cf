//! Ways of playing a work without listening to it.

use cavern_rules::Mulberry32;
use cavern_rules::content::WorkRules;
use cavern_rules::works::{Deed, Move, Puzzle};

/// About as many as the listening bot makes in its longest work.
const RANDOM_MOVES: usize = 40;
const RANDOM_TRIES: usize = 10;
/// Of the instances' own solutions, this many are tried as recipes.
const CANDIDATES: usize = 100;
/// For each instance, the best recipe is changed this often in the hope of a better.
const CHANGES: usize = 3;

fn any_move(luck: &mut Mulberry32) -> Move {
    luck.pick(&Move::BY_HAND).unwrap_or(Move::Tap)
}

/// The share of its best that `moves` earn. `may_finish` lets them end it early.
fn share(rules: &WorkRules, puzzle: &Puzzle, moves: &[Move], may_finish: bool) -> f64 {
    let mut puzzle = puzzle.clone();
    for made in moves {
        if puzzle.act(rules, *made) == Deed::Finished && may_finish {
            break;
        }
    }
    f64::from(puzzle.score(rules)) / f64::from(puzzle.best().max(1))
}

fn mean(shares: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = shares.len().max(1);
    shares.sum::<f64>() / count as f64
}

/// The mean share of random moves. They may finish a work by accident or be kept from it, whichever
/// does better.
pub(crate) fn random_share(rules: &WorkRules, puzzles: &[Puzzle]) -> f64 {
    let mut luck = Mulberry32::new(0);
    let [finishing, staying] = [true, false].map(|may_finish| {
        mean((0..RANDOM_TRIES * puzzles.len()).map(|at| {
            let moves = [(); RANDOM_MOVES].map(|()| any_move(&mut luck));
            share(rules, &puzzles[at % puzzles.len()], &moves, may_finish)
        }))
    });
    finishing.max(staying)
}

/// The mean share of the one list of moves that does best over these very instances, as far as a
/// search finds it: the best of their solutions, improved by trying small changes.
pub(crate) fn recipe_share(rules: &WorkRules, puzzles: &[Puzzle]) -> f64 {
    let tried = |recipe: Vec<Move>| {
        (mean(puzzles.iter().map(|it| share(rules, it, &recipe, true))), recipe)
    };
    let solutions = puzzles.iter().take(CANDIDATES).map(|it| tried(it.task.solution(rules)));
    let mut best = solutions.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    let mut luck = Mulberry32::new(0);
    for _ in 0..CHANGES * puzzles.len() {
        let mut recipe = best.1.clone();
        let start = luck.below(recipe.len() as u32 + 1) as usize;
        let end = recipe.len().min(start + luck.below(3) as usize);
        let new = Vec::from_iter((0..luck.below(4)).map(|_| any_move(&mut luck)));
        recipe.splice(start..end, new);
        best = Some(tried(recipe)).filter(|(share, _)| *share > best.0).unwrap_or(best);
    }
    best.0
}
