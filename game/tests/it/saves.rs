//! Nothing is lost, whatever happens to the process or the data folder.

use std::time::{Duration, Instant};
use std::{fs, thread};

use cavern_rules::Mulberry32;
use serde_json::{Value, json};

use crate::support::{FIRST_FLOOR, Home, Script, assert_has};

/// A save as short as one written by hand. It must open with no checksum and no stored floor.
const SAMPLE: &str = r#"{
  "schema": 1, "game": "dungeon",
  "meta": { "gold": 268, "unlocks": ["potion", "vigor"], "bestFloor": 5, "runs": 7, "kills": 23 },
  "run": { "seed": 42, "floor": 3, "pos": [5, 2], "face": "E", "hp": 11 }
}"#;

/// A home whose save and backup hold the sample's run.
pub fn played() -> Home {
    let home = Home::new();
    home.write("data/save.json", SAMPLE);
    assert_eq!(home.explorer(&[]).quit(), "");
    home
}

#[test]
fn a_resumed_run_is_the_run_that_was_left() {
    let home = Home::new();
    let mut game = home.explorer(&[]);
    game.send("right");
    game.wait_for_quiet();
    let left = game.state();
    game.quit();
    assert_eq!(home.explorer(&[]).state(), left);
}

#[test]
fn a_kill_in_a_battle_neither_calls_off_the_blow_nor_restores_the_parry() {
    let home = Home::new();
    let mut game = home.headless(&[
        "--seed",
        "3",
        "--mode",
        "deep",
        "--rules-version",
        "1",
        "--skip-tutorial",
    ]);
    for command in ["tap", "left", "up", "up", "wait 3000", "tap", "wait 500", "tap"] {
        game.send(command);
    }
    assert_eq!(game.times("invalid").len(), 1);
    let hp = game.state()["hp"].as_i64();
    drop(game);
    let mut game = home.explorer(&[]);
    while game.state()["turn"] == "wait" {
        game.send("wait 100");
    }
    assert_eq!(game.state()["turn"], "windup");
    game.send("tap");
    game.send("wait 1200");
    assert!(game.times("parry").is_empty() && game.state()["hp"].as_i64() < hp);
}

#[test]
fn what_a_kill_left_half_written_is_cleared_and_nothing_else() {
    let home = played();
    for name in ["save.json", "save.json.bak", "settings.json", "save.json.apart-2", "notes"] {
        home.write(&format!("data/{name}.tmp"), "{");
    }
    home.write("data/replays/0001-seed-42.json.tmp", "{");
    home.write("data/replays/best-seed-42.json.tmp", "{");
    home.headless(&[]).quit();
    assert_eq!(home.list("data"), ["lock", "notes.tmp", "replays", "save.json", "save.json.bak"]);
    assert_eq!(home.list("data/replays"), ["best-seed-42.json.tmp"]);
}

#[test]
fn a_replay_that_could_not_be_written_is_written_once_it_can_be() {
    let home = Home::new();
    home.explorer(&[]).quit();
    home.write("data/replays", "a file is in the way");
    let mut game = home.headless(&[]);
    // Twice right gives up the waiting run.
    game.send("right");
    game.send("right");
    assert_eq!(game.said("fault_save_failed"), 1);
    fs::remove_file(home.path("data/replays")).unwrap();
    game.send("left");
    assert_eq!(game.said("menu_saved"), 1);
    assert_eq!(home.list("data/replays"), ["0001-seed-42.json"]);
}

#[test]
fn a_damaged_save_gives_way_to_its_backup_and_is_kept() {
    let damages: [fn(String) -> String; 4] = [
        |save| save[..save.len() / 2].into(),
        |save| save.replace("268", "269"),
        |_| String::new(),
        |save| save + &" ".repeat(5 << 20),
    ];
    for damage in damages {
        let home = played();
        let damaged = damage(home.read("data/save.json"));
        home.write("data/save.json", &damaged);
        let mut game = home.headless(&[]);
        assert_eq!(game.said("fault_save_restored"), 1);
        assert_eq!(game.state()["gold"], 268);
        assert_has(&game.quit(), "save.json.damaged-1");
        assert!(home.read("data/save.json.damaged-1") == damaged);
        assert_eq!(home.headless(&[]).said("fault_"), 0);
    }
}

#[test]
fn with_no_backup_a_damaged_save_is_still_kept_every_time() {
    let home = Home::new();
    for round in ["1", "2"] {
        home.write("data/save.json", round);
        home.write("data/save.json.bak", "");
        let mut game = home.headless(&[]);
        assert_eq!(game.said("fault_save_lost"), 1);
        game.quit();
    }
    assert_eq!(["1", "2"].map(|n| home.read(&format!("data/save.json.damaged-{n}"))), ["1", "2"]);
}

#[test]
fn a_save_from_a_newer_version_is_left_untouched() {
    let home = played();
    let (newer, backup) = (r#"{"schema": 2, "vault": 1}"#, home.read("data/save.json.bak"));
    home.write("data/save.json", newer);
    let mut game = home.headless(&FIRST_FLOOR);
    assert_eq!(game.said("fault_save_newer"), 1);
    game.send("tap");
    assert_eq!(game.state()["screen"], "explore");
    assert_has(&game.quit(), "update the game");
    assert_eq!([home.read("data/save.json"), home.read("data/save.json.bak")], [newer, &backup]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_spoken_once_and_saving_resumes_when_there_is_room() {
    let home = played();
    let before = home.read("data/save.json");
    let mut game = home.explorer(&[]);
    for turn in ["left", "right", "left"] {
        // A failed write removes the link again.
        std::os::unix::fs::symlink("/dev/full", home.path("data/save.json.tmp")).unwrap();
        game.send(turn);
        game.wait_for_quiet();
    }
    assert_eq!(game.said("fault_save_failed"), 1);
    assert_eq!(home.read("data/save.json"), before);
    let face = game.state()["face"].take();
    assert_has(&game.quit(), "No space left");
    assert_eq!(home.json("data/save.json")["run"]["face"], face);
}

#[test]
fn a_folder_that_cannot_be_written_is_spoken_and_play_goes_on() {
    let home = Home::new();
    home.write("data", "a file is in the way");
    let mut game = home.explorer(&[]);
    assert_eq!(game.said("fault_save_failed"), 1);
    assert_eq!(game.state()["screen"], "explore");
    assert_has(&game.quit(), "--data-dir");
}

#[test]
fn a_second_instance_never_writes_even_after_the_first_has_gone() {
    let home = played();
    let first = home.explorer(&[]);
    let mut second = home.explorer(&[]);
    assert_eq!(second.said("fault_second_instance"), 1);
    first.quit();
    let saved = home.read("data/save.json");
    second.send("left");
    second.quit();
    assert_eq!(home.read("data/save.json"), saved);
}

#[test]
fn damaged_settings_give_way_to_the_defaults_and_are_kept() {
    let home = played();
    home.write("data/settings.json", r#"{"schema": 1, "speech_rate": "#);
    let mut game = home.headless(&[]);
    assert_eq!(game.said("fault_settings_reset"), 1);
    assert_eq!(game.state()["gold"], 268);
    assert_has(&game.quit(), "settings.json.damaged-1");
}

#[test]
fn newer_settings_are_not_called_damaged() {
    let (home, newer) = (played(), r#"{"schema": 99}"#);
    home.write("data/settings.json", newer);
    let mut game = home.headless(&[]);
    assert_eq!([game.said("fault_settings_unread"), game.said("fault_settings_reset")], [1, 0]);
    game.quit();
    assert_eq!(home.read("data/settings.json"), newer);
}

#[test]
fn a_language_flag_is_not_stored_with_a_change_of_settings() {
    let home = Home::new();
    home.write("data/save.json", r#"{"schema": 1, "meta": {"runs": 1}}"#);
    let mut game = home.headless(&["--locale", "en"]);
    game.send("down");
    game.change_voice();
    game.quit();
    let settings = home.json("data/settings.json");
    assert_eq!([&settings["voice"], &settings["locale"]], [&json!("male"), &Value::Null]);
}

/// Kills the game at 200 random moments in a stream of moves. Each time the save on disk must be
/// that of the last move that was answered, or of the one that was under way.
#[test]
fn two_hundred_kills_lose_no_more_than_the_last_step() {
    const MOVES: [&str; 8] = ["tap", "left", "right", "up", "right", "down", "left", "left"];
    let steps: Vec<String> = MOVES.iter().map(|step| format!("{step}\nwait 900\n")).collect();
    let home = Home::new();
    home.explorer(&[]).quit();
    let start = home.read("data/save.json");
    let launch = || -> Script {
        home.write("data/save.json", &start);
        home.write("data/save.json.bak", &start);
        let mut game = home.headless(&[]);
        // This also shows that the kill before left nothing in the way.
        game.send("state");
        assert!(game.times("fault_").is_empty());
        game
    };

    let (mut game, mut saves) = (launch(), vec![start.clone()]);
    let began = Instant::now();
    for command in steps.concat().lines() {
        game.send(command);
        saves.push(home.read("data/save.json"));
    }
    let mut span = began.elapsed().min(Duration::from_millis(100));
    drop(game);
    assert!(saves.windows(2).filter(|pair| pair[0] != pair[1]).count() >= 6);

    let (mut random, mut cut_short) = (Mulberry32::new(3), 0);
    for _ in 0..200 {
        let mut game = launch();
        game.write(steps.concat());
        thread::sleep(span * random.below(1000) / 1000);
        game.process.0.kill().unwrap();
        game.process.0.wait().unwrap();
        let answered = std::iter::from_fn(|| game.answer()).count();
        let allowed = &saves[answered..saves.len().min(answered + 2)];
        for file in ["data/save.json", "data/save.json.bak"] {
            assert!(allowed.contains(&home.read(file)), "{file} after {answered} answers");
        }
        // Keeps the kills among the moves, however fast the disk is.
        let finished = answered + 1 == saves.len();
        span = span.mul_f32(if finished { 0.8 } else { 1.02 });
        cut_short += usize::from(!finished);
    }
    assert!(cut_short > 100, "only {cut_short} kills came in time");
    assert!(fs::read_dir(home.path("data")).unwrap().count() <= 5, "files pile up");
}
