//! The game can be won by ear, and only by listening. The seeds are fixed, so these never flicker.

use cavern_bots::{Habits, Plan, Pulses, Skill, Survey, Tally, Venture};
use cavern_play::{Content, FixedDurations};
use cavern_rules::{Family, Kit};

fn tally(skill: Skill, venture: Venture, runs: u32) -> Tally {
    tally_with(skill, venture, Habits::default(), runs)
}

fn tally_with(skill: Skill, venture: Venture, habits: Habits, runs: u32) -> Tally {
    let survey = Survey {
        content: Content::builtin(),
        seeds: 0..runs,
        durations: &|| Box::new(FixedDurations),
    };
    let tally = survey.tally_with(skill, venture, habits);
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

const FIRST_TIER: Venture = Venture::Deep(1, Plan::Synergy);

#[test]
fn the_deep_is_won_by_pulsing_well_and_not_by_never_or_always() {
    let wins =
        |pulses| tally_with(Skill::Expert, FIRST_TIER, Habits::pulsing(pulses), 200).win_percent();
    let [well, never, always] = [Pulses::Well, Pulses::Never, Pulses::EveryStep].map(wins);
    assert!(2.0 * never <= well && always + 20.0 < well, "{well}%, {never}% and {always}%");
}

#[test]
fn every_way_to_start_can_win() {
    for kit in Kit::ALL {
        let wins =
            tally_with(Skill::Expert, FIRST_TIER, Habits::starting_as(*kit), 60).win_percent();
        assert!((60.0..97.0).contains(&wins), "{kit} wins {wins}%");
    }
}

#[test]
fn an_average_player_is_never_long_without_a_find_a_fight_or_a_choice() {
    for (venture, most) in [(FIRST_TIER, 45.0), (Venture::Classic(0), 60.0)] {
        let lull = tally(Skill::Average, venture, 200).lull_seconds(95).unwrap();
        assert!(lull < most, "{lull} s in {venture:?}");
    }
}

#[test]
fn the_king_lasts_one_to_two_minutes_and_kills_the_most_and_events_are_many() {
    let [average, expert] =
        [Skill::Average, Skill::Expert].map(|skill| tally(skill, FIRST_TIER, 200));
    assert!((60.0..=120.0).contains(&expert.king_seconds(50).unwrap()));
    assert!(expert.events_per_win().unwrap() > 5.0);
    for killers in [average.killers, expert.killers] {
        assert_eq!(killers.iter().max_by_key(|(_, deaths)| **deaths).unwrap().0, "king");
    }
}
