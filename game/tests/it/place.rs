//! The room and the landmarks, as the real mixer renders them.

use cavern_audio::gain_to_db;
use serde_json::{Value, json};

use crate::support::Home;

const PER_MILLI: usize = 48;

/// The save of the first floor without its monsters, with these fields changed.
fn emptied(run: Value, cave: Value) -> Value {
    let home = Home::new();
    home.explorer(&[]).quit();
    let mut save = home.json("data/save.json");
    save.as_object_mut().unwrap().remove("checksum");
    let change = |old: &mut Value, new: Value| {
        old.as_object_mut().unwrap().extend(new.as_object().unwrap().clone())
    };
    change(&mut save["run"], run);
    change(&mut save["run"]["cave"], cave);
    save["run"]["cave"]["monsters"] = json!([]);
    save
}

/// The answers to a script, and both channels from its first command on.
fn record(save: Value, volumes: Value, script: &[&str]) -> (Vec<Value>, Vec<Vec<f32>>) {
    let home = Home::new();
    home.write("data/save.json", save.to_string());
    let settings = json!({"schema": 1, "speech_rate": 250, "volumes": volumes});
    home.write("data/settings.json", settings.to_string());
    let mut game = home.explorer(&["--wav", "out.wav"]);
    let start = game.send("wait 1000")["t"].as_u64().unwrap() as usize * PER_MILLI;
    let answers = script.iter().map(|command| game.send(command)).collect();
    assert_eq!(game.quit(), "");
    (answers, home.wav("out.wav").channels.iter().map(|all| all[start..].to_vec()).collect())
}

fn span(samples: &[f32], [from, to]: [usize; 2]) -> &[f32] {
    &samples[from * PER_MILLI..to * PER_MILLI]
}

fn level(samples: &[f32]) -> f64 {
    let power = samples.iter().map(|x| f64::from(x * x)).sum::<f64>() / samples.len() as f64;
    gain_to_db(power.sqrt().max(1e-6))
}

fn difference(one: &[f32], other: &[f32]) -> Vec<f32> {
    one.iter().zip(other).map(|(a, b)| a - b).collect()
}

#[test]
fn a_step_rings_longer_in_a_hall_than_in_a_passage_and_the_echo_is_the_same_in_both() {
    let map = ["...+...", "...###.", "...###.", "######.", "######.", "######.", "######>"];
    // Each step ends two cells from a wall, and out of earshot of the gold.
    let [(hall_room, hall), (passage_room, passage)] =
        [([1, 2], "N"), ([4, 0], "E")].map(|(pos, face)| {
            let loot = json!([{"item": {"gold": 1}, "pos": [6, 5]}]);
            let save =
                emptied(json!({"pos": pos, "face": face}), json!({"map": map, "loot": loot}));
            let script = ["up", "wait 4000", "tap", "wait 840"];
            let (mut answers, mut mix) = record(save, json!({"music": 0, "ambience": 0}), &script);
            assert_eq!(answers[3]["sounds"][0]["cue"], "echo_2");
            (answers[0]["room"].take(), mix.remove(0))
        });
    assert_eq!([hall_room, passage_room], [1.0, 0.0]);

    let rings_for = |mix: &[f32]| {
        let floor = level(span(mix, [0, 100])) - 45.0;
        (0..4000).step_by(20).rfind(|at| level(span(mix, [*at, at + 20])) > floor).unwrap()
    };
    let (long, short) = (rings_for(&hall), rings_for(&passage));
    println!("a step falls by 45 dB in {long} ms in the hall, and in {short} ms in the passage");
    assert!(long >= 2 * short);

    let [hall, passage] = [&hall, &passage].map(|mix| span(mix, [4000, 4840]));
    assert!(level(hall) > -40.0 && level(&difference(hall, passage)) < level(hall) - 50.0);
}

/// The landmark is found as the difference from a floor that its seed does not give, which has none.
#[test]
fn a_landmark_stays_where_it_is_as_the_player_turns() {
    // In this corner, each swipe to the left meets a wall and only turns.
    let script = ["wait 4000", "left", "wait 4000", "left", "wait 4000"];
    let [(answers, with), (_, without)] = [json!({}), json!({"start": [0, 0]})].map(|cave| {
        let save = emptied(json!({"pos": [0, 0], "face": "E"}), cave);
        record(save, json!({"music": 0, "effects": 0}), &script)
    });
    let drip = |bearing: f32| json!([{"cue": "landmark_drip", "bearing": bearing, "gain": 0.5}]);
    assert_eq!([&answers[1]["landmarks"], &answers[3]["landmarks"]], [&drip(180.0), &drip(270.0)]);

    let [left, right] = [0, 1].map(|ear| difference(&with[ear], &without[ear]));
    let [east, north, west] = [0, 4000, 8000].map(|turned| {
        let [left, right] =
            [&left, &right].map(|ear| level(span(ear, [turned + 500, turned + 4000])));
        println!("after {turned} ms: {left:.1} dB on the left, {right:.1} dB on the right");
        assert!(left.max(right) > -75.0);
        right - left
    });
    assert!(east > 10.0 && north.abs() < 1.0 && west < -10.0);
}
