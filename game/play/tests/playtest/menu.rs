//! The settings, and the keyboard and the gamepad.

use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::Kind;
use cues::{Line, Sfx};

use crate::sitting::*;

pub fn paused() -> Sitting {
    let mut sitting = Sitting::exploring(corridor("......>", 1));
    sitting.key(Key::Escape);
    sitting
}

fn exploring_with(change: impl FnOnce(&mut Settings)) -> Sitting {
    let mut settings = Settings::default();
    change(&mut settings);
    Sitting::resuming(corridor("..>....", 0), settings)
}

#[test]
fn prompts_name_the_controls_of_the_device_last_used() {
    let mut sitting = Sitting::exploring(corridor("......>", 1));
    let key = Input::Key { position: Some(Key::H), label: None };
    for (input, ending) in [
        (key, &["ctl_forward", "press_up"][..]),
        (Input::Pad(Action::Hold), &["ctl_forward", "pad_up"]),
        (Input::Gesture(Hold), &["nav_forward"]),
    ] {
        assert!([sitting.input(input), sitting.listen()].concat().words().ends_with(ending));
    }
}

#[test]
fn a_remapped_key_works_and_is_named_by_what_is_printed_on_it() {
    let mut sitting = paused();
    sitting.choose(&[Line::SetKeys, Line::ActUp]);
    assert!(sitting.input(Input::Key { position: None, label: None }).has("'setup_key_refused'"));
    // On a French keyboard this key types Z.
    sitting.input(Input::Key { position: Some(Key::W), label: Some(Key::Z) });
    sitting.key(Key::Escape);
    assert_eq!([sitting.key(Key::Up), sitting.key(Key::W)].concat(), ["invalid", "step_own"]);
    assert!([sitting.key(Key::H), sitting.listen()].concat().words().ends_with(&["press_z"]));
    let settings = sitting.play.settings();
    assert_eq!(Settings::parse(settings.to_json().as_bytes()).as_ref(), Ok(settings));
}

#[test]
fn a_taken_key_is_swapped_so_that_no_action_is_lost() {
    let mut sitting = paused();
    sitting.choose(&[Line::SetKeys, Line::ActHold]);
    assert!(sitting.key(Key::Space).has("'setup_key_swapped'"));
    let keys = &sitting.play.settings().keys;
    assert_eq!((keys.key(Action::Hold), keys.key(Action::Tap)), (Key::Space, Key::H));
}

#[test]
fn turning_on_the_spot_repeating_and_exact_status_have_keys() {
    let mut sitting = Sitting::exploring(corridor("......>", 1));
    assert_eq!((sitting.key(Key::E), sitting.run().face), (vec!["step_turn".to_owned()], Dir::S));
    let mut say = |key| [sitting.key(key), sitting.listen()].concat().words().join(" ");
    let (help, status) = (say(Key::H), say(Key::I));
    assert_eq!(status, "stat_health num_20 stat_max num_20 stat_gold num_0");
    assert_eq!([say(Key::R), say(Key::R), say(Key::B)], [status.clone(), status, help]);
    assert!(say(Key::B).starts_with("sys_resumed"));
}

#[test]
fn a_value_is_tried_at_once_kept_by_a_tap_and_undone_by_going_back() {
    for (gesture, rate) in [(Tap, 250), (Down, 100)] {
        let mut sitting = paused();
        sitting.choose(&[Line::SetSpeech, Line::SetRate]);
        sitting.select(Line::ValRate250);
        let start = sitting.now;
        sitting.listen();
        assert_eq!(sitting.now - start, 600);
        sitting.send(gesture);
        assert_eq!(sitting.play.settings().speech_rate, rate);
    }
}

#[test]
fn the_language_follows_the_system_until_it_is_changed_by_ear() {
    let mut sitting = Sitting::new(Setup { system_locale: Locale::En, ..Setup::default() });
    assert_eq!(sitting.play.locale(), Locale::En);
    sitting.key(Key::Escape);
    sitting.choose(&[Line::SetSpeech, Line::SetLanguage]);
    assert_eq!(sitting.play.locale(), Locale::Zh);
    assert!(sitting.log.iter().any(|timed| timed.output == Output::SettingsChanged));
}

#[test]
fn one_ear_mode_tells_sides_apart_by_pitch_and_order() {
    let mut sitting = exploring_with(|settings| settings.mono = true);
    sitting.send(Tap);
    sitting.wait(3000);
    let side = |wanted| {
        let found = sitting.log.iter().find_map(|timed| match timed.output {
            Output::Sfx { cue, rate, .. } if cue == wanted => Some((timed.t, rate)),
            _ => None,
        });
        found.unwrap()
    };
    let (left, right) = (side(Sfx::SideWallL), side(Sfx::SideWallR));
    assert!(left.0 + 150 < right.0 && left.1 < 0.9 && right.1 > 1.1);
}

#[test]
fn each_assist_adds_its_sound() {
    let mut spoken = exploring_with(|settings| settings.spoken_echoes = true);
    assert_eq!(spoken.ask(Tap).words(), ["say_steps_2", "say_stairs", "say_fresh", "say_at_front"]);
    let mut worn = exploring_with(|settings| settings.worn_steps = true);
    assert_eq!([worn.send(Up), worn.send(Down)].concat(), ["step_own", "step_worn"]);
    assert!(exploring_with(|settings| settings.beacon = true).wait(2000).has("chime_c"));
    assert_eq!(
        worn.run().replay().unwrap().assists.into_iter().collect::<Vec<_>>(),
        ["worn_steps"]
    );
    let mut terse = exploring_with(|settings| settings.terse = true);
    assert_eq!(
        [terse.send(Up), terse.send(Up), terse.wait(3000)].concat(),
        ["step_own", "step_own", "mat_stair"]
    );
}

pub fn calibrating(lateness: [Millis; 8]) -> Sitting {
    let mut sitting = paused();
    sitting.choose(&[Line::SetAssists, Line::SetLatency]);
    for late in lateness {
        while !sitting.wait(1).has("metronome") {}
        sitting.wait(late);
        sitting.send(Tap);
    }
    sitting.listen();
    sitting
}

#[test]
fn calibration_finds_the_delay_and_refuses_taps_off_the_beat() {
    assert_eq!(
        calibrating([170, 190, 180, 400, 175, 185, 20, 180]).play.settings().latency_ms,
        180
    );
    let scattered = calibrating([0, 80, 160, 240, 320, 400, 480, 560]);
    assert_eq!(
        (scattered.play.settings().latency_ms, scattered.count("'setup_latency_failed'")),
        (0, 1)
    );
}

#[test]
fn practice_leaves_the_save_and_a_paused_battle_as_they_were() {
    let mut sitting = Sitting::fighting(Kind::Spider);
    let before = sitting.play.save();
    sitting.key(Key::Escape);
    sitting.choose(&[Line::SetPractice, Line::BtlStartKing]);
    while sitting.state().screen == ScreenName::Battle {
        sitting.send(Tap);
        sitting.wait(5000);
    }
    assert_eq!(sitting.count("'set_practice_end'"), 1);
    sitting.key(Key::Escape);
    assert_eq!(
        (sitting.state().screen, sitting.run(), sitting.state().gold),
        (ScreenName::Battle, before.run.unwrap(), 0)
    );
}

#[test]
fn the_facing_is_told_after_a_battle_with_a_turn_whatever_was_practised_meanwhile() {
    for (real, practised, is_told) in [(true, false, true), (false, true, false)] {
        let mut run = duel(Kind::Circler);
        run.cave.monsters[0].hp = 1;
        let mut sitting = Sitting::exploring(run);
        let turn_and_back =
            |sitting: &mut Sitting| drop([Left, Right].map(|way| sitting.send(way)));
        real.then(|| turn_and_back(&mut sitting));
        sitting.key(Key::Escape);
        sitting.choose(&[Line::SetPractice, Line::BtlStartCircler]);
        practised.then(|| turn_and_back(&mut sitting));
        sitting.key(Key::Escape);
        sitting.key(Key::Escape);
        sitting.listen();
        let heard = [sitting.send(Tap), sitting.wait(5000)].concat();
        assert!(heard.has("enemy_die"));
        assert_eq!(heard.has("'st_face_n'"), is_told);
    }
}

#[test]
fn a_replayed_tutorial_pays_nothing_and_can_be_skipped() {
    let mut sitting = Sitting::with_save(veteran(1));
    sitting.send(Down);
    sitting.choose(&[Line::MenuTutorial]);
    for gesture in [Tap, Tap, Up, Left, Tap] {
        sitting.ask(gesture);
    }
    assert_eq!((sitting.count("coin"), sitting.state().gold), (1, 0));
    sitting.key(Key::Escape);
    sitting.choose(&[Line::SetSkipTutorial]);
    assert_eq!(sitting.state().screen, ScreenName::Explore);
}

#[test]
fn three_d_headphones_are_shown_from_each_side_unless_there_is_one_ear() {
    let mut sitting = paused();
    let heard =
        [sitting.choose(&[Line::SetHearing, Line::SetBinaural]), sitting.wait(1000)].concat();
    assert!(sitting.play.settings().binaural);
    assert_eq!(
        heard.join(" "),
        "ok 'val_on' 'say_at_left' mob_step_small_l 'say_at_front' mob_step_small_c \
         'say_at_right' mob_step_small_r 'say_at_behind' mob_step_small_b"
    );
    let one_ear = sitting.choose(&[Line::SetMono]);
    assert_eq!(one_ear.words(), ["val_on", "setup_mono", "setup_binaural_mono"]);
    assert_eq!(sitting.choose(&[Line::SetBinaural]), ["ok", "'val_off'"]);
    assert_eq!(sitting.choose(&[Line::SetBinaural]), ["ok", "'val_on'", "'setup_binaural_mono'"]);
}
