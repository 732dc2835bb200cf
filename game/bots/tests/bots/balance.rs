//! The game can be won by ear, and only by listening. The seeds are fixed, so these never flicker.

use cavern_bots::{Plan, Skill, Survey, Tally, Venture};
use cavern_play::{Content, FixedDurations};
use cavern_rules::Family;

fn tally(skill: Skill, venture: Venture, runs: u32) -> Tally {
    let survey = Survey {
        content: Content::builtin(),
        seeds: 0..runs,
        durations: &|| Box::new(FixedDurations),
    };
    let tally = survey.tally(skill, venture);
    assert_eq!(tally.lost, 0, "{skill:?} lost its way in {venture:?}");
    tally
}

#[test]
fn first_runs_are_won_in_step_with_skill() {
    for (skill, wanted) in
        [(Skill::Novice, 0.0..10.0), (Skill::Average, 30.0..50.0), (Skill::Expert, 95.0..100.1)]
    {
        let wins = tally(skill, Venture::Classic(0), 200).win_percent();
        assert!(wanted.contains(&wins), "{skill:?} wins {wins}%");
    }
}

#[test]
fn neither_mashing_nor_any_steady_beat_wins() {
    for period in (100..=3500).step_by(100) {
        let wins = tally(Skill::Beat(period), Venture::Classic(0), 40).win_percent();
        assert!(wins < 10.0, "a tap every {period} ms wins {wins}%");
    }
}

#[test]
fn legacies_make_the_next_run_easier() {
    let wins = |legacies| tally(Skill::Average, Venture::Classic(legacies), 100).win_percent();
    assert!(wins(5) > wins(0) + 20.0);
}

#[test]
fn the_deep_gets_harder_rewards_a_plan_and_suits_every_family() {
    let wins = |tier, plan| tally(Skill::Expert, Venture::Deep(tier, plan), 200).win_percent();
    let (first, last, random) =
        (wins(1, Plan::Synergy), wins(10, Plan::Synergy), wins(1, Plan::Random));
    assert!((70.0..=90.0).contains(&first) && (5.0..=25.0).contains(&last), "{first}% and {last}%");
    assert!(first > random + 10.0, "{first}% against {random}%");
    let families: Vec<f64> =
        Family::ALL.iter().map(|family| wins(1, Plan::Family(*family))).collect();
    assert!(
        families.iter().all(|one| families.iter().all(|other| *one <= 1.5 * other)),
        "{families:?}"
    );
}
