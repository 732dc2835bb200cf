//! Things that are blown, bowed or voiced. Instruments take a pitch and a length.

use std::f32::consts::TAU;

use super::{RATE, Random, Sound, air, along, glide, mix, noise};

/// The resonances of an open mouth.
pub const AH: [f32; 3] = [720.0, 1150.0, 2600.0];
/// The resonances of a rounded mouth.
pub const OO: [f32; 3] = [340.0, 750.0, 2300.0];
/// The resonances of bared teeth.
pub const EE: [f32; 3] = [1900.0, 2900.0, 4300.0];

/// A band-limited sawtooth. `rough`, from 0 to 1, makes each cycle stray in pitch and strength.
fn buzz(hz: &[f32], rough: f32, secs: f32) -> Sound {
    let mut random = Random::from(&[hz[0], secs]);
    let (mut phase, mut stray, mut strength) = (random.between(0.0, 1.0), 1.0, 1.0);
    Sound::from_fn(secs, |t| {
        let step = stray * along(hz, t / secs) / RATE;
        phase += step;
        if phase >= 1.0 {
            phase -= 1.0;
            stray = 1.0 + rough * random.between(-0.14, 0.14);
            strength = 1.0 - rough * random.between(0.0, 0.9);
        }
        let after_edge = (1.0 - phase / step).max(0.0);
        let before_edge = (1.0 - (1.0 - phase) / step).max(0.0);
        strength * (2.0 * phase - 1.0 + after_edge.powi(2) - before_edge.powi(2))
    })
}

/// A curve of pitches that wavers around `hz` by the fraction `depth`, `rate` times a second.
pub fn vibrato(hz: f32, rate: f32, depth: f32, secs: f32) -> Vec<f32> {
    (0..=(secs * 200.0) as u32)
        .map(|i| hz * (1.0 + depth * (TAU * rate * i as f32 / 200.0).sin()))
        .collect()
}

/// An animal's voice: vocal folds and breath, through a mouth that opens and closes.
pub fn throat(hz: &[f32], rough: f32, mouth: [f32; 3], secs: f32) -> Sound {
    let folds = buzz(hz, rough, secs);
    let breath = noise(secs, hz[0]).low(5000.0);
    let source = mix([(0.0, 0.0, folds.clone()), (0.0, -24.0 + 14.0 * rough, breath)]);
    let voice = source.through(&mouth, 5.0, &[0.85, 1.1, 1.05, 0.8]);
    mix([(0.0, 0.0, voice), (0.0, -8.0, folds.low(hz[0] * 2.0))])
        .drive(1.0 + 1.5 * rough)
        .low(7000.0)
        .fade(0.0, 0.3 * secs)
}

/// Breath through a mouth, with no voice.
pub fn whisper(mouth: [f32; 3], stretch: &[f32], secs: f32) -> Sound {
    noise(secs, mouth[0]).through(&mouth, 6.0, stretch).low(5000.0).fade(0.25 * secs, 0.6 * secs)
}

/// A stopped clay pipe, half breath.
pub fn pipe(hz: f32, secs: f32) -> Sound {
    let secs = secs + 0.06;
    let tone =
        glide(&vibrato(hz, 5.0, 0.005, secs), secs).map(|_, x| x + 0.3 * x * x - 0.3 * x * x * x);
    let breath = noise(secs, hz).through(&[hz, hz * 2.0, hz * 3.0], 9.0, &[1.0]).low(hz * 6.0);
    let blown = mix([(0.0, 0.0, tone.high(hz * 0.5)), (0.0, -11.0, breath)]);
    blown.fade((0.2 * secs).min(0.09), 0.45 * secs)
}

/// Three players who are never quite in tune.
fn section(hz: f32, secs: f32) -> Sound {
    let player = |(tuning, rate): (f32, f32)| {
        (0.0, 0.0, buzz(&vibrato(hz * tuning, rate, 0.003, secs), 0.015, secs))
    };
    mix([(0.9965, 4.3), (1.0, 5.1), (1.004, 5.7)].map(player))
}

/// Bowed strings, which swell in and overlap the next note.
pub fn strings(hz: f32, secs: f32) -> Sound {
    let edge = (0.4 * secs).min(1.4);
    let cutoffs = [2.0, 4.5, 3.5, 2.0].map(|ratio| ratio * hz + 200.0);
    section(hz, secs + edge).opening(&cutoffs).low(3200.0).fade(edge, 1.4 * edge)
}

/// Distant voices on "oo".
pub fn choir(hz: f32, secs: f32) -> Sound {
    let edge = (0.35 * secs).min(1.2);
    section(hz, secs + edge).through(&OO, 4.0, &[0.95, 1.2, 1.0]).low(2600.0).fade(edge, 1.5 * edge)
}

/// A horn, brightest just after its attack.
pub fn horn(hz: f32, secs: f32) -> Sound {
    let secs = secs + 0.05;
    let cutoffs = [2.5, 7.0, 5.0, 4.0, 2.0].map(|ratio| ratio * hz);
    let lips = buzz(&vibrato(hz, 5.5, 0.003, secs), 0.04, secs).opening(&cutoffs);
    mix([(0.0, 0.0, lips), (0.0, -26.0, air(&[hz * 4.0], 1.0, secs))]).fade(0.02, 0.4 * secs)
}

/// A low throat-sung drone. One overtone is picked out and follows the curve `overtone`.
pub fn drone(hz: &[f32], overtone: &[f32], secs: f32) -> Sound {
    let reed = buzz(hz, 0.06, secs);
    let whistle = reed.clone().band(overtone, 7.0).low(3000.0);
    mix([(0.0, 0.0, reed.low(420.0)), (0.0, -1.0, whistle)]).fade(0.012, 0.35 * secs)
}
