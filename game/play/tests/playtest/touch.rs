//! A finger reaches the menu from every screen, and what the player carries from the menu.

use cavern_play::*;
use cavern_rules::{Covenant, Kit, Origin, Relic, Run};
use cues::Line;

use crate::matrix::at;
use crate::sitting::*;

const DOWN: Input = Input::Pointer(Pointer::Down { x: 0.0, y: 0.0 });
const SCREENS: [&str; 7] = ["title", "drill", "explore", "descend", "my turn", "windup", "settle"];

fn is_in_menu(sitting: &Sitting) -> bool {
    sitting.state().screen == ScreenName::Menu
}

#[test]
fn two_fingers_or_a_hold_of_two_seconds_open_the_menu_everywhere() {
    for screen in SCREENS {
        let mut sitting = at(screen);
        sitting.send(Gesture::TwoFingers);
        assert!(is_in_menu(&sitting), "{screen}");

        let mut sitting = at(screen);
        sitting.input(DOWN);
        sitting.wait(1999);
        assert!(!is_in_menu(&sitting), "{screen}");
        sitting.wait(1);
        assert!(is_in_menu(&sitting), "{screen}");
        assert_eq!(sitting.input(Input::Pointer(Pointer::Up)), [""; 0], "{screen}");
        sitting.place_of(Line::SetSpeech);
    }
}

#[test]
fn a_hold_that_is_lifted_or_dragged_or_made_in_the_menu_is_only_help() {
    for end in [Pointer::Up, Pointer::Cancelled, Pointer::Moved { x: 99.0, y: 0.0 }] {
        let mut sitting = at("explore");
        sitting.input(DOWN);
        sitting.wait(1500);
        assert_eq!(sitting.input(Input::Pointer(end)), [""; 0]);
        sitting.wait(5000);
        assert!(!is_in_menu(&sitting));
    }
    let mut sitting = at("menu");
    sitting.input(DOWN);
    sitting.wait(5000);
    assert!(is_in_menu(&sitting));
}

/// The page of what a player carries who has a little of everything.
pub fn laden(covenants: &[Covenant]) -> Sitting {
    let content = Content::builtin();
    let origin = Origin::deep(&content, 1, 1, 0).with_kit(&content, Some(Kit::Ringer));
    let mut run = Run::new(&content, origin);
    (run.hp, run.weapon, run.armor, run.gold) = (7, 1, 1, 40);
    let deep = run.deep.as_mut().unwrap();
    deep.relics.extend([Relic::BladeDance, Relic::DreamThief]);
    (deep.covenants, deep.ward) = (covenants.into(), 2);
    let mut sitting = Sitting::exploring(run);
    sitting.send(Gesture::TwoFingers);
    sitting.choose(&[Line::CarryTitle]);
    sitting
}

#[test]
fn the_menu_tells_all_that_is_carried_with_its_amounts() {
    let page = |covenants| {
        let words = |item: Vec<Line>| Vec::from_iter(item.iter().map(|line| line.id())).join(" ");
        Vec::from_iter(laden(covenants).play.view().menu.unwrap().items.into_iter().map(words))
    };
    insta::assert_snapshot!(page(&[Covenant::FewEchoes, Covenant::Haste]).join("\n"));
    assert!(page(&[Covenant::BareHands]).contains(&"get_armor deep_forsworn".to_owned()));
}
