//! What the real mixer puts out.

use std::fs;

use cavern_audio::{Audio, gain_to_db};
use serde_json::{Value, json};

use crate::banks::{effect, write_bank};
use crate::support::{Home, assert_has};

const PER_MILLI: usize = 48;

/// Records a script from Title, with these settings.
fn record(settings: Value, args: &[&str], script: &[&str]) -> Audio {
    let home = Home::new();
    home.write("data/settings.json", settings.to_string());
    let mut game = home.headless(&[&["--wav", "out.wav"], args].concat());
    script.iter().for_each(|command| _ = game.send(command));
    assert_eq!(game.quit(), "");
    home.wav("out.wav")
}

fn level(samples: &[f32]) -> f64 {
    gain_to_db(samples.iter().map(|x| f64::from(x * x)).sum::<f64>().sqrt())
}

#[test]
fn a_recording_is_as_long_as_the_clock_and_the_same_however_waits_are_split() {
    let run = |script| record(json!({"schema": 1}), &["--seed", "1"], script);
    let whole = run(&["wait 1000", "tap", "wait 2001"]);
    assert_eq!((whole.sample_rate, whole.channels.len()), (48_000, 2));
    assert_eq!(whole.frames(), 3001 * PER_MILLI);
    assert!(whole.sample_peak() > 0.1);
    let split = run(&["wait 7", "wait 993", "tap", "wait 1", "state", "wait 2000"]);
    assert!(whole.channels == split.channels);
}

/// Each echo is found as the difference from a recording whose echoes are silent.
#[test]
fn echoes_start_within_five_milliseconds_of_their_time() {
    let map = Home::new().explorer(&[]).state()["map"].take();
    let rows: Vec<String> = serde_json::from_value(map).unwrap();
    let columns: Vec<String> = (0..rows.len())
        .map(|x| rows.iter().map(|row| char::from(row.as_bytes()[x])).collect())
        .collect();
    for (steps, delay) in [(1, 250.0), (2, 500.0), (3, 800.0), (4, 1100.0)] {
        // Stand `steps` cells from the end of a stretch of floor, facing along it.
        let find = |lines: &[String]| {
            let stretch = ".".repeat(steps) + "#";
            lines
                .iter()
                .enumerate()
                .find_map(|(i, line)| Some((i, format!("{line}#").find(&stretch)?)))
        };
        let east = find(&rows).map(|(y, x)| ([x, y], "E"));
        let (pos, face) = east.or(find(&columns).map(|(x, y)| ([x, y], "S"))).unwrap();
        let run = json!({"seed": 42, "floor": 1, "pos": pos, "face": face, "hp": 20});
        let cue = format!("echo_{steps}");
        let pulse = |args: &[&str]| {
            let home = Home::new();
            home.write("data/save.json", json!({"schema": 1, "meta": {}, "run": run}).to_string());
            write_bank(&home, "sfx.bank", &[effect(&cue, vec![vec![0.0; 4800]])]);
            let mut game = home.explorer(&[&["--wav", "out.wav"], args].concat());
            let tapped = game.send("tap")["t"].as_f64().unwrap();
            game.send("wait 1200");
            assert_eq!(game.times(&cue), [(tapped + delay) as u64]);
            game.quit();
            (tapped, home.wav("out.wav").channels.remove(0))
        };
        let ((tapped, with), (_, without)) = (pulse(&[]), pulse(&["--banks", "banks"]));
        let echo: Vec<f32> = with.iter().zip(without).map(|(a, b)| (a - b).abs()).collect();
        let peak = echo.iter().copied().fold(0.0, f32::max);
        assert!(peak > 0.02, "{cue} cannot be heard");
        let onset = echo.iter().position(|x| *x > peak / 10.0).unwrap() as f64 / PER_MILLI as f64;
        println!("{cue} starts {:.2} ms after the tap", onset - tapped);
        assert!((onset - tapped - delay).abs() <= 5.0);
    }
}

#[test]
fn each_volume_step_is_three_decibels_on_its_own_track() {
    // Speech cannot be silenced, so the others are heard once it has ended.
    let alone = |track: &str, steps: u8| {
        let mut volumes = json!({"effects": 0, "ambience": 0, "music": 0});
        volumes[track] = steps.into();
        let settings = json!({"schema": 1, "speech_rate": 250, "volumes": volumes});
        let audio = record(settings, &[], &["wait 5000", "tap", "wait 40"]);
        let span = match track {
            "speech" => 0..4000,
            "effects" => 5000..5040,
            _ => 4000..5000,
        };
        level(&audio.channels[0][span.start * PER_MILLI..span.end * PER_MILLI])
    };
    for track in ["speech", "effects", "ambience", "music"] {
        let fall = alone(track, 9) - alone(track, 6);
        assert!((fall - 9.0).abs() < 0.3, "{track} fell {fall} dB");
    }
}

#[test]
fn channels_swap_and_fold_to_mono() {
    let run = |mut settings: Value| {
        settings["schema"] = 1.into();
        let script = ["tap", "wait 9000", "tap", "wait 2000"];
        record(settings, &crate::support::FIRST_FLOOR, &script).channels
    };
    let (plain, swapped) = (run(json!({})), run(json!({"swap_channels": true})));
    assert!(plain[0] != plain[1]);
    assert!(plain[0] == swapped[1] && plain[1] == swapped[0]);
    let mono = run(json!({"mono": true}));
    assert!(mono[0] == mono[1]);
    assert!((level(&mono[0]) - level(&plain[0])).abs() < 3.0);
}

#[test]
fn speech_takes_the_time_that_its_rate_and_voice_give_it() {
    let spoken = |rate: u16, args: &[&str]| {
        let volumes = json!({"effects": 0, "ambience": 0, "music": 0});
        let settings = json!({"schema": 1, "speech_rate": rate, "volumes": volumes});
        let mut audio = record(settings, args, &["wait 12000"]);
        cavern_audio::trim_silence(&mut audio);
        audio.seconds()
    };
    let normal = spoken(100, &[]);
    for rate in [80, 250] {
        let share = spoken(rate, &[]) / normal * f64::from(rate) / 100.0;
        assert!((0.9..1.15).contains(&share), "{rate}%: {share}");
    }
    assert_ne!(spoken(100, &["--voice", "male"]), normal);
    assert_ne!(spoken(100, &["--locale", "en"]), normal);
}

#[test]
fn a_demo_prints_its_lines_and_stops_when_told() {
    let home = Home::new();
    let said = home.run(&["demo", "--wav", "a.wav", "--seconds", "20", "--locale", "en"]);
    assert_has(&said, "  0:00.000  Echo Cavern.");
    assert_eq!(home.wav("a.wav").frames(), 20_000 * PER_MILLI);
}

#[test]
fn a_recording_that_cannot_be_written_is_refused_by_name() {
    let home = Home::new();
    fs::create_dir(home.path("folder.wav")).unwrap();
    assert_has(&home.refusal(&["headless", "--wav", "folder.wav"]), "folder.wav: cannot write");
}
