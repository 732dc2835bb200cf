//! The works reward listening and planning, and pay in a run. docs/valley.md has the figures for
//! 200 instances and the real lengths of the lines.

use cavern_bots::{Habits, Plan, Skill, Survey, Venture, Works};
use cavern_play::{Content, FixedDurations, Work};

fn survey(seeds: u32) -> Survey<'static> {
    Survey { content: Content::builtin(), seeds: 0..seeds, durations: &|| Box::new(FixedDurations) }
}

#[test]
fn listening_nears_each_best_and_neither_chance_nor_a_recipe_does() {
    for work in Work::ALL {
        let tally = survey(50).tally_work(*work);
        assert!(
            tally.expert >= 85.0 && tally.random < 50.0 && tally.recipe < 75.0,
            "{work}: {tally:?}"
        );
        let is_in_camp = matches!(work, Work::Loom | Work::Workshop);
        assert!(is_in_camp || (30.0..=90.0).contains(&tally.seconds[1]), "{work}: {tally:?}");
    }
}

#[test]
fn the_works_win_more_at_tier_5_and_walking_past_them_still_wins_tier_1() {
    let wins = |tier, works| {
        let (venture, habits) = (Venture::Deep(tier, Plan::Synergy), Habits::with_works(works));
        let tally = survey(120).tally_with(Skill::Expert, venture, habits);
        assert!(tally.lost == 0 && tally.longest_minutes() < 40.0, "{works:?} at tier {tier}");
        tally.win_percent()
    };
    let (used, passed, first) =
        (wins(5, Works::Used), wins(5, Works::Passed), wins(1, Works::Passed));
    assert!(used >= passed + 12.0 && (70.0..=90.0).contains(&first), "{used}, {passed}, {first}");
}
