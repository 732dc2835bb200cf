//! A web page's own controls and notices.

use cavern_play::Gesture::*;
use cavern_play::*;
use cavern_rules::Kind;
use cues::{Line, Sfx};

use crate::sitting::*;
use crate::{deep, menu};

fn click_through(sitting: &mut Sitting, path: &[Line]) -> Vec<String> {
    path.iter().flat_map(|line| sitting.click(sitting.place_of(*line))).collect()
}

#[test]
fn a_button_is_worded_as_a_gesture_and_ends_a_touch() {
    let mut sitting = Sitting::new(Setup { device: Device::Keyboard, ..Setup::default() });
    sitting.input(Input::Pointer(Pointer::Down { x: 0.0, y: 0.0 }));
    sitting.input(Input::Key { position: None, label: None });
    assert_eq!(sitting.button(Action::Hold), ["ok", "'sys_start'"]);
    assert_eq!(sitting.input(Input::Pointer(Pointer::Up)), [""; 0]);
}

#[test]
fn two_quick_taps_of_a_button_are_a_double() {
    let mut sitting = Sitting::new(Setup::default());
    sitting.button(Action::Tap);
    sitting.wait(100);
    assert_eq!(sitting.button(Action::Tap), ["busy"]);
}

#[test]
fn the_menu_button_works_for_a_newcomer() {
    let mut sitting = Sitting::new(Setup::default());
    for screen in [ScreenName::Title, ScreenName::Drill] {
        sitting.button(Action::Menu);
        assert_eq!(sitting.state().screen, ScreenName::Menu);
        sitting.button(Action::Menu);
        assert_eq!(sitting.state().screen, screen);
        sitting.button(Action::Tap);
    }
}

#[test]
fn a_click_selects_and_confirms_and_keeps_the_wording() {
    let mut sitting = menu::paused();
    click_through(&mut sitting, &[Line::SetAssists, Line::SetParry, Line::ValParryLong]);
    assert_eq!(sitting.play.settings().parry_time, ParryTime::Long);
    assert_eq!(sitting.play.view().menu.unwrap().title, Line::SetAssists);

    let mut typist = menu::paused();
    click_through(&mut typist, &[Line::SetKeys, Line::SetKeysReset]);
    assert!(typist.listen().has("'press_right'"));
}

#[test]
fn a_click_on_nothing_is_refused() {
    assert_eq!(menu::paused().click(usize::MAX), ["invalid"]);
    assert_eq!(Sitting::new(Setup::default()).click(0), ["invalid"]);
}

#[test]
fn a_click_gives_up_a_run_only_on_the_item_that_warned() {
    let mut save = veteran(1);
    (save.meta.wins, save.run) = (1, Some(corridor("......>", 0)));
    let mut sitting = Sitting::with_save(save);
    sitting.send(Down);
    let path = [Line::DeepDaily, Line::MenuSave, Line::DeepDaily];
    click_through(&mut sitting, &path);
    assert_eq!(
        (sitting.count("'deep_replace_ask'"), sitting.state().mode),
        (2, Some(Mode::Classic))
    );
    click_through(&mut sitting, &[Line::DeepDaily]);
    assert_eq!(sitting.state().mode, Some(Mode::Deep));
}

#[test]
fn a_warning_from_before_a_pause_is_given_again() {
    let mut save = veteran(1);
    (save.meta.wins, save.run) = (1, Some(corridor("......>", 0)));
    let mut sitting = Sitting::with_save(save);
    sitting.send(Down);
    click_through(&mut sitting, &[Line::DeepDaily]);
    sitting.notify(Notice::AudioLost);
    sitting.notify(Notice::AudioBack);
    sitting.listen();
    sitting.send(Tap);
    assert_eq!(sitting.count("'deep_replace_ask'"), 2);
    assert_eq!(sitting.state().mode, Some(Mode::Classic));
}

#[test]
fn at_an_altar_a_click_takes_only_the_offer_last_heard() {
    let mut run = deep::deep_run(3);
    run.cave.monsters.clear();
    run.pos = run.cave.map.stairs().unwrap();
    let mut sitting = Sitting::exploring(run);
    sitting.ask(Tap);
    for (index, sound) in [(1, "offer_c"), (0, "offer_l"), (3, "invalid")] {
        assert_eq!(sitting.click(index)[0], sound);
        assert_eq!(sitting.state().floor, Some(1));
    }
    sitting.click(0);
    assert_eq!(sitting.state().floor, Some(2));
}

#[test]
fn changed_settings_are_reported_and_kept_in_range() {
    let mut sitting = Sitting::new(Setup::default());
    sitting.change_settings(|settings| (settings.voice, settings.speech_rate) = (Voice::Male, 0));
    assert!(sitting.log.iter().any(|timed| timed.output == Output::SettingsChanged));
    let settings = sitting.play.settings();
    assert_eq!((settings.voice, settings.speech_rate), (Voice::Male, 80));
}

#[test]
fn leaving_a_page_of_values_keeps_what_the_front_end_set() {
    let mut sitting = menu::paused();
    sitting.choose(&[Line::SetAssists, Line::SetParry]);
    sitting.change_settings(|settings| settings.parry_time = ParryTime::Untimed);
    assert_eq!(sitting.play.view().menu.unwrap().selected, 2);
    sitting.send(Down);
    assert_eq!(sitting.play.settings().parry_time, ParryTime::Untimed);
}

#[test]
fn a_change_of_settings_winds_a_blow_up_afresh() {
    let mut sitting = Sitting::fighting(Kind::Spider);
    sitting.send(Tap);
    sitting.until_turn(Turn::Windup);
    sitting.change_settings(|settings| settings.parry_time = ParryTime::Untimed);
    assert_eq!(sitting.state().turn, Some(Turn::Wait));
    sitting.until_turn(Turn::Windup);
    assert_eq!(sitting.play.view().run.unwrap().parry.unwrap().closes_at, None);
}

struct SlowMan;

impl Durations for SlowMan {
    fn line(&self, _: Locale, voice: Voice, _: Line) -> Millis {
        if voice == Voice::Male { 3000 } else { 1000 }
    }

    fn sfx(&self, _: Sfx) -> Millis {
        300
    }
}

#[test]
fn lines_that_wait_are_timed_for_the_new_voice() {
    let mut sitting = Sitting::at(Play::new(Setup::default(), Box::new(SlowMan)));
    sitting.change_settings(|settings| settings.voice = Voice::Male);
    sitting.listen();
    assert_eq!((sitting.time_of("'sys_start'"), sitting.now), (1000, 4000 + 60 + 3000));
}

#[test]
fn refused_storage_is_what_saving_says_until_it_works_again() {
    let mut sitting = Sitting::with_save(veteran(1));
    sitting.send(Down);
    for (notice, words) in
        [(Notice::StorageRefused, "fault_storage_refused"), (Notice::SavingAgain, "menu_saved")]
    {
        sitting.notify(notice);
        sitting.notify(Notice::DownloadFailed);
        assert_eq!(sitting.choose(&[Line::MenuSave]).words(), [words]);
    }
}
