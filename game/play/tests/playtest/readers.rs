//! Screen readers coming and going, and devices with one channel.

use cavern_play::Gesture::*;
use cavern_play::*;
use cues::Line;

use crate::sitting::*;
use crate::{deep, matrix, menu};

const STATES: [&str; 9] =
    ["title", "drill", "explore", "descend", "my turn", "pause", "windup", "menu", "settle"];

fn everywhere() -> impl Iterator<Item = Sitting> {
    let mut rebinding = menu::paused();
    rebinding.choose(&[Line::SetKeys, Line::ActHold]);
    STATES.into_iter().map(matrix::at).chain([rebinding, Sitting::dying(|_| {})])
}

#[test]
fn switching_the_reader_on_names_the_key_even_if_no_reader_is_found() {
    let mut sitting = menu::paused();
    sitting.choose(&[Line::SetSpeech]);
    sitting.select(Line::SetReader);
    let heard = [sitting.send(Tap), sitting.notify(Notice::NoReader), sitting.listen()].concat();
    assert_eq!(heard.words(), ["val_on", "setup_reader", "setup_no_reader"]);
    assert_eq!(sitting.ask(Tap).words(), ["val_off"]);
}

#[test]
fn the_key_is_named_again_until_it_has_been_heard_whole() {
    let mut sitting = menu::paused();
    sitting.choose(&[Line::SetSpeech]);
    sitting.select(Line::SetReader);
    drop([sitting.send(Tap), sitting.send(Left), sitting.wait(100)]);
    assert_eq!(sitting.ask(Right).words(), ["set_reader", "val_on", "setup_reader"]);
    assert_eq!(sitting.ask(Left).words(), ["set_terse", "val_off"]);
}

#[test]
fn one_key_brings_the_voice_back_on_every_screen() {
    for mut sitting in everywhere() {
        sitting.change_settings(|settings| settings.screen_reader = true);
        let (screen, keys) = (sitting.state().screen, sitting.play.settings().keys.clone());
        assert_eq!(sitting.input(Input::RecordedVoice).words(), ["setup_voice_back"], "{screen:?}");
        assert!(!sitting.play.settings().screen_reader);
        assert_eq!((sitting.state().screen, &sitting.play.settings().keys), (screen, &keys));
    }
}

#[test]
fn no_blow_falls_while_the_voice_takes_over() {
    let takeovers: [fn(&mut Sitting) -> Vec<String>; 2] = [
        |sitting| sitting.notify(Notice::ReaderLost),
        |sitting| sitting.input(Input::RecordedVoice),
    ];
    for take_over in takeovers {
        let mut sitting = matrix::at("windup");
        let health = sitting.state().hp;
        assert_eq!([take_over(&mut sitting), sitting.listen()].concat().words().len(), 1);
        assert_eq!(sitting.state().hp, health);
    }
}

#[test]
fn a_menu_says_its_place_again_when_the_reader_has_gone_or_talked_over_it() {
    let said = |notice| {
        let mut sitting = menu::paused();
        sitting.listen();
        [sitting.notify(notice), sitting.listen()].concat().words().join(" ")
    };
    assert_eq!(said(Notice::ReaderLost), "setup_no_reader set_paused menu_back");
    assert_eq!(said(Notice::FocusBack), "set_paused menu_back");
}

#[test]
fn at_an_altar_a_reader_s_click_takes_that_offer_whichever_was_heard() {
    let at_altar = || {
        let mut run = deep::deep_run(3);
        run.cave.monsters.clear();
        run.pos = run.cave.map.stairs().unwrap();
        let mut sitting = Sitting::exploring(run);
        sitting.ask(Tap);
        sitting
    };
    for (place, side) in [Left, Up, Right].into_iter().enumerate() {
        let mut by_ear = at_altar();
        drop([by_ear.ask(side), by_ear.send(Tap)]);
        for heard in [Hold, Left, Up, Right] {
            let mut by_reader = at_altar();
            by_reader.ask(heard);
            assert_eq!(by_reader.click_by_reader(3), ["invalid"]);
            by_reader.click_by_reader(place);
            assert_eq!(by_reader.run(), by_ear.run(), "{place} after {heard:?}");
        }
    }
}

#[test]
fn a_device_with_one_channel_offers_one_ear_mode_on_every_screen() {
    for mut sitting in everywhere() {
        let (screen, health) = (sitting.state().screen, sitting.state().hp);
        let heard = [sitting.notify(Notice::OneChannel), sitting.wait(60_000)].concat();
        for part in ["setup_one_channel", "set_hearing set_mono val_off"] {
            assert!(heard.words().join(" ").contains(part), "{screen:?}: {heard:?}");
        }
        sitting.notify(Notice::OneChannel);
        assert_eq!(sitting.ask(Tap).words(), ["val_on", "setup_mono"]);
        assert!(sitting.play.settings().mono);
        assert_eq!(sitting.notify(Notice::OneChannel), [""; 0]);
        sitting.send(Down);
        // A descent that was interrupted is over.
        let screen = if screen == ScreenName::Descend { ScreenName::Explore } else { screen };
        assert_eq!((sitting.state().screen, sitting.state().hp), (screen, health));
    }
}
