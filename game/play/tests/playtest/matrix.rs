//! Every gesture in every state: what answers at once, and where it leads.

use cavern_play::Gesture::*;
use cavern_play::ScreenName as S;
use cavern_play::{Gesture, Setup, Turn};
use cavern_rules::Kind;

use crate::sitting::*;

pub fn at(state: &str) -> Sitting {
    let mut sitting = match state {
        "title" | "drill" => Sitting::new(Setup::default()),
        "menu" => Sitting::with_save(veteran(1)),
        "explore" | "cooldown" | "speaking" => Sitting::exploring(corridor("......>", 2)),
        "descend" => Sitting::exploring(corridor(".>.....", 1)),
        "my turn" | "pause" | "windup" => Sitting::fighting(Kind::Spider),
        "my turn, boss that circles" => Sitting::fighting(Kind::Crab),
        _ => Sitting::dying(|_| {}),
    };
    sitting.listen();
    match state {
        "drill" => drop(sitting.ask(Tap)),
        "menu" => drop(sitting.ask(Down)),
        "speaking" => drop(sitting.send(Hold)),
        "cooldown" | "descend" => drop(sitting.send(Tap)),
        "pause" => drop([sitting.send(Tap), sitting.wait(400)]),
        "windup" => drop([sitting.send(Tap), sitting.until_turn(Turn::Windup)]),
        _ => {}
    }
    sitting
}

#[test]
fn every_gesture_has_its_answer_in_every_state() {
    #[rustfmt::skip]
    let matrix: &[(&str, &[Gesture], &str, S)] = &[
        ("title", &[Tap, Double], "ok state_explore", S::Drill),
        ("title", &[Up, Down, Left, Right], "invalid 'gd_tap_first'", S::Title),
        ("title", &[Hold], "ok 'sys_start'", S::Title),
        ("drill", &[Tap, Double], "pulse", S::Drill),
        ("drill", &[Up, Down, Left, Right], "invalid 'gd_tap_first'", S::Drill),
        ("drill", &[Hold], "ok 'tut_pulse'", S::Drill),
        ("explore", &[Tap, Double], "pulse", S::Explore),
        ("explore", &[Up, Down], "step_own", S::Explore),
        ("explore", &[Left, Right], "bump invalid 'wall'", S::Explore),
        ("explore", &[Hold], "ok 'st_floor_1'", S::Explore),
        ("cooldown", &[Tap, Double], "invalid", S::Explore),
        ("speaking", &[Tap, Double], "ok", S::Explore),
        ("speaking", &[Up, Down], "step_own", S::Explore),
        ("speaking", &[Hold], "ok 'nav_forward'", S::Explore),
        ("descend", &[Tap, Double, Up, Down, Left, Right], "busy", S::Descend),
        ("descend", &[Hold], "ok 'st_floor_2'", S::Descend),
        ("my turn", &[Tap, Double], "atk_swing", S::Battle),
        ("my turn", &[Left, Right], "invalid 'btl_no_turn'", S::Battle),
        ("my turn", &[Up], "invalid", S::Battle),
        ("my turn", &[Down], "hurt", S::Explore),
        ("my turn", &[Hold], "ok 'st_hp_full'", S::Battle),
        ("my turn, boss that circles", &[Left, Right], "step_turn", S::Battle),
        ("my turn, boss that circles", &[Down], "invalid 'btl_no_flee'", S::Battle),
        ("pause", &[Tap, Double], "invalid 'btl_early'", S::Battle),
        ("pause", &[Down], "busy", S::Battle),
        ("windup", &[Tap, Double], "parry", S::Battle),
        ("windup", &[Left, Right], "invalid 'btl_no_turn'", S::Battle),
        ("windup", &[Down], "busy", S::Battle),
        ("windup", &[Hold], "ok 'st_hp_full'", S::Battle),
        ("settle", &[Tap, Double], "ok 'intro' state_menu", S::Title),
        ("settle", &[Up, Left, Right], "invalid 'settle_no_swipe'", S::Settle),
        ("settle", &[Down], "state_menu 'menu_open'", S::Menu),
        ("settle", &[Hold], "ok 'settle_dead'", S::Settle),
        ("menu", &[Tap, Double, Down], "ok state_menu 'sys_start'", S::Title),
        ("menu", &[Right], "ok 'deep_mode'", S::Menu),
        ("menu", &[Left], "ok 'set_quit'", S::Menu),
        ("menu", &[Up], "invalid 'lp_menu'", S::Menu),
        ("menu", &[Hold], "ok 'menu_open'", S::Menu),
    ];
    for (state, gestures, answer, screen) in matrix {
        for gesture in *gestures {
            let mut sitting = at(state);
            let heard = sitting.send(*gesture).join(" ");
            assert_eq!(
                (heard.as_str(), sitting.state().screen),
                (*answer, *screen),
                "{gesture:?} in {state}"
            );
        }
    }
}

#[test]
fn a_correction_is_spoken_once_and_then_only_the_receipt_remains() {
    for (state, gesture) in [
        ("title", Up),
        ("drill", Up),
        ("my turn", Left),
        ("my turn, boss that circles", Down),
        ("settle", Up),
    ] {
        let mut sitting = at(state);
        assert_eq!(sitting.ask(gesture).words().len(), 1, "{state}");
        assert_eq!(sitting.send(gesture), ["invalid"], "{state}");
    }
}
