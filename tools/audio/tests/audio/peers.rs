//! The decoders' samples beside those of libopus and ffmpeg.

use std::path::Path;
use std::process::Command;

use cavern_audio::decode_file;

use crate::largest_difference;

/// A gliding, pulsing buzz in each channel, which takes Opus through its modes.
const SOURCE: &str = "-f lavfi -i aevalsrc=0.3*sin(9*t)*tanh(4*sin(900*t+400*t*t))\
    |0.2*sin(7*t)*tanh(9*sin(1500*t))+0.01*random(0):s=48000:d=2.013";

fn ffmpeg(before: &str, input: Option<&Path>, after: &str, output: &Path) {
    let mut command = Command::new("ffmpeg");
    command.args(["-nostdin", "-v", "error", "-y"]).args(before.split_whitespace());
    command.args(input.into_iter().flat_map(|path| [Path::new("-i"), path]));
    assert!(command.args(after.split_whitespace()).arg(output).status().unwrap().success());
}

#[track_caller]
fn assert_decodes_alike(file: &Path, decoder: &str) {
    let folder = tempfile::tempdir().unwrap();
    let reference = folder.path().join("reference.wav");
    ffmpeg(decoder, Some(file), "-c:a pcm_f32le", &reference);
    let [ours, theirs] = [file, &reference].map(|path| decode_file(path).unwrap().audio);
    assert_eq!(ours.sample_rate, theirs.sample_rate, "{file:?}");
    for (ours, theirs) in ours.channels.iter().zip(&theirs.channels) {
        // ffmpeg leaves the padding on AAC.
        let error = largest_difference(ours, &theirs[..ours.len()]);
        assert!(error < 1e-5, "{file:?}: {error}");
    }
}

#[test]
#[ignore = "needs ffmpeg with libopus"]
fn opus_decodes_as_libopus_does() {
    let folder = tempfile::tempdir().unwrap();
    for (name, options) in [
        ("narrow.opus", "-ac 1 -application voip -b:a 7k"),
        ("wide.ogg", "-ac 1 -application voip -b:a 12k -frame_duration 60"),
        ("hybrid.webm", "-application voip -b:a 28k"),
        ("music.opus", "-b:a 128k -frame_duration 2.5"),
        ("surround.opus", "-ac 6"),
    ] {
        let file = folder.path().join(name);
        ffmpeg(SOURCE, None, &format!("-c:a libopus {options}"), &file);
        assert_decodes_alike(&file, "-request_sample_fmt flt -c:a libopus");
    }
}

#[test]
#[ignore = "needs ffmpeg"]
fn aac_decodes_as_ffmpeg_does() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("plain.m4a");
    // Noise substitution is random by design.
    ffmpeg(SOURCE, None, "-aac_pns 0", &file);
    assert_decodes_alike(&file, "");
    assert_decodes_alike(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/he-aac.aac").as_ref(),
        "",
    );
}
