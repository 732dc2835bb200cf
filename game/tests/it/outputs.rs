//! `--wav` and `--heard` replace only their own unedited output, unless told otherwise.

use std::fs;

use crate::support::{Home, assert_has};

const REPLAY: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/play/tests/stored/replay-1-resumed.json");
const DEMO: &[&str] = &["demo", "--seconds", "1", "--wav", "out"];
const HEARD: &[&str] = &["simulate", "--runs", "1", "--tier", "10", "--heard", "out"];
const WRITERS: [&[&str]; 4] =
    [&["headless", "--wav", "out"], DEMO, &["replay", REPLAY, "--wav", "out"], HEARD];

#[track_caller]
fn assert_spares(home: &Home, command: &[&str], bytes: &[u8], reason: &str) {
    home.write("out", bytes);
    let refusal = home.refusal(command);
    for part in ["out: ", reason, "--overwrite"] {
        assert_has(&refusal, part);
    }
    assert!(fs::read(home.path("out")).unwrap() == bytes, "{command:?}");
}

#[test]
fn someone_elses_file_is_replaced_only_when_told_and_the_games_own_always() {
    for (command, flag) in WRITERS.into_iter().zip(["--overwrite", "--force"].repeat(2)) {
        let home = Home::new();
        assert_spares(&home, command, b"my notes", "not known as this command's output");
        home.run(&[command, &[flag]].concat());
        let written = fs::read(home.path("out")).unwrap();
        assert!(written != b"my notes");
        home.run(command);
        assert_eq!(home.list(""), ["out"]);
    }
}

#[test]
fn an_edited_output_is_spared() {
    for command in [DEMO, HEARD] {
        let home = Home::new();
        // An empty file, as `mktemp` makes, holds nothing to lose.
        home.write("out", "");
        home.run(command);
        let written = fs::read(home.path("out")).unwrap();
        let mut changed = written.clone();
        changed[written.iter().rposition(|byte| *byte == b'0').unwrap()] = b'1';
        for edited in [changed, [&written[..], b"\n"].concat()] {
            assert_spares(&home, command, &edited, "has been edited");
        }
    }
}

#[test]
fn a_refused_command_does_not_touch_the_data_folder() {
    let home = Home::new();
    assert_spares(&home, &["headless", "--data-dir", "data", "--wav", "out"], b"RIFF", "exists");
    assert_eq!(home.list(""), ["out"]);
}

#[test]
fn a_killed_recording_opens_and_is_still_the_games_own() {
    let home = Home::new();
    let mut game = home.headless(&["--wav", "out.wav"]);
    game.send("wait 500");
    let answered = fs::metadata(home.path("out.wav")).unwrap().len();
    game.write("wait 3600000\n");
    while fs::metadata(home.path("out.wav")).unwrap().len() == answered {
        assert!(game.process.0.try_wait().unwrap().is_none());
        std::thread::yield_now();
    }
    drop(game);
    assert!(hound::WavReader::open(home.path("out.wav")).unwrap().duration() > 23_000);
    home.run(&["headless", "--wav", "out.wav"]);
}
