//! A run, a save and a replay play out under their own version of the rules. A rules file stands
//! in for a later release here, by declaring the next version.

use cavern_play::Content;

use crate::support::{Home, assert_has};

const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/play/tests/stored");
const NEXT: [&str; 2] = ["--rules", "next.yaml"];

fn next_version() -> u32 {
    Content::builtin().version() + 1
}

/// In the next version the player has more health, and a pulse comes back at once.
fn home() -> Home {
    let (home, version) = (Home::new(), next_version());
    let changes = "player: { max_hp: 33 }\ntiming: { echo_delays: [1, 1, 1, 1] }";
    home.write("next.yaml", format!("version: {version}\n{changes}"));
    home
}

/// Full health, and whether the echo comes at once, in the run that these flags begin or resume.
fn played_with(home: &Home, args: &[&str]) -> (u64, bool) {
    let mut game = home.explorer(args);
    game.send("tap");
    game.send("wait 2000");
    let found = (game.state()["max_hp"].as_u64(), game.times("echo_")[0] - game.times("pulse")[0]);
    assert_eq!(game.quit(), "");
    (found.0.unwrap(), found.1 == 1)
}

#[test]
fn a_new_run_takes_the_newest_version_or_that_of_the_flag() {
    assert_eq!(played_with(&home(), &NEXT), (33, true));
    assert_eq!(played_with(&home(), &[&NEXT[..], &["--rules-version", "1"]].concat()), (20, false));
    assert_eq!(played_with(&home(), &["--rules-version", "1"]), (20, false));
}

#[test]
fn a_saved_run_keeps_its_version_whatever_new_runs_would_take() {
    let old = home();
    played_with(&old, &["--rules-version", "1"]);
    assert_eq!(played_with(&old, &NEXT), (20, false));
    let saved = old.json("data/save.json");
    assert_eq!((saved["schema"].as_u64(), saved["run"].get("rules")), (Some(1), None));

    let new = home();
    played_with(&new, &NEXT);
    assert_eq!(played_with(&new, &[&NEXT[..], &["--rules-version", "1"]].concat()), (33, true));
    // The first release knows no versions, and refuses this schema.
    let saved = new.json("data/save.json");
    assert_eq!(
        (saved["schema"].as_u64(), &saved["run"]["rules"]),
        (Some(2), &next_version().into())
    );
}

#[test]
fn a_save_under_rules_that_the_game_lacks_is_called_newer_and_left_alone() {
    let home = home();
    played_with(&home, &NEXT);
    let saved = home.read("data/save.json");
    let mut game = home.explorer(&[]);
    assert_eq!(game.said("fault_save_newer"), 1);
    assert_has(&game.quit(), "give the `--rules` file");
    assert_eq!(home.read("data/save.json"), saved);
}

#[test]
fn a_replay_plays_out_under_its_own_version() {
    let home = home();
    let stored = format!("{STORED}/replay-1-deep.json");
    home.run(&["replay", "--check", &stored, "--rules-version", "99"]);
    let check = |file| ["replay", "--check", file];
    for name in ["replay-1-classic.json", "replay-1-deep.json"] {
        let file = format!("{STORED}/{name}");
        assert_has(&home.run(&[&["replay", "--check", &file], &NEXT[..]].concat()), ": won");
    }

    played_with(&home, &NEXT);
    let mut game = home.headless(&NEXT);
    for command in ["right", "right"] {
        game.send(command);
    }
    game.quit();
    let given_up = format!("data/replays/{}", home.list("data/replays")[0]);
    assert_eq!(home.json(&given_up)["rules"], next_version());
    assert_has(&home.run(&[&check(&given_up)[..], &NEXT].concat()), "left on floor 1");
    assert_has(&home.refusal(&check(&given_up)), "newer version");
}

#[test]
fn an_unknown_version_is_refused_with_those_that_there_are() {
    for (command, version) in [("headless", "0"), ("simulate", "99")] {
        let reason = Home::new().refusal(&[command, "--rules-version", version]);
        assert_has(&reason, &format!("there is no version {version} of the rules; use 1"));
    }
}
