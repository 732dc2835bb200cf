//! The camp between runs.

use cavern_rules::content::WorkRules;
use cavern_rules::works::{Camp, Harvest, Move, Puzzle, Task};
use cavern_rules::{Content, Provision, Stuff, Work};

fn harvest(carving: u32) -> Harvest {
    let mut harvest = Harvest::default();
    (harvest.sand, harvest.sigils, harvest.carving) = (100, 70, carving);
    harvest
}

fn after_runs(rules: &WorkRules, seed: u32, runs: u32) -> Camp {
    let mut camp = Camp::default();
    (0..runs).for_each(|_| camp.come_home(rules, seed, harvest(0)));
    camp
}

fn solve(rules: &WorkRules, camp: &mut Camp, work: Work) -> u32 {
    for made in camp.puzzle(work).unwrap().task.solution(rules) {
        camp.act(rules, work, made);
    }
    camp.puzzle(work).unwrap().score(rules)
}

#[test]
fn the_works_arrive_one_at_a_time_and_the_loom_grows() {
    let rules = &Content::builtin().works;
    let counts = Vec::from_iter((0..=10).map(|runs| after_runs(rules, 1, runs).open(rules).len()));
    assert_eq!(counts, [0, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6]);
    let size = |runs| match after_runs(rules, 1, runs).puzzle(Work::Loom) {
        Some(Puzzle { task: Task::Loom(loom), .. }) => loom.size,
        _ => 0,
    };
    assert_eq!([7, 8, 12, 16].map(size), [0, 3, 4, 5]);
}

#[test]
fn a_finished_run_weaves_the_looms_score_and_its_carving_shifts_the_inlets() {
    let (rules, mut shifted) = (&Content::builtin().works, 0);
    for seed in 0..20 {
        let mut camp = after_runs(rules, seed, 8);
        let (fresh, threads) =
            (camp.puzzle(Work::Loom).cloned(), solve(rules, &mut camp, Work::Loom));
        let mut carver = camp.clone();
        camp.come_home(rules, 0, harvest(0));
        carver.come_home(rules, 0, harvest(17));
        assert_eq!(
            (camp.stock(Stuff::Threads), camp.puzzle(Work::Loom)),
            (threads, fresh.as_ref())
        );
        shifted += u32::from(carver.puzzle(Work::Loom) != fresh.as_ref());
    }
    assert!(shifted >= 18, "{shifted}");
}

#[test]
fn a_layout_is_kept_once_that_is_earned_unless_the_valley_made_it() {
    let rules = &Content::builtin().works;
    let mut camp = after_runs(rules, 1, 8);
    camp.finished.insert(Work::Loom, rules.aids.kept);
    let mut lazy = camp.clone();
    let threads = solve(rules, &mut camp, Work::Loom);
    lazy.act(rules, Work::Loom, Move::Auto);
    let next = [camp, lazy].map(|mut camp| {
        camp.come_home(rules, 0, harvest(0));
        (camp.stock(Stuff::Threads), camp.puzzle(Work::Loom).unwrap().score(rules))
    });
    assert_eq!(next, [(threads, threads), (threads * 85 / 100, 0)]);
}

#[test]
fn pipes_bring_every_provision_and_a_run_that_is_given_up_gains_nothing() {
    let (rules, mut made) = (&Content::builtin().works, Vec::new());
    for seed in 0..6 {
        let mut camp = after_runs(rules, seed, 10);
        assert_eq!(camp.clone().set_out(rules).provisions, []);
        for _ in 0..5 {
            solve(rules, &mut camp, Work::Loom);
            assert!(solve(rules, &mut camp, Work::Workshop) > 0);
            let stock = |camp: &Camp| Stuff::ALL.iter().map(|it| camp.stock(*it)).sum::<u32>();
            let before = stock(&camp);
            made.extend(camp.set_out(rules).provisions);
            let away = camp.clone();
            assert!(
                stock(&camp) < before && camp.set_out(rules).provisions.is_empty() && camp == away
            );
            camp.come_home(rules, 0, harvest(0));
        }
    }
    assert!(Provision::ALL.iter().all(|provision| made.contains(provision)), "{made:?}");
}

#[test]
fn a_slow_pipe_delivers_in_a_later_run_and_a_burst_is_paid_from_the_next_harvest() {
    let slow =
        "works: { workshop: { delay: [2, 2], capacity: [6, 6], loss: [0, 0], rooms: [12] } }";
    let rules = &Content::with_overrides(slow).unwrap().works;
    let mut camp = after_runs(rules, 1, 10);
    // The sand pipe, to the ink.
    crate::works::moves("ad")
        .into_iter()
        .for_each(|made| _ = camp.act(rules, Work::Workshop, made));
    let mut bursting = camp.clone();
    let brought = [(); 3].map(|()| {
        let provisions = camp.set_out(rules).provisions;
        camp.come_home(rules, 0, Harvest::default());
        provisions
    });
    assert_eq!(brought, [vec![], vec![], vec![Provision::Ink]]);
    bursting.act(rules, Work::Workshop, Move::Swipe(cavern_rules::Side::Front));
    bursting.set_out(rules);
    bursting.come_home(rules, 0, Harvest::default());
    assert_eq!(bursting.stock(Stuff::Sand), camp.stock(Stuff::Sand) - 2 * 20);
}
