//! `measure` and `explain`.

use serde_json::json;

use crate::signals::{tone, whistling};
use crate::support::{GOODBYE, Sandbox};

#[test]
fn measure_goes_on_past_an_unreadable_file() {
    let folder = Sandbox::empty();
    folder.write_wav("tone.wav", &tone(1000.0, 1.0, 0.1));
    let files = folder.json(&["measure", "absent.wav", "tone.wav"], 1);
    assert!(files[0]["error"].is_string() && files[0]["lufs"].is_null());
    let fields = ["frames", "sample_rate", "channels", "lufs"].map(|field| &files[1][field]);
    assert_eq!(json!(fields), json!([48_000, 48_000, 1, -23.0]));
}

#[test]
fn explain_accounts_for_the_whole_gain() {
    let project = Sandbox::project();
    let cue = &project.json(&["explain", "goodbye"], 0)["cues"][0];
    let sum = cue["measured"]["lufs"].as_f64().unwrap() + cue["gain_db"].as_f64().unwrap();
    // The gain also makes up for the few tenths that the codec loses.
    assert!((sum + 18.0).abs() < 0.5, "{cue}");
    project
        .run(&["explain", "goodbye"])
        .says(GOODBYE)
        .says("trimmed 0.2")
        .says("resampled from 48000 to 24000 Hz")
        .says("result    -18.0 LUFS");
    project.run(&["explain", "godbye"]).exits(2).says("`goodbye`");
    project.remove(GOODBYE);
    project.run(&["explain", "goodbye"]).exits(1).says("no audio yet");
}

#[test]
fn explain_tells_the_source_from_what_resampling_leaves() {
    let project = Sandbox::project();
    project.write_wav(GOODBYE, &whistling());
    let cue = &project.json(&["explain", "goodbye"], 0)["cues"][0];
    let peaks = ["source", "measured"].map(|part| cue[part]["true_peak"].as_f64().unwrap().round());
    assert_eq!(peaks, [-1.0, -20.0]);
    project.run(&["explain", "goodbye"]).says("1.000 s, ").says("after any trimming, resampling");
}

#[test]
fn an_effect_that_is_replaced_carelessly_is_explained_with_what_is_wrong() {
    let project = Sandbox::project();
    project.write(crate::support::SOUNDS, "schema: 1\nbanks: {}\nsfx:\n  - { id: ping }\n");
    let mut late = crate::signals::speech(1, 0.3);
    late.channels[0].splice(..0, vec![0.0; 9600]);
    project.write_wav("raw-audio/sfx/ping.wav", &late);
    project.run(&["explain", "ping"]).exits(0).says("late-start");
    project.run(&["explain", "raw-audio/sfx/ping.wav"]).exits(2).says("did you mean `ping`?");
    project.write("raw-audio/sfx/ping.aif", project.read("raw-audio/sfx/ping.wav"));
    project.run(&["explain", "ping"]).exits(1).says("ambiguous-audio");
}
