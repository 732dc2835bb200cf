//! The game never writes over a file in its data folder that it has not read.

use std::fs;

use crate::saves::played;
use crate::support::{Home, Script, assert_has};

const BOTH: [&str; 2] = ["data/save.json", "data/save.json.bak"];

fn real_save() -> String {
    played().read("data/save.json")
}

/// Takes two steps and quits. The player must be told once, and find the steps kept apart.
#[track_caller]
fn assert_plays_apart(home: &Home, mut game: Script) {
    let told = game.said("fault_kept_apart");
    game.send("left");
    game.send("right");
    assert_eq!((game.said("fault_kept_apart") - told, game.said("menu_saved")), (1, 0));
    let face = game.state()["face"].take();
    assert_has(&game.quit(), "save.json.apart-1");
    assert_eq!(home.json("data/save.json.apart-1")["run"]["face"], face);
    assert!(!home.path("data/save.json.apart-2").exists());
}

#[test]
fn a_folder_that_appears_after_launch_keeps_its_save_and_its_backup() {
    let real = real_save();
    // Before its drive is mounted, the folder either cannot be made or is made in the wrong place.
    for is_blocked in [true, false] {
        for files in [&BOTH[..], &BOTH[..1], &BOTH[1..]] {
            let home = Home::new();
            is_blocked.then(|| home.write("data", "a file is in the way"));
            let game = home.explorer(&[]);
            fs::rename(home.path("data"), home.path("covered")).unwrap();
            files.iter().for_each(|file| home.write(file, &real));
            assert_plays_apart(&home, game);
            for file in BOTH {
                let expected = files.contains(&file).then(|| real.clone());
                assert_eq!(fs::read_to_string(home.path(file)).ok(), expected, "{file}");
            }
            assert_eq!(home.headless(&[]).state()["gold"], 268);
        }
    }
}

#[test]
fn a_save_that_changes_during_play_is_left_alone_and_the_one_kept_apart_opens() {
    for found in [&real_save(), r#"{"schema": 2}"#, "half a sa"] {
        let home = Home::new();
        let game = home.explorer(&[]);
        home.write("data/save.json", found);
        assert_plays_apart(&home, game);
        assert_eq!(home.read("data/save.json"), found);
        fs::rename(home.path("data/save.json.apart-1"), home.path("data/save.json")).unwrap();
        let mut game = home.headless(&[]);
        assert_eq!((game.said("fault_"), game.state()["seed"].as_u64()), (0, Some(42)));
    }
}

#[test]
fn saving_goes_on_in_place_once_the_way_is_clear() {
    let home = Home::new();
    let mut game = home.explorer(&[]);
    let earlier = home.read("data/save.json");
    game.send("left");
    home.write("data/save.json", real_save());
    game.send("left");
    // As when a drive that was away comes back.
    home.write("data/save.json", earlier);
    game.send("left");
    assert_eq!(game.said("menu_saved"), 1);
    assert_eq!(home.json("data/save.json")["run"]["record"]["commands"], "lll");
    assert_eq!(home.list("data"), ["lock", "save.json", "save.json.bak"]);
}

#[test]
fn a_folder_that_appears_with_another_game_in_it_is_left_to_that_game() {
    let home = Home::new();
    home.write("data", "a file is in the way");
    let mut late = home.explorer(&[]);
    fs::remove_file(home.path("data")).unwrap();
    let _owner = home.explorer(&[]);
    let saved = home.read("data/save.json");
    late.send("left");
    assert_eq!(late.said("fault_second_instance"), 1);
    late.quit();
    assert_eq!(home.read("data/save.json"), saved);
}

#[test]
fn a_backup_that_is_no_earlier_step_of_the_save_is_kept() {
    for (backup, kept_as) in [
        (real_save().as_str(), "data/save.json.bak.kept-1"),
        ("half a sa", "data/save.json.bak.damaged-1"),
        (r#"{"schema": 2}"#, "data/save.json.bak"),
    ] {
        let home = Home::new();
        home.write("data/save.json", r#"{"schema": 1, "meta": {}}"#);
        home.write("data/save.json.bak", backup);
        assert_has(&home.explorer(&[]).quit(), "save.json.bak");
        assert_eq!(home.read(kept_as), backup);
        assert_eq!(home.json("data/save.json")["run"]["seed"], 42);
    }
}

#[test]
fn a_backup_that_is_ahead_is_spared_where_it_cannot_be_moved() {
    let (home, backup) = (Home::new(), real_save());
    home.write("data/save.json", r#"{"schema": 1, "meta": {}}"#);
    home.write("data/save.json.bak", &backup);
    fs::create_dir(home.path("data/lock")).unwrap();
    let game = home.explorer(&[]);
    fs::remove_dir(home.path("data/lock")).unwrap();
    game.quit();
    assert_eq!(home.json("data/save.json")["run"]["seed"], 42);
    assert_eq!(home.read("data/save.json.bak"), backup);
}

#[test]
fn settings_that_appear_after_launch_are_left_alone() {
    let (home, theirs) = (Home::new(), r#"{"schema": 1, "speech_rate": 200}"#);
    home.write("data/save.json", r#"{"schema": 1, "meta": {"runs": 1}}"#);
    let mut game = home.headless(&[]);
    game.send("down");
    home.write("data/settings.json", theirs);
    game.change_voice();
    assert_eq!(game.said("fault_kept_apart"), 1);
    assert_has(&game.quit(), "settings.json.apart-1");
    assert_eq!(home.read("data/settings.json"), theirs);
    assert_eq!(home.json("data/settings.json.apart-1")["voice"], "male");
}

#[test]
#[cfg(unix)]
fn a_save_that_is_a_link_outlasts_its_drive_being_away_and_stays_a_link() {
    let home = Home::new();
    fs::create_dir(home.path("data")).unwrap();
    std::os::unix::fs::symlink(home.path("drive/save.json"), home.path("data/save.json")).unwrap();
    let mut game = home.explorer(&[]);
    assert_eq!((game.said("fault_"), game.said("fault_save_lost")), (1, 0));
    assert_has(&game.quit(), "cannot be read");
    home.write("drive/save.json", real_save());
    let mut game = home.explorer(&[]);
    game.send("left");
    assert_eq!(game.state()["face"], home.json("drive/save.json")["run"]["face"]);
    assert!(home.path("data/save.json").is_symlink() && game.state()["gold"] == 268);
}
