//! Decoding, measuring and shaping, against values that are known without this crate.

mod faults;
mod formats;
mod joined;
mod lengths;
mod levels;
mod loop_marks;
mod opus;
mod peers;
mod shaping;
mod tapes;
mod tinker;
mod wav;

use std::f64::consts::TAU;

use cavern_audio::Audio;

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn sine(sample_rate: u32, hertz: f64, peak: f64, seconds: f64) -> Audio {
    let rate = f64::from(sample_rate);
    let sample = |frame| (peak * (TAU * hertz * f64::from(frame) / rate).sin()) as f32;
    Audio {
        sample_rate,
        channels: vec![(0..(seconds * rate).round() as u32).map(sample).collect()],
    }
}

fn largest_difference(a: &[f32], b: &[f32]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).fold(0.0, f32::max)
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, tolerance: f64) {
    assert!((found - wanted).abs() <= tolerance, "{found} is not {wanted} ± {tolerance}");
}

#[track_caller]
fn assert_refused(bytes: &[u8], cause: &str) {
    let error =
        cavern_audio::decode(bytes).map(|file| file.audio.frames()).unwrap_err().to_string();
    assert!(error.contains(cause), "{error}");
}
