//! What the classic game promises a player, one promise to a test.

use cavern_bots::Skill;
use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::{Kind, Legacy};

use crate::sitting::*;

#[test]
fn the_tutorial_asks_for_a_pulse_within_three_seconds() {
    let mut sitting = Sitting::new(Setup::default());
    sitting.send(Tap);
    assert!(sitting.wait(3000).has("'tut_pulse'"));
    assert!(sitting.send(Tap).has("pulse"));
}

#[test]
fn four_swipes_move_relative_to_the_facing() {
    let mut run = corridor("......>", 1);
    run.cave.map = ["...", "...", "..>"].map(String::from).to_vec().try_into().unwrap();
    (run.pos, run.face) = (Pos::new(1, 1), Dir::N);
    for (gesture, pos, face) in [
        (Up, [1, 0], Dir::N),
        (Left, [0, 1], Dir::W),
        (Right, [2, 1], Dir::E),
        (Down, [1, 2], Dir::N),
    ] {
        let mut sitting = Sitting::exploring(run.clone());
        sitting.send(gesture);
        assert_eq!((sitting.run().pos, sitting.run().face), (pos.into(), face), "{gesture:?}");
    }
}

#[test]
fn a_hold_gives_help_and_does_not_move() {
    let mut sitting = Sitting::exploring(corridor("......>", 1));
    let before = sitting.run();
    assert_eq!(sitting.ask(Hold).words(), ["st_floor_1", "st_hp_full", "st_face_e", "nav_forward"]);
    assert_eq!(sitting.run(), before);
}

#[test]
fn a_tap_in_the_windup_parries_to_a_fifth() {
    let hp_after = |gestures: &[Gesture]| {
        let mut sitting = Sitting::fighting(Kind::King);
        sitting.send(Tap);
        sitting.until_turn(Turn::Windup);
        sitting.wait(1190);
        gestures.iter().for_each(|gesture| drop(sitting.send(*gesture)));
        sitting.until_turn(Turn::Player);
        sitting.run().hp
    };
    assert_eq!(
        [hp_after(&[]), hp_after(&[Tap]), hp_after(&[Double]), hp_after(&[Tap, Tap])],
        [15, 19, 19, 19]
    );
}

#[test]
fn a_down_swipe_steps_back_and_opens_no_menu() {
    let mut save = veteran(5);
    save.run = Some(corridor("......>", 1));
    let mut sitting = Sitting::with_save(save);
    sitting.send(Tap);
    sitting.send(Down);
    assert_eq!((sitting.state().screen, sitting.run().pos), (ScreenName::Explore, Pos::new(0, 0)));
}

#[test]
fn a_double_does_not_pulse_twice_or_skip_the_cooldown() {
    let mut sitting = Sitting::exploring(corridor("......>", 1));
    sitting.send(Double);
    sitting.wait(1190);
    assert_eq!(sitting.send(Double), ["invalid"]);
    sitting.wait(5000);
    assert_eq!((sitting.count("pulse"), sitting.count("echo_4")), (1, 1));
}

#[test]
fn after_three_runs_a_double_repeats_the_echo_after_it_has_ended() {
    let mut save = veteran(3);
    save.run = Some(corridor("......>", 1));
    let mut sitting = Sitting::with_save(save);
    sitting.ask(Tap);
    assert_eq!(sitting.send(Double), ["pulse", "ok"]);
    let start = sitting.now;
    sitting.wait(5000);
    assert_eq!(
        (sitting.count("echo_4"), sitting.time_of("pulse") - start),
        (2, 1100 + 350 + 180 + 300)
    );
}

#[test]
fn a_seed_reproduces_the_run() {
    let transcript = |seed| {
        let mut sitting =
            Sitting::new(Setup { seed: Some(seed), entropy: seed ^ 5, ..Setup::default() });
        sitting.hand_to_bot(Skill::Average, 1);
        sitting.transcript()
    };
    assert!(transcript(42) == transcript(42) && transcript(42) != transcript(43));
}

#[test]
fn the_echo_is_the_grid() {
    for (row, echo, delay, gain, material) in [
        (">.#####", "echo_1", 250, 0.9, "mat_stone"),
        (">..+...", "echo_2", 500, 0.7, "mat_door"),
        (">...~..", "echo_3", 800, 0.5, "mat_water"),
        ("......>", "echo_4", 1100, 0.35, "mat_stair"),
    ] {
        let mut sitting = Sitting::exploring(corridor(row, 1));
        let start = sitting.now;
        assert_eq!(
            [sitting.send(Tap), sitting.wait(3000)].concat()[..5],
            ["pulse", echo, material, "side_wall_l", "side_wall_r"]
        );
        let times =
            [echo, material, "side_wall_l", "side_wall_r"].map(|cue| sitting.time_of(cue) - start);
        assert_eq!(times, [delay, delay + 120, delay + 350, delay + 350]);
        assert!(sitting.log.iter().any(|timed| matches!(timed.output, Output::Sfx { cue, gain: asked, .. } if cue.id() == echo && asked == gain)));
    }
}

#[test]
fn moving_cancels_what_is_left_of_an_echo() {
    let mut sitting = Sitting::exploring(corridor("......>", 1));
    sitting.send(Tap);
    sitting.wait(500);
    sitting.send(Up);
    assert_eq!(sitting.wait(3000), [""; 0]);
}

#[test]
fn the_learning_floors_cannot_kill_and_refill_health() {
    for seed in 0..10 {
        let mut sitting =
            Sitting::new(Setup { seed: Some(seed), skip_tutorial: true, ..Setup::default() });
        assert!(sitting.hand_to_bot(Skill::Beat(3400), seed).floor >= 3);
    }
    let mut run = corridor(".>.....", 1);
    (run.floor, run.hp) = (2, 1);
    let mut sitting = Sitting::exploring(run);
    sitting.send(Tap);
    assert_eq!(sitting.run().hp, 20);
}

#[test]
fn the_cause_of_death_and_the_advice_are_true() {
    for (blows, parries, advice) in
        [(9, 0, "die_adv_none"), (9, 2, "die_adv_few"), (9, 8, "die_adv_good")]
    {
        let mut sitting = Sitting::dying(|run| (run.blows, run.parries) = (blows, parries));
        assert_eq!(sitting.verdict().words()[..3], ["settle_dead", "die_cause_king", advice]);
    }
    let mut spider = Sitting::dying(|run| run.cave.monsters[0].kind = Kind::Spider);
    assert!(spider.listen().has("'die_cause_spider'"));
    let mut run = duel(Kind::Spider);
    run.hp = 1;
    assert!(Sitting::exploring(run).ask(Down).has("'die_cause_flee'"));
}

#[test]
fn iron_rings_on_reaching_the_stairs_and_the_tap_is_left_to_descend() {
    let mut sitting = Sitting::exploring(corridor("..>....", 1));
    assert_eq!(sitting.ask(Up), ["step_own", "mat_stair", "'evt_stairs'"]);
    let start = sitting.now;
    assert_eq!(sitting.send(Tap), ["stairs_down"]);
    let heard = sitting.until(|state| state.screen == ScreenName::Explore);
    assert_eq!(
        (&heard.words()[..2], sitting.now - start),
        (&["evt_descend", "st_floor_2"][..], 5000)
    );
}

#[test]
fn guarded_stairs_say_so_and_a_tap_on_them_pulses() {
    let mut run = corridor("..>....", 1);
    run.cave.monsters = duel(Kind::Crab).cave.monsters;
    run.cave.monsters[0].pos = Pos::new(3, 0);
    let mut sitting = Sitting::exploring(run);
    assert!(sitting.ask(Up).has("'evt_stairs_lock'"));
    assert!(sitting.send(Tap).has("pulse"));
}

#[test]
fn gold_is_told_in_tiers_with_gold_some() {
    for (gold, line) in [
        (0, "'gold_none'"),
        (1, "'gold_some'"),
        (49, "'gold_some'"),
        (50, "'gold_good'"),
        (200, "'gold_rich'"),
    ] {
        assert!(Sitting::dying(|run| run.gold = gold).verdict().has(line), "{gold}");
    }
}

#[test]
fn settle_swallows_input_for_800_ms() {
    let mut sitting = Sitting::dying(|_| {});
    sitting.wait(799);
    assert_eq!((sitting.send(Tap), sitting.state().screen), (vec![], ScreenName::Settle));
    sitting.wait(1);
    assert!(sitting.send(Tap).has("ok") && sitting.state().screen == ScreenName::Title);
}

#[test]
fn legacies_are_granted_at_settle_which_names_the_next() {
    let mut save = veteran(1);
    save.meta.gold = 150;
    save.run = Some(duel(Kind::Spider));
    save.run.as_mut().unwrap().hp = 1;
    let mut sitting = Sitting::with_save(save);
    sitting.ask(Tap);
    assert_eq!(sitting.state().unlocks, []);
    assert!(sitting.ask(Down).has("'kit_open'"));
    assert!(sitting.verdict().words().ends_with(&[
        "settle_promise",
        "kit_open",
        "kit_ringer",
        "unlock_potion",
        "unlock_vigor",
        "next_charm",
        "settle_again"
    ]));
    sitting.send(Tap);
    sitting.send(Tap);
    let state = sitting.state();
    assert_eq!(
        (state.unlocks, state.gold, state.max_hp),
        (vec![Legacy::Potion, Legacy::Vigor], 150, Some(26))
    );
}

#[test]
fn a_wall_is_named_once_for_each_direction() {
    let mut sitting = Sitting::exploring(corridor(".>#####", 0));
    let said = [Down, Down, Left, Up, Up].map(|gesture| {
        let heard = sitting.ask(gesture);
        assert_eq!(heard[..2], ["bump", "invalid"]);
        heard.has("'wall'")
    });
    assert_eq!((said, sitting.run().face), ([true, false, true, true, false], Dir::N));
}

#[test]
fn giving_up_a_run_asks_once_and_keeps_the_gold() {
    let mut save = veteran(0);
    (save.run, save.meta.gold) = (Some(duel(Kind::Bat)), 30);
    let mut sitting = Sitting::with_save(save);
    assert_eq!(
        (sitting.ask(Right).words(), sitting.state().screen),
        (vec!["sys_discard_ask"], ScreenName::Title)
    );
    sitting.send(Right);
    let state = sitting.state();
    assert_eq!((state.screen, state.floor, state.gold), (ScreenName::Explore, Some(1), 30));
}

#[test]
fn the_tutorial_prompts_at_6_and_15_seconds() {
    let mut sitting = Sitting::new(Setup::default());
    sitting.ask(Tap);
    assert_eq!([sitting.wait(5900), sitting.wait(200)], [vec![], vec!["'gd_pulse'"]]);
    assert_eq!(
        [sitting.wait(8800), sitting.wait(200)],
        [vec![], vec!["state_explore", "'tut_pulse'"]]
    );
}

#[test]
fn the_tutorial_takes_a_right_turn_as_well_as_a_left() {
    for turn in [Left, Right] {
        let mut sitting = Sitting::new(Setup::default());
        for gesture in [Tap, Tap, Tap, Up, turn] {
            sitting.ask(gesture);
        }
        assert_eq!(sitting.state().gold, 0);
        assert!(sitting.ask(Tap).has("coin") && sitting.state().gold == 5);
        assert!(sitting.ask(Hold).has("mob_step_small_c"));
    }
}
