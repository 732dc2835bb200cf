//! The real window, under Xvfb.

use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::desktop::{Desktop, Ear, HELD_LEFT, signal, spawn, wait_until};
use crate::support::{FIRST_FLOOR, Running, assert_has};

/// Where a player's save goes when no folder is named.
const DATA: &str = ".local/share/echo-cavern";

fn open(desktop: &Desktop, command: &mut std::process::Command) -> Running {
    let game = spawn(command.args(FIRST_FLOOR));
    desktop.focus();
    game
}

/// Opens the game at Title, and waits until only input makes a sound.
fn open_in_silence(desktop: &mut Desktop) -> (Ear, Running) {
    desktop.start_sound_server();
    let quiet = json!({"schema": 1, "speech_rate": 250, "volumes": {"music": 0, "ambience": 0}});
    desktop.home.write(&format!("{DATA}/settings.json"), quiet.to_string());
    let ear = desktop.listen();
    let game = open(desktop, &mut desktop.game(&[]));
    ear.sound_above(0.05);
    // Any key cancels Title's reminder.
    desktop.xdotool("key h");
    ear.silence(2000);
    (ear, game)
}

/// The run's commands so far, a letter each, as its replay holds them.
fn commands(desktop: &Desktop) -> Option<String> {
    let save = desktop.home.json(&format!("{DATA}/save.json"));
    save["run"]["record"]["commands"].as_str().map(String::from)
}

/// Sends input, and waits until the run's commands are these.
#[track_caller]
fn expect(desktop: &Desktop, input: &str, expected: &str) {
    desktop.xdotool(input);
    let enough = |done: String| done.len() >= expected.len();
    wait_until(&format!("`{input}` has acted"), || commands(desktop).is_some_and(enough));
    assert_eq!(commands(desktop).unwrap(), expected, "after `{input}`");
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_key_in_the_window_is_heard_from_the_sound_server() {
    let mut desktop = Desktop::new();
    let (ear, mut game) = open_in_silence(&mut desktop);
    desktop.xdotool("key space");
    ear.sound_above(0.05);
    expect(&desktop, "key e", "R");

    signal(&game, "TERM");
    assert!(game.0.wait().unwrap().success());
    assert_eq!(desktop.home.read("errors"), "");
}

#[test]
#[ignore = "needs Xvfb and PulseAudio"]
fn a_wireless_link_is_woken_before_the_first_word_and_kept_awake() {
    let mut desktop = Desktop::new();
    desktop.start_sound_server();
    let volumes = json!({"music": 0, "ambience": 0});
    let wireless = json!({"schema": 1, "latency_ms": 180, "volumes": volumes});
    desktop.home.write(&format!("{DATA}/settings.json"), wireless.to_string());
    let ear = desktop.listen();
    let _game = spawn(&mut desktop.game(&[]));
    ear.sound_above(0.0);
    assert!(ear.kept_awake_for(60_000) > 300);
    wait_until("a second has only the tone", || {
        ear.silence(300);
        ear.kept_awake_for(1000) == 1000
    });
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap"]
fn keys_go_by_position_never_repeat_and_leave_modifiers_alone() {
    let desktop = Desktop::new();
    let _game = open(&desktop, &mut desktop.game(&[]));
    expect(&desktop, "key Return", "");
    expect(&desktop, "keydown e sleep 1.5 keyup e key q", "RL");
    expect(&desktop, "key ctrl+e alt+e keydown Insert key e keyup Insert key q", "RLL");
    // The first key of the top row types A in France, and still turns left.
    assert!(desktop.command("setxkbmap").arg("fr").status().unwrap().success());
    expect(&desktop, "key 24", "RLLL");
    let labels = || desktop.home.json(&format!("{DATA}/settings.json"))["keys"]["labels"].take();
    wait_until("prompts know the key's label", || labels() == json!({"q": "a"}));
    assert_has(&desktop.home.read("errors"), "no audio device");
}

#[test]
#[ignore = "needs Xvfb, xdotool and PulseAudio"]
fn a_key_that_means_nothing_is_answered() {
    let mut desktop = Desktop::new();
    let (ear, _game) = open_in_silence(&mut desktop);
    for key in ["key comma", "key Prior"] {
        desktop.xdotool(key);
        ear.sound_above(0.01);
        ear.silence(300);
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn the_mouse_taps_and_swipes() {
    let desktop = Desktop::new();
    let _game = open(&desktop, &mut desktop.game(&[]));
    expect(&desktop, "mousemove 400 300 click 1", "");
    expect(&desktop, "mousedown 1 mousemove 340 305 mouseup 1", "l");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn losing_the_focus_pauses() {
    let desktop = Desktop::new();
    let _game = open(&desktop, &mut desktop.game(&[]));
    expect(&desktop, "key space", "");
    desktop.xdotool("search --maxdepth 0 ^ windowfocus");
    sleep(Duration::from_millis(500));
    desktop.focus();
    // In the pause menu Right only moves down the list, and Escape goes back to the cave.
    expect(&desktop, "key Right Escape q", "L");
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn an_arrow_that_a_screen_reader_repeats_is_one_step() {
    let hold = || {
        let desktop = Desktop::new();
        let _game = open(&desktop, &mut desktop.game(&[]));
        expect(&desktop, "key space", "");
        // Effects are still being decoded at launch, which takes time from the keys.
        sleep(Duration::from_secs(1));
        desktop.xdotool(&format!("{HELD_LEFT} key q"));
        wait_until("the turn is made", || commands(&desktop).is_some_and(|it| it.ends_with('L')));
        commands(&desktop).unwrap()
    };
    // Repeats are known by their pace, which a busy machine can spoil. A fault spoils every try.
    let mut tries = Vec::new();
    while tries.len() < 5 && tries.last().is_none_or(|last| last != "lL") {
        tries.push(hold());
    }
    assert_eq!(tries.last().unwrap(), "lL", "{tries:?}");
}
