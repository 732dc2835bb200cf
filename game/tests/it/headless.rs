//! The protocol and the flags.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{FIRST_FLOOR, Home, Script, assert_has};

#[test]
fn it_starts_at_title_with_no_run() {
    let home = Home::new();
    let answer = home.headless(&[]).send("state");
    assert_eq!(answer["t"], 0);
    let intro = json!({"t": 0, "kind": "voice", "cue": "intro", "gain": 1.0});
    assert!(answer["sounds"].as_array().unwrap().contains(&intro), "{answer}");
    let state = &answer["state"];
    assert_eq!([&state["screen"], &state["speaking"]], [&json!("title"), &json!(true)]);
    assert_eq!([&state["gold"], &state["unlocks"]], [&json!(0), &json!([])]);
    for field in ["floor", "pos", "face", "hp", "max_hp", "map", "monsters", "turn", "foe"] {
        assert_eq!(state.get(field), Some(&Value::Null), "{field}");
    }
}

#[test]
fn only_wait_moves_the_clock_and_each_sound_is_told_once() {
    let home = Home::new();
    let mut game = home.explorer(&[]);
    let tapped = game.send("tap");
    assert_eq!(game.send("state")["t"], tapped["t"]);
    let start = tapped["t"].as_u64().unwrap();
    assert_eq!(game.times("pulse"), [start]);
    assert!(game.times("echo_").is_empty());
    assert_eq!(game.send("wait 1200")["t"], start + 1200);
    game.send("wait 1200");
    assert_eq!(game.times("echo_").len(), 1);
}

#[test]
fn a_bad_line_gets_an_error_and_the_game_goes_on() {
    let home = Home::new();
    let mut game = home.headless(&[]);
    let long = "x".repeat(5_000_000);
    for (line, reason) in [
        ("jump", "`jump` is not a command"),
        ("wait", "whole number"),
        ("wait -1", "whole number"),
        ("wait 1.5", "whole number"),
        ("wait 3600001", "0 to 3600000"),
        ("t\0a\0p\0", "UTF-16"),
        (&long, "limit of 1024 bytes"),
    ] {
        let answer = game.send(line);
        assert_has(answer["error"].as_str().unwrap(), reason);
        assert_eq!(answer["t"], 0);
    }
    assert_eq!(game.send("wait 3600000")["t"], 3_600_000);
}

#[test]
fn a_script_from_notepad_reads_as_a_clean_one() {
    let home = Home::new();
    let mut game = home.headless(&[]);
    game.write("\u{feff}# a comment\r\n\r\n  WAIT\t250  # why\r\nwait 5");
    drop(game.process.0.stdin.take());
    let times: Vec<_> = std::iter::from_fn(|| game.answer()).map(|a| a["t"].clone()).collect();
    assert_eq!(times, [250, 255]);
}

#[test]
fn without_a_data_folder_it_leaves_the_players_alone() {
    let home = Home::new();
    let mut game = Script::start(home.game(&["headless"]).args(FIRST_FLOOR));
    game.send("tap");
    game.quit();
    home.run(&["demo", "--wav", "demo.wav", "--seconds", "5"]);
    let left: Vec<_> = fs::read_dir(home.path("")).unwrap().flatten().collect();
    assert_eq!(left.iter().map(|entry| entry.file_name()).collect::<Vec<_>>(), ["demo.wav"]);
}

#[test]
fn a_closed_pipe_ends_the_game_quietly_with_a_save() {
    let home = Home::new();
    let mut command = home.game(&["headless", "--data-dir", "data"]);
    command.args(FIRST_FLOOR).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut game = command.spawn().unwrap();
    drop(game.stdout.take());
    game.stdin.as_mut().unwrap().write_all(b"tap\n").unwrap();
    let ended = game.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &b""[..]));
    assert_eq!(home.json("data/save.json")["run"]["floor"], 1);
}

#[test]
fn with_no_display_and_no_terminal_it_says_what_to_run() {
    assert_has(&Home::new().refusal(&[]), "`echo-cavern headless`");
}

#[test]
fn the_seed_is_for_new_runs_only() {
    let home = Home::new();
    home.explorer(&[]).quit();
    let mut game = home.headless(&["--seed", "7"]);
    game.send("tap");
    assert_eq!(game.state()["seed"], 42);
}

#[test]
fn mode_and_tier_choose_the_run() {
    for (flags, mode, tier) in [
        (&[][..], "classic", Value::Null),
        (&["--mode", "deep"], "deep", json!(1)),
        (&["--tier", "10"], "deep", json!(10)),
    ] {
        let state = Home::new().explorer(flags).state();
        assert_eq!((&state["mode"], &state["tier"]), (&json!(mode), &tier));
    }
    for tier in ["0", "11"] {
        assert_has(&Home::new().refusal(&["headless", "--tier", tier]), "tiers 1 to 10");
    }
    let refusal = Home::new().refusal(&["headless", "--mode", "classic", "--tier", "2"]);
    assert_has(&refusal, "only the Deep has tiers");
}

#[test]
fn simulate_refuses_what_it_would_not_play_as_asked() {
    for (flags, reason) in [
        (&["--tier", "99"][..], "tiers 1 to 10"),
        (&["--tier", "0", "--speed"], "tiers 1 to 10"),
        (&["--tier", "2", "--mode", "classic"], "only the Deep has tiers"),
        (&["--seed", "4294967290", "--runs", "10"], "--seed of at most 4294967285"),
    ] {
        assert_has(&Home::new().refusal(&[&["simulate"], flags].concat()), reason);
    }
}

#[test]
fn a_flag_that_a_command_has_no_use_for_is_named() {
    let flags = ["simulate", "--speed", "--runs", "1", "--locale", "en"];
    let output = Home::new().game(&flags).output().unwrap();
    assert!(output.status.success());
    assert_has(&String::from_utf8_lossy(&output.stderr), "--locale has no effect");
}

#[test]
fn a_rules_file_changes_the_numbers_in_any_encoding() {
    let yaml = "\u{feff}# 更多血量\r\nplayer:\r\n  max_hp: 33\r\n";
    let utf16: Vec<u8> = yaml.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [yaml.as_bytes(), &utf16] {
        let home = Home::new();
        home.write("rules.yaml", bytes);
        assert_eq!(home.explorer(&["--rules", "rules.yaml"]).state()["max_hp"], 33);
    }
}

#[test]
fn a_wrong_rules_file_is_refused_by_name() {
    let home = Home::new();
    home.write("typo.yaml", "player: { max_ph: 33 }");
    home.write("huge.yaml", "#".repeat(2 << 20));
    home.write("tab.yaml", "player:\n\tmax_hp: 33");
    for (file, reason) in [
        ("typo.yaml", "max_ph"),
        ("tab.yaml", "line 2 has a tab"),
        ("huge.yaml", "limit"),
        ("absent.yaml", ""),
    ] {
        let refusal = home.refusal(&["headless", "--rules", file]);
        assert_has(&refusal, file);
        assert_has(&refusal, reason);
    }
}
