use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::Kind;

use crate::sitting::*;

/// Backs into the wall behind, three times.
fn fumble(sitting: &mut Sitting) -> Vec<String> {
    [Down; 3].map(|gesture| sitting.ask(gesture)).concat()
}

#[test]
fn three_levels_say_the_way_then_hold_the_player_to_it_then_take_a_step() {
    let mut sitting = Sitting::exploring(corridor("......>", 0));
    assert!(fumble(&mut sitting).words().ends_with(&["stair_hint_far", "nav_forward"]));
    assert_eq!(fumble(&mut sitting).words(), ["nav_forward"]);
    assert_eq!((sitting.send(Left), sitting.run().face), (vec!["invalid".to_owned()], Dir::E));
    assert!(fumble(&mut sitting).has("'nav_lead'"));
}

#[test]
fn guidance_stops_before_a_monster_and_says_so() {
    let mut run = corridor("......>", 0);
    run.cave.monsters = duel(Kind::Bat).cave.monsters;
    let mut sitting = Sitting::exploring(run);
    let heard = [(); 3].map(|()| fumble(&mut sitting)).concat();
    assert!(heard.has("'nav_monster'") && sitting.run().pos == Pos::new(0, 0));
}

#[test]
fn after_the_tutorial_silence_only_brings_one_hint_at_40_seconds() {
    let mut sitting = Sitting::exploring(corridor("......>", 2));
    sitting.send(Up);
    assert_eq!(sitting.wait(39_900), [""; 0]);
    assert_eq!(sitting.wait(600_000).words(), ["stair_hint_near", "nav_forward"]);
    assert_eq!(sitting.run().pos, Pos::new(3, 0));
}

#[test]
fn a_pulse_or_a_hold_ends_it() {
    for gesture in [Tap, Hold] {
        let mut sitting = Sitting::exploring(corridor("......>", 0));
        fumble(&mut sitting);
        fumble(&mut sitting);
        sitting.ask(gesture);
        assert!(sitting.send(Left).has("bump"));
    }
}

#[test]
fn turning_by_bumps_and_taps_in_the_cooldown_never_count() {
    let mut sitting = Sitting::exploring(corridor(".######", 0));
    let heard = [Left, Left, Left, Right, Right, Right, Tap, Tap, Tap, Tap, Tap]
        .map(|gesture| sitting.send(gesture));
    assert!([heard.concat(), sitting.listen()].concat().words().iter().all(|line| *line == "wall"));
}

#[test]
fn it_can_be_switched_off() {
    let mut settings = Settings::default();
    settings.guidance = false;
    let mut sitting = Sitting::resuming(corridor("......>", 0), settings);
    let heard = [[(); 4].map(|()| fumble(&mut sitting)).concat(), sitting.wait(100_000)].concat();
    assert_eq!(heard.words(), ["wall"]);
}

#[test]
fn the_tutorial_leads_a_silent_player_up_to_the_bat_and_then_shows_the_parry() {
    let mut sitting = Sitting::new(Setup::default());
    for (gesture, silence) in
        [(Tap, 0), (Tap, 0), (Tap, 150_000), (Tap, 0), (Hold, 150_000), (Up, 60_000)]
    {
        sitting.ask(gesture);
        sitting.wait(silence);
    }
    assert_eq!(
        ["'nav_lead'", "'tut_parry_miss'", "'tut_parry_demo'"].map(|line| sitting.count(line)),
        [3, 2, 1]
    );
    assert_eq!((sitting.state().turn, sitting.state().hp), (Some(Turn::Player), Some(20)));
}
