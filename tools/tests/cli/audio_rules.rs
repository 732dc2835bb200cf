//! What `build` makes of faulty recordings, and of the loops that files mark.

use std::ops::Range;

use cavern_audio::{Audio, Decoded, encode_wav};
use cavern_project::{Diagnostic, Project};

use crate::signals::{panned, speech, tone};
use crate::support::{HELLO, SOUNDS, Sandbox, VOICE_BANK, rules};

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/audio/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn off_centre() -> Audio {
    let mut take = speech(1, 0.006);
    take.channels[0].iter_mut().for_each(|sample| *sample += 0.03);
    take
}

#[test]
fn a_take_is_judged_alike_inside_and_outside_a_build() {
    let project = Sandbox::project();
    let four = Audio { channels: vec![speech(1, 0.3).channels.remove(0); 4], ..speech(1, 0.3) };
    for (audio, status, wanted) in [
        (speech(1, 0.005), 0, &[][..]),
        (panned(&speech(1, 0.3), [1.0, 0.5]), 0, &[]),
        (off_centre(), 0, &["dc-offset"]),
        (panned(&speech(1, 0.3), [1.0, -1.0]), 0, &["out-of-phase"]),
        (panned(&speech(1, 0.3), [1.0, -0.5]), 0, &["out-of-phase"]),
        (tone(100.0, 2.0, 0.002), 0, &["room-tone"]),
        (four, 1, &["too-many-channels"]),
    ] {
        project.write_wav(HELLO, &audio);
        assert_eq!(rules(&project.json(&["check"], status)), wanted);
        let built = project.json(&["build"], status);
        assert_eq!(rules(&built), wanted);

        let decoded: Decoded = cavern_audio::decode_file(&project.path(HELLO)).unwrap();
        let judged = cavern_pipeline::judge_take(&Project::load(project.root()), &decoded);
        let place = |found: Diagnostic| found.in_file(HELLO).with_id("hello");
        let placed: Vec<_> = judged.into_iter().map(place).collect();
        assert_eq!(serde_json::json!(placed), built["diagnostics"]);
    }
}

#[test]
fn an_offset_does_not_ship() {
    let project = Sandbox::project();
    project.write_wav(HELLO, &off_centre());
    project.run(&["build"]).exits(0).says("3.00% of full scale");
    let sound = project.bank(VOICE_BANK).get("hello").unwrap().sound.clone().unwrap();
    let samples = sound.decode().unwrap().remove(0);
    assert!((samples.iter().sum::<f32>() / samples.len() as f32).abs() < 0.002);
    assert!((sound.lufs + 18.0).abs() < 0.1);
}

#[test]
fn a_browsers_recording_is_a_take() {
    let project = Sandbox::project();
    project.remove(HELLO);
    project.write(&HELLO.replace("wav", "webm"), fixture("chromium.webm"));
    project.write(&HELLO.replace("wav", "notes"), "not the take, since one has an audio extension");
    assert!(rules(&project.json(&["build"], 0)).is_empty());
    project.run(&["explain", "hello"]).exits(0).says("WebM, opus");
}

/// Builds `file` as music with this `setting`, and gives its loop and the warnings.
fn looped(file: &[u8], setting: &str) -> (Option<Range<u32>>, String) {
    let project = Sandbox::project();
    project.write(SOUNDS, format!("schema: 1\nbanks: {{}}\nmusic:\n  - id: hum\n    {setting}\n"));
    project.write("raw-audio/music/hum.wav", file);
    let build = project.json(&["build"], 0);
    let sound = project.bank("build/banks/music.bank").get("hum").unwrap().sound.clone().unwrap();
    (sound.loop_points, rules(&build).join(" "))
}

#[test]
fn a_marked_loop_is_used_unless_the_sound_says_not() {
    let wav = encode_wav(&tone(100.0, 0.5, 0.3), Some(6000..18_000)).unwrap();
    for file in [wav, fixture("loop-tags.flac")] {
        assert_eq!(looped(&file, ""), (Some(6000..18_000), String::new()));
        assert_eq!(looped(&file, "loop: true"), (Some(6000..18_000), String::new()));
        assert_eq!(looped(&file, "loop: false"), (None, String::new()));
    }
}

#[test]
fn a_mark_that_cannot_be_played_is_passed_over() {
    let empty = encode_wav(&tone(100.0, 0.5, 0.3), Some(0..1)).unwrap();
    assert_eq!(looped(&empty, ""), (None, String::new()));
    assert_eq!(looped(&empty, "loop: true"), (Some(0..24_000), "ignored-loop".into()));

    let mut backward = encode_wav(&tone(100.0, 0.5, 0.3), Some(4800..9600)).unwrap();
    let kind = backward.len() - 20;
    backward[kind] = 2;
    assert_eq!(looped(&backward, ""), (None, "ignored-loop".into()));
    assert_eq!(looped(&backward, "loop: false"), (None, String::new()));
}

#[test]
fn a_loop_that_keeps_its_encoders_padding_is_reported() {
    assert!(looped(&fixture("bare.mp3"), "loop: true").1.contains("loop-gap"));
    assert!(!looped(&fixture("tone.mp3"), "loop: true").1.contains("loop-gap"));
    assert_eq!(looped(&fixture("bare.mp3"), "").1, "");
}
