//! What is heard, in seconds, with every line 1.5 s long. Lines are in quotes.

use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::Kind;

use crate::sitting::*;

#[test]
fn tutorial() {
    let mut sitting = Sitting::new(Setup { seed: Some(42), ..Setup::default() });
    sitting.listen();
    for gesture in [Tap, Tap, Tap, Up, Left, Tap, Hold, Up, Up] {
        sitting.ask(gesture);
        sitting.wait(500);
    }
    for turn in [Turn::Windup, Turn::Player, Turn::Windup, Turn::Player] {
        sitting.until(|state| state.turn == Some(turn) && !state.speaking);
        sitting.wait(500);
        sitting.send(Tap);
    }
    sitting.listen();
    sitting.ask(Tap);
    sitting.ask(crate::tutorial::open_side(&sitting));
    assert_eq!((sitting.state().screen, sitting.state().gold), (ScreenName::Explore, 8));
    insta::assert_snapshot!(sitting.transcript());
}

#[test]
fn battle() {
    let mut run = corridor("......>", 0);
    run.cave.monsters = duel(Kind::Crab).cave.monsters;
    (run.floor, run.weapon) = (3, 5);
    let mut sitting = Sitting::exploring(run);
    sitting.log.clear();
    sitting.ask(Up);
    for parries in [true, false] {
        sitting.send(Tap);
        sitting.until_turn(Turn::Windup);
        match sitting.state().foe.unwrap() {
            Side::Front => {}
            side => drop(sitting.send([Up, Right, Down, Left][side as usize])),
        }
        sitting.wait(400);
        parries.then(|| sitting.send(Tap));
        sitting.until_turn(Turn::Player);
        sitting.wait(1000);
    }
    sitting.ask(Tap);
    insta::assert_snapshot!(sitting.transcript());
}

#[test]
fn death() {
    let mut sitting = Sitting::dying(|run| run.gold = 30);
    sitting.listen();
    sitting.ask(Tap);
    insta::assert_snapshot!(sitting.transcript());
}

#[test]
fn resume() {
    let sample = include_bytes!("../stored/save-1-brief.json");
    let mut sitting = Sitting::with_save(Save::parse(sample, &Content::builtin()).unwrap());
    sitting.listen();
    sitting.ask(Tap);
    insta::assert_snapshot!(sitting.transcript());
}
