//! A session's markers, in a list or in its WAV, and the split that follows from them.
#![no_main]

use std::fs;
use std::sync::LazyLock;

use cavern_audio::{Audio, encode_wav};
use cavern_desk::Engine;
use cavern_desk::split::{SplitOptions, split};
use cavern_pipeline::Progress;
use cavern_project::Project;

static PROJECT: LazyLock<Project> =
    LazyLock::new(|| Project::open(&fuzz::lighthouse()).expect("the script loads"));

/// Silent, so that no recognizer is asked.
static SESSION: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let audio = Audio { sample_rate: 4000, channels: vec![vec![0.0; 4000 * 4]] };
    encode_wav(&audio, None).expect("it is short")
});

libfuzzer_sys::fuzz_target!(
    // The decoder turns a panic in a codec into an error, so only one that escapes counts.
    init: drop(std::panic::take_hook()),
    |input: &[u8]| cut(input)
);

fn cut(input: &[u8]) {
    let folder = tempfile::tempdir().expect("there is room");
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.path().join(name);
        fs::write(&path, bytes).expect("there is room");
        path
    };
    let session = if input.starts_with(b"RIFF") {
        write("day.wav", input)
    } else {
        write("day.txt", input);
        write("day.wav", &SESSION)
    };
    let mut options = SplitOptions::default();
    options.fps = input.len().is_multiple_of(5).then_some(29.97);
    let engine = Engine { program: Some("false".into()), python: "".into(), arguments: Vec::new() };
    let (out, unwatched): (_, &dyn Progress) = (folder.path().join("day"), &());
    if let Ok(report) = split(&PROJECT, &session, &out, &options, &engine, [&unwatched; 2]) {
        for piece in &report.pieces {
            assert!(0.0 <= piece.start && piece.start <= piece.end && piece.end <= report.seconds);
        }
    }
}
