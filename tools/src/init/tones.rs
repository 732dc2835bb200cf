//! The stand-in audio of a new project.

use std::f64::consts::{PI, TAU};

use cavern_audio::Audio;

const RATE: u32 = 48_000;
const WORD_SECONDS: f64 = 0.3;

fn render(seconds: f64, wave: impl Fn(f64) -> f64) -> Audio {
    let frames = 0..(seconds * f64::from(RATE)) as u32;
    let samples = frames.map(|frame| 0.25 * wave(f64::from(frame) / f64::from(RATE)) as f32);
    Audio { sample_rate: RATE, channels: vec![samples.collect()] }
}

pub fn click() -> Audio {
    render(0.12, |time| (TAU * 1200.0 * time).sin() * (-time / 0.025).exp() * (1.0 - time / 0.12))
}

/// Every note is a whole number of cycles long, so it loops without a seam.
pub fn chord() -> Audio {
    render(2.0, |time| [220.0, 262.0, 330.0].iter().map(|hertz| (TAU * hertz * time).sin()).sum())
}

/// One swell for each word, at a pitch of its own for each `take`.
pub fn hum(words: usize, take: u32) -> Audio {
    let pitch = 240.0 - 20.0 * f64::from(take);
    render(words as f64 * WORD_SECONDS, |time| {
        let buzz: f64 = [1.0, 2.0, 3.0].iter().map(|n| (TAU * n * pitch * time).sin() / n).sum();
        buzz * (PI * time / WORD_SECONDS).sin().powi(2)
    })
}
