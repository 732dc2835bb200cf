use std::ops::Range;

use crate::Audio;
use crate::audio::energy;

const WINDOW_SECONDS: f64 = 0.01;
/// The room's noise is the quietest run of this many windows.
const NOISE_WINDOWS: usize = 20;
const ABOVE_NOISE_DB: f64 = 8.0;
/// Against the loudest window: always sound above the first, always silence below the second.
const SURELY_SOUND_DB: f64 = -28.0;
const SURELY_SILENCE_DB: f64 = -48.0;
const LEAD_SECONDS: f64 = 0.02;
const TAIL_SECONDS: f64 = 0.05;
const FADE_SECONDS: f64 = 0.005;

/// The frames from 20 ms before the first sound to 50 ms after the last.
///
/// The threshold follows the take's own level and noise, so a quiet take trims as a loud one does.
pub fn audible_range(audio: &Audio) -> Range<usize> {
    let window = audio.frames_in(WINDOW_SECONDS);
    let mut powers = vec![0.0; audio.frames().div_ceil(window)];
    for channel in &audio.channels {
        for (power, samples) in powers.iter_mut().zip(channel.chunks(window)) {
            *power += variance(samples);
        }
    }
    let ratio = |db: f64| 10f64.powf(db / 10.0);
    let loudest = powers.iter().copied().fold(0.0, f64::max);
    let runs = powers.windows(NOISE_WINDOWS).map(|run| run.iter().sum::<f64>() / run.len() as f64);
    // A "noise" close to the loudest window is the sound itself: the take has no pause.
    let noise = runs.reduce(f64::min).filter(|noise| *noise < loudest * ratio(SURELY_SOUND_DB));
    let threshold = (noise.unwrap_or(0.0) * ratio(ABOVE_NOISE_DB))
        .max(loudest * ratio(SURELY_SILENCE_DB))
        .min(loudest * ratio(SURELY_SOUND_DB));

    let sounds = |power: &f64| *power > threshold;
    let (Some(first), Some(last)) =
        (powers.iter().position(sounds), powers.iter().rposition(sounds))
    else {
        return 0..audio.frames();
    };
    let start = (first * window).saturating_sub(audio.frames_in(LEAD_SECONDS));
    start..audio.frames().min((last + 1) * window + audio.frames_in(TAIL_SECONDS))
}

/// Cuts `audio` to its [`audible_range`], which it returns, and fades each edge that it cut.
pub fn trim_silence(audio: &mut Audio) -> Range<usize> {
    let (kept, frames) = (audible_range(audio), audio.frames());
    let fade = audio.frames_in(FADE_SECONDS);
    let ramp = |(step, sample): (usize, &mut f32)| *sample *= step as f32 / fade as f32;
    for channel in &mut audio.channels {
        channel.truncate(kept.end);
        channel.drain(..kept.start);
        if kept.start > 0 {
            channel.iter_mut().take(fade).enumerate().for_each(ramp);
        }
        if kept.end < frames {
            channel.iter_mut().rev().take(fade).enumerate().for_each(ramp);
        }
    }
    kept
}

/// Power about the mean, so that a recorder's constant offset is not taken for sound.
fn variance(samples: &[f32]) -> f64 {
    let count = samples.len() as f64;
    let mean = f64::from(samples.iter().sum::<f32>()) / count;
    (energy(samples) / count - mean * mean).max(0.0)
}
