//! `voice tones`. The engine's own tests are in `tools/engines/tests`.

use serde_json::{Value, json};

use super::engines::with_engine;
use super::*;
use crate::support::rules;

/// Answers the wanted jobs of the female voice with one syllable, and the others with another.
fn answering(studio: &Sandbox, female: &Value, male: &Value) -> &'static str {
    studio.write("female.json", female.to_string());
    studio.write("male.json", male.to_string());
    r#"case $job in *'"wanted":false'*) continue;; esac
    gender=${key#*/}; echo "{\"key\":\"$key\",\"syllables\":[$(cat ${gender%/*}.json)]}""#
}

fn forward(heard: Option<u8>, correction: Option<&str>) -> Value {
    json!({
        "character": "前", "reading": if correction.is_some() { "qian4" } else { "qian2" },
        "correction": correction, "expected": [2], "heard": heard,
        "start": 0.25, "end": 0.4, "hertz": [300, 250, 200],
    })
}

#[test]
fn another_tone_is_a_warning_that_says_where_and_what() {
    let studio = recorded();
    let body = answering(&studio, &forward(Some(4), None), &forward(Some(2), None));
    with_engine(&studio, "voice tones tut_move", body)
        .exits(0)
        .says("zh/female/tut_move.wav: warning[wrong-tone]: 前 at 0.25 s")
        .says("should be tone 2 (rising), and its pitch (300, 250, 200 Hz) is like tone 4")
        .says("zh: 2 syllables in 2 takes: 0 with a wrong reading, 1 like another tone, 0 with");
}

#[test]
fn a_wrong_reading_fails_once_for_its_line() {
    let studio = recorded();
    let syllable = forward(None, Some("qian2"));
    let body = answering(&studio, &syllable, &syllable);
    let run = with_engine(&studio, "voice tones tut_move --json", body).exits(1);
    let report: Value = serde_json::from_str(&run.stdout).unwrap();
    assert_eq!(rules(&report), ["wrong-reading"]);
    assert_eq!(report["diagnostics"][0]["file"], SCRIPT);
    assert_eq!(report["takes"][1]["syllables"][0], syllable);
    assert_eq!(report["locales"]["zh"]["unjudged"], 2);
}

#[test]
fn a_voice_is_learned_from_takes_that_were_not_chosen_too() {
    let studio = recorded();
    studio.edit(MANIFEST, "packs", "key_words: { zh: [滑] }\npacks");
    let body = answering(&studio, &forward(Some(2), None), &forward(Some(2), None));
    with_engine(&studio, "voice tones tut_move --gender male --all", body).exits(0);
    let jobs = studio.text("jobs");
    let jobs: Vec<Value> = jobs.lines().map(|job| serde_json::from_str(job).unwrap()).collect();
    let wanted: Vec<_> = jobs.iter().map(|job| job["wanted"] == true).collect();
    assert_eq!(wanted, [true, false, false]);
    assert!(jobs.iter().all(|job| job["sample"] == true && job["voice"] == "zh/male/recorded"));
    assert_eq!((&jobs[0]["all"], &jobs[0]["key_words"]), (&json!(true), &json!(["滑"])));
}

#[test]
fn what_cannot_be_checked_is_never_passed() {
    let studio = recorded();
    with_engine(&studio, "voice tones --locale en", ":").exits(2).says("Mandarin");
    with_engine(&studio, "voice tones", ":").exits(1).says("the engine skipped it");
    let fails = r#"echo "{\"key\":\"$key\",\"error\":\"no reading\"}""#;
    with_engine(&studio, "voice tones", fails).exits(1).says("zh/male/tut_move: no reading");
    studio.write("raw-audio/voice/zh/male/tut_move.wav", "not audio");
    let body = answering(&studio, &forward(Some(2), None), &forward(Some(2), None));
    with_engine(&studio, "voice tones", body).exits(1).says("cannot check zh/male/tut_move");
}
