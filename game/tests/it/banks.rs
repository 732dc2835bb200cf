//! `--banks DIR`.

use cavern_bank::{Cue, Sound};

use crate::support::{Home, Script, assert_has};

pub fn effect(id: &str, channels: Vec<Vec<f32>>) -> Cue {
    Cue { id: id.into(), caption: String::new(), sound: Some(Sound::pcm(48_000, &channels)) }
}

/// Writes a bank from another set of IDs into `banks`.
pub fn write_bank(home: &Home, name: &str, cues: &[Cue]) {
    home.write(&format!("banks/{name}"), cavern_bank::write(0, cues).unwrap());
}

/// A pulse that is a steady level, which nothing else in the mix has.
fn write_pulse(home: &Home, level: f32, frames: usize) {
    write_bank(home, "sfx.bank", &[effect("pulse", vec![vec![level; frames]])]);
}

fn pulse(game: &mut Script) -> usize {
    game.wait_for_quiet();
    let at = game.send("tap")["t"].as_u64().unwrap();
    game.send("wait 2000");
    at as usize * 48
}

#[test]
fn changed_banks_play_without_a_restart_and_broken_ones_change_nothing() {
    let home = Home::new();
    write_pulse(&home, 0.25, 9600);
    let mut game = home.explorer(&["--banks", "banks", "--wav", "out.wav"]);
    let first = pulse(&mut game);
    write_pulse(&home, -0.25, 9601);
    let second = pulse(&mut game);
    home.write("banks/sfx.bank", "half a ba");
    let third = pulse(&mut game);
    let errors = game.quit();
    assert_has(&errors, "banks reloaded");
    assert_has(&errors, "The banks loaded before go on playing");

    let left = home.wav("out.wav").channels.remove(0);
    let mean = |at: usize| left[at..at + 9600].iter().sum::<f32>() / 9600.0;
    assert!(mean(first) > 0.1 && mean(second) < -0.1 && mean(third) < -0.1);
}

#[test]
fn missing_cues_and_banks_are_filled_in_and_reported() {
    let home = Home::new();
    write_pulse(&home, 0.25, 100);
    let errors = home.explorer(&["--banks", "banks"]).quit();
    assert_has(&errors, "sfx.bank: built-in cues play for the");
    assert_has(&errors, "echo_1");
    assert_has(&errors, "music.bank");
}

#[test]
fn a_damaged_bank_or_a_wrong_folder_is_refused_by_name() {
    let home = Home::new();
    assert_has(&home.refusal(&["headless", "--banks", "banks"]), "banks: no such folder");
    write_pulse(&home, 0.25, 100);
    let mut bytes = std::fs::read(home.path("banks/sfx.bank")).unwrap();
    *bytes.last_mut().unwrap() ^= 1;
    home.write("banks/sfx.bank", bytes);
    assert_has(&home.refusal(&["headless", "--banks", "banks"]), "sfx.bank");
}
