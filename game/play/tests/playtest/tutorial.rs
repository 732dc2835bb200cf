//! The tutorial sounds what it explains, and ends with a turn that only listening gets right.

use std::collections::BTreeSet;

use cavern_play::Gesture::*;
use cavern_play::*;

use crate::sitting::*;

/// The swipe toward the opening that was last heard.
pub fn open_side(sitting: &Sitting) -> Gesture {
    let side = |timed: &Timed| match timed.output {
        Output::Sfx { cue: cues::Sfx::SideOpenL, .. } => Some(Left),
        Output::Sfx { cue: cues::Sfx::SideOpenR, .. } => Some(Right),
        _ => None,
    };
    sitting.log.iter().rev().find_map(side).unwrap()
}

/// A pupil who has killed the bat, after `dawdling` at the start.
pub fn at_the_last_turn(dawdling: Millis) -> Sitting {
    let mut sitting = Sitting::new(Setup::default());
    sitting.wait(dawdling);
    for gesture in [Tap, Tap, Tap, Up, Left, Tap, Hold, Up, Up] {
        sitting.ask(gesture);
    }
    for turn in [Turn::Windup, Turn::Player, Turn::Windup, Turn::Player] {
        sitting.until(|state| state.turn == Some(turn) && !state.speaking);
        sitting.send(Tap);
    }
    sitting.listen();
    sitting
}

#[test]
fn each_sound_comes_after_its_line_and_before_the_next() {
    let transcript = at_the_last_turn(0).transcript();
    let heard: Vec<&str> =
        transcript.lines().filter_map(|line| line.split(' ').next_back()).collect();
    let heard = heard.join(" ");
    for lesson in [
        "pulse echo_4 mat_stone side_wall_l side_wall_r 'tut_echo'",
        "'tut_far' pulse echo_4 'tut_near' pulse echo_1 'tut_closer' step_own step_own 'gd_again' pulse echo_2",
        "'tut_wall' side_wall_l side_wall_r 'tut_opening' side_open_l side_open_r 'tut_move'",
        "'get_gold' 'tut_treasure'",
        "'tut_stone' mat_stone mat_stone 'tut_iron' mat_stair mat_stair 'tut_fork'",
    ] {
        assert!(heard.contains(lesson), "{lesson}\n{heard}");
    }
}

#[test]
fn a_pupil_who_hurries_on_hears_no_sound_of_the_lesson_that_was_cut() {
    let mut sitting = Sitting::new(Setup::default());
    sitting.ask(Tap);
    sitting.send(Tap);
    sitting.wait(2000);
    sitting.send(Tap);
    sitting.wait(2000);
    assert_eq!([sitting.send(Tap), sitting.wait(5000)].concat(), ["ok", "'tut_move'"]);
    assert_eq!((sitting.count("echo_1"), sitting.count("echo_2")), (0, 1));
}

#[test]
fn the_last_turn_lies_on_either_side_and_wants_a_pulse_first() {
    let side = |dawdling| {
        let mut sitting = at_the_last_turn(dawdling);
        assert_eq!(sitting.ask(Left), ["invalid", "'tut_fork_first'"]);
        assert_eq!(sitting.ask(Hold).words(), ["tut_fork"]);
        assert_eq!(sitting.ask(Tap).words(), ["tut_fork_turn"]);
        let side = open_side(&sitting);
        assert!(sitting.ask(side).has("'tut_done'"));
        assert_eq!(sitting.state().screen, ScreenName::Explore);
        side == Left
    };
    assert_eq!(BTreeSet::from_iter((0..12).map(side)).len(), 2);
}

pub fn missing_the_last_turn() -> Sitting {
    let mut sitting = at_the_last_turn(0);
    for _ in 0..2 {
        sitting.ask(Tap);
        let wrong = if open_side(&sitting) == Left { Right } else { Left };
        assert_eq!(sitting.ask(wrong), ["bump", "'tut_fork_miss'"]);
    }
    sitting
}

#[test]
fn after_two_misses_the_side_is_named_for_a_speaker_that_has_none() {
    let mut sitting = missing_the_last_turn();
    let heard = sitting.ask(Tap);
    assert_eq!(heard.words(), [if open_side(&sitting) == Left { "nav_left" } else { "nav_right" }]);
}

#[test]
fn the_last_turn_is_saved() {
    let json = at_the_last_turn(0).play.save().to_json();
    let mut sitting =
        Sitting::with_save(Save::parse(json.as_bytes(), &Content::builtin()).unwrap());
    assert_eq!(sitting.ask(Tap).words(), ["tut_stone", "tut_iron", "tut_fork"]);
}
