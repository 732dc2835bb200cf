//! Closing the game in a battle gains nothing and loses nothing.

use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::Kind;

use crate::sitting::*;

/// Opens the save that `sitting` would leave, and taps at Title.
fn reopened(sitting: &Sitting) -> Sitting {
    let json = sitting.play.save().to_json();
    let mut next = Sitting::with_save(Save::parse(json.as_bytes(), &Content::builtin()).unwrap());
    next.send(Tap);
    next
}

fn struck(kind: Kind) -> Sitting {
    let mut sitting = Sitting::fighting(kind);
    sitting.send(Tap);
    sitting
}

#[test]
fn a_blow_that_was_coming_still_comes_and_the_run_is_as_if_never_left() {
    for kind in Kind::ALL {
        let mut staying = struck(*kind);
        let mut returning = reopened(&staying);
        assert_eq!(returning.state().turn, Some(Turn::Wait), "{kind}");
        let cries = [&mut staying, &mut returning].map(|sitting| {
            let heard = sitting.until_turn(Turn::Player);
            heard.into_iter().filter(|cue| cue.starts_with("tel_")).collect::<Vec<_>>()
        });
        assert!(!cries[0].is_empty() && cries[0] == cries[1], "{kind}: {cries:?}");
        assert_eq!(returning.run(), staying.run(), "{kind}");
    }
}

#[test]
fn the_wind_up_waits_for_the_recap_and_can_be_parried() {
    let mut left = struck(Kind::King);
    left.until_turn(Turn::Windup);
    let mut sitting = reopened(&left);
    assert_eq!(sitting.until_turn(Turn::Windup).words().last(), Some(&"lp_parry"));
    assert!(!sitting.state().speaking);
    assert!(sitting.send(Tap).has("parry"));
}

#[test]
fn a_spent_parry_stays_spent_for_that_blow_alone() {
    let mut left = struck(Kind::Spider);
    left.wait(400);
    left.log.clear();
    left.send(Tap);
    assert!(left.log.iter().any(|timed| timed.output == Output::Save));
    let mut sitting = reopened(&left);
    assert!(!sitting.until_turn(Turn::Windup).has("'lp_parry'"));
    assert_eq!(sitting.send(Tap), ["invalid"]);
    sitting.until_turn(Turn::Player);
    assert_eq!(sitting.run().hp, 17);
    sitting.send(Tap);
    sitting.until_turn(Turn::Windup);
    assert!(sitting.send(Tap).has("parry"));
}

#[test]
fn the_players_turn_stays_theirs() {
    let mut sitting = reopened(&Sitting::fighting(Kind::King));
    assert_eq!(sitting.listen().words().last(), Some(&"gd_attack"));
    assert!(sitting.send(Tap).has("atk_swing"));
}

#[test]
fn the_tutorials_parry_lesson_is_not_skipped_by_leaving() {
    let mut left = Sitting::new(Setup::default());
    left.listen();
    for gesture in [Tap, Tap, Tap, Up, Left, Tap, Hold, Up, Up] {
        left.ask(gesture);
        left.wait(500);
    }
    let mut sitting = reopened(&left);
    assert!(sitting.until_turn(Turn::Windup).has("'tut_parry_tap'"));
    assert!([sitting.send(Tap), sitting.listen()].concat().has("'tut_swing'"));
}
