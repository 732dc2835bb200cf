use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::Kind;

use crate::sitting::*;

fn wound_up(mut sitting: Sitting) -> Sitting {
    sitting.send(Tap);
    sitting.until_turn(Turn::Windup);
    sitting
}

/// How long the blow takes to fall on a player who does nothing.
fn window(sitting: Sitting) -> Millis {
    let mut sitting = wound_up(sitting);
    let opened = sitting.now;
    sitting.until(|state| state.turn != Some(Turn::Windup));
    sitting.now - opened
}

fn assisted(kind: Kind, change: impl FnOnce(&mut Settings)) -> Sitting {
    let mut settings = Settings::default();
    change(&mut settings);
    Sitting::resuming(duel(kind), settings)
}

#[test]
fn the_window_follows_the_blow_and_the_assists() {
    assert_eq!(window(Sitting::fighting(Kind::Spider)), 1200);
    assert_eq!(window(Sitting::fighting(Kind::Viper)), 700);
    assert_eq!(
        window(assisted(Kind::Spider, |settings| settings.parry_time = ParryTime::Long)),
        2400
    );
    assert_eq!(window(assisted(Kind::Spider, |settings| settings.latency_ms = 180)), 1380);
    let mut untimed =
        wound_up(assisted(Kind::Spider, |settings| settings.parry_time = ParryTime::Untimed));
    untimed.wait(600_000);
    assert!(untimed.send(Tap).has("parry"));
}

#[test]
fn a_foe_behind_gives_more_time_and_down_turns_to_it() {
    let behind = || {
        let mut sitting = Sitting::fighting(Kind::Crab);
        sitting.send(Tap);
        while sitting.state().foe != Some(Side::Behind) {
            sitting.send(Left);
        }
        sitting.until_turn(Turn::Windup);
        sitting
    };
    let mut turning = behind();
    turning.wait(1790);
    assert_eq!([turning.send(Down), turning.send(Tap)].concat(), ["step_turn", "parry"]);
    assert_eq!(behind().send(Tap), ["hurt", "'btl_behind'"]);
}

#[test]
fn an_early_tap_spends_the_parry_and_a_hold_does_not_restore_it() {
    let mut sitting = Sitting::fighting(Kind::Spider);
    sitting.send(Tap);
    sitting.wait(300);
    assert_eq!(sitting.send(Tap), ["busy"]);
    sitting.wait(1);
    assert!(sitting.send(Tap).has("'btl_early'"));
    sitting.until_turn(Turn::Windup);
    sitting.send(Hold);
    assert!(sitting.until_turn(Turn::Windup).has("tel_bug"));
    assert_eq!(sitting.send(Tap), ["invalid"]);
    sitting.until_turn(Turn::Player);
    assert_eq!(sitting.run().hp, 17);
}

#[test]
fn on_the_first_two_floors_an_early_tap_is_only_busy() {
    let mut run = duel(Kind::Rat);
    run.floor = 2;
    let mut sitting = Sitting::exploring(run);
    sitting.send(Tap);
    sitting.wait(800);
    assert_eq!(sitting.send(Tap), ["busy"]);
    sitting.until_turn(Turn::Windup);
    assert_eq!(sitting.send(Tap), ["parry"]);
}

#[test]
fn a_touch_is_judged_by_its_press() {
    let touch = |press_after: i64, held| {
        let windup = wound_up(Sitting::fighting(Kind::Spider)).now;
        let mut sitting = Sitting::fighting(Kind::Spider);
        sitting.send(Tap);
        sitting.wait(windup.saturating_add_signed(press_after) - sitting.now);
        sitting.input(Input::Pointer(Pointer::Down { x: 0.0, y: 0.0 }));
        sitting.wait(held);
        sitting.input(Input::Pointer(Pointer::Up))
    };
    assert_eq!(touch(1150, 200), ["parry"]);
    assert_eq!(touch(-50, 200), ["invalid", "'btl_early'"]);
}

#[test]
fn a_pointer_makes_swipes_at_30_pixels_and_holds_at_500_ms() {
    let mut sitting = Sitting::exploring(corridor("......>", 1));
    let mut point = |pointer| sitting.input(Input::Pointer(pointer));
    point(Pointer::Down { x: 100.0, y: 100.0 });
    assert_eq!(point(Pointer::Moved { x: 100.0, y: 71.0 }), [""; 0]);
    assert_eq!(point(Pointer::Moved { x: 100.0, y: 70.0 }), ["step_own"]);
    assert_eq!(point(Pointer::Up), [""; 0]);
    point(Pointer::Down { x: 0.0, y: 0.0 });
    assert_eq!([sitting.wait(499), sitting.wait(1)], [vec![], vec!["ok", "'st_floor_1'"]]);
}

#[test]
fn flight_is_busy_just_after_a_blow() {
    let mut sitting = wound_up(Sitting::fighting(Kind::Spider));
    sitting.send(Tap);
    sitting.wait(399);
    assert_eq!(sitting.send(Down), ["busy"]);
    sitting.wait(1);
    assert!(sitting.ask(Down).has("'btl_fled'"));
}

#[test]
fn the_players_turn_ticks_at_400_ms_prompts_at_8_s_and_calls_at_15_s() {
    let mut sitting = wound_up(Sitting::fighting(Kind::Spider));
    sitting.send(Tap);
    sitting.wait(1000);
    let turn = sitting.time_of("turn_tick");
    sitting.wait(60_000);
    assert_eq!(
        ["turn_wait", "turn_tick", "'gd_attack'", "state_battle"]
            .map(|cue| sitting.time_of(cue) - turn),
        [400, 7500, 8000, 15_000]
    );
}

#[test]
fn a_foe_that_is_not_faced_is_heard_again_before_the_prompt() {
    let mut sitting = Sitting::fighting(Kind::Circler);
    sitting.send(Tap);
    sitting.until_turn(Turn::Windup);
    sitting.until_turn(Turn::Player);
    let side = sitting.state().foe.unwrap();
    sitting.wait(6999);
    let steps = format!("mob_step_bug_{}", ["c", "r", "b", "l"][side as usize]);
    assert_eq!(sitting.wait(600), [steps.as_str(), "turn_tick"]);
}

#[test]
fn a_quarter_of_health_brings_the_danger_signature() {
    let mut run = duel(Kind::Spider);
    run.hp = 8;
    let mut sitting = wound_up(Sitting::exploring(run));
    assert_eq!(sitting.count("heartbeat"), 0);
    let heard = sitting.wait(5000);
    assert!(heard.has("danger") && heard.has("heartbeat"));
    assert!(sitting.log.iter().any(|timed| timed.t == sitting.time_of("heartbeat")
        && matches!(timed.output, Output::Rumble { .. })));
}

#[test]
fn losing_focus_the_gamepad_or_the_sound_pauses_a_coming_blow() {
    for notice in [Notice::FocusLost, Notice::PadLost, Notice::AudioLost] {
        let mut sitting = wound_up(Sitting::fighting(Kind::Spider));
        sitting.notify(notice);
        sitting.wait(600_000);
        assert_eq!((sitting.state().screen, sitting.run().hp), (ScreenName::Menu, 20));
        sitting.send(Tap);
        assert!(sitting.until_turn(Turn::Windup).has("tel_bug"));
        assert!(sitting.send(Tap).has("parry"));
    }
}

#[test]
fn a_feint_is_a_trap_for_the_hasty_and_a_charge_is_stepped_aside_from() {
    let mut hasty = Sitting::fighting(Kind::Mantis);
    hasty.send(Tap);
    while !hasty.wait(50).has("tel_feint") {}
    assert!(hasty.send(Tap).has("invalid"));
    assert!(wound_up(Sitting::fighting(Kind::Mantis)).send(Tap).has("parry"));
    assert!(wound_up(Sitting::fighting(Kind::Ram)).send(Left).has("dodge"));
    assert!(wound_up(Sitting::fighting(Kind::Ram)).send(Tap).has("hurt"));
    let mut still =
        wound_up(assisted(Kind::Angler, |settings| settings.parry_time = ParryTime::Untimed));
    assert!(still.wait(1200).has("dodge"));
}
