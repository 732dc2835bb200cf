//! Things that are hit or plucked: a contact noise, then the decaying modes of a body.
//! Each takes a pitch and the time in which it dies by 60 dB.

use std::f64::consts::TAU;

use super::sound::SIXTY_DB;
use super::{RATE, Random, Sound, burst, mix};

/// A mode of vibration: its pitch, strength and ring, each relative to the body's.
type Mode = (f32, f32, f32);

fn body(hz: f32, ring: f32, modes: impl IntoIterator<Item = Mode>) -> Sound {
    let mut sum = Sound::default().lasting(ring);
    for (i, (ratio, strength, life)) in modes.into_iter().enumerate() {
        if hz * ratio > 16_000.0 {
            continue;
        }
        let (sin, cos) = (TAU * f64::from(hz * ratio / RATE)).sin_cos();
        let keep = f64::from(-SIXTY_DB / (ring * life * RATE)).exp();
        // Alternate signs keep the modes from piling up into one tall first peak.
        let (mut re, mut im) = (f64::from(if i % 2 == 0 { strength } else { -strength }), 0.0);
        for x in sum.0.iter_mut().take((2.0 * ring * life * RATE) as usize) {
            *x += im as f32;
            (re, im) = (keep * (re * cos - im * sin), keep * (re * sin + im * cos));
        }
    }
    sum.fade(0.0, 0.1 * ring)
}

fn hit(body: Sound, contact_hz: f32, contact_db: f32) -> Sound {
    mix([(0.0, 0.0, body), (0.0, contact_db, burst(contact_hz, 0.8, 0.025))])
}

/// A bronze bell, with its hum, its minor third and a slow beat.
pub fn bell(hz: f32, ring: f32) -> Sound {
    let low = [(0.5, 0.25, 1.0), (1.0, 1.0, 1.0), (1.004, 0.4, 0.9), (1.19, 0.3, 0.6)];
    let high =
        [(1.5, 0.2, 0.5), (2.0, 0.6, 0.6), (2.67, 0.25, 0.35), (3.01, 0.3, 0.3), (4.1, 0.2, 0.2)];
    hit(body(hz, ring, low.into_iter().chain(high)), hz * 4.0, -18.0)
}

/// A wine glass.
pub fn glass(hz: f32, ring: f32) -> Sound {
    let modes = [
        (1.0, 1.0, 1.0),
        (1.003, 0.4, 1.0),
        (2.32, 0.35, 0.5),
        (4.25, 0.18, 0.25),
        (6.63, 0.08, 0.15),
    ];
    hit(body(hz, ring, modes), 6000.0, -22.0)
}

/// A blade or a bar, bright and hard.
pub fn steel(hz: f32, ring: f32) -> Sound {
    let bending =
        [(1.0, 1.0, 1.0), (1.009, 0.5, 0.8), (2.76, 0.8, 0.7), (5.4, 0.5, 0.45), (8.93, 0.3, 0.3)];
    let twisting = [(1.58, 0.3, 0.4), (3.91, 0.35, 0.4), (6.7, 0.25, 0.3)];
    hit(body(hz, ring, bending.into_iter().chain(twisting)), 4500.0, -10.0)
}

/// An iron plate or a gong: a crowd of unrelated modes.
pub fn iron(hz: f32, ring: f32) -> Sound {
    let mut random = Random::from(&[hz]);
    let crowd = (1..18).map(|i| {
        let i = i as f32;
        (
            1.0 + 0.43 * i + random.between(-0.15, 0.15),
            random.between(0.4, 1.0) / i.sqrt(),
            1.0 / (1.0 + 0.12 * i),
        )
    });
    hit(body(hz, ring, crowd.chain([(1.0, 1.2, 1.0)])), hz * 5.0, -14.0)
}

/// A hollow block or a plank.
pub fn wood(hz: f32, ring: f32) -> Sound {
    let modes = [
        (1.0, 1.0, 1.0),
        (1.47, 0.45, 0.6),
        (2.57, 0.5, 0.45),
        (4.2, 0.3, 0.25),
        (6.1, 0.15, 0.15),
    ];
    hit(body(hz, ring, modes), hz * 4.0, -13.0)
}

/// Rock: more noise than tone.
pub fn stone(hz: f32, ring: f32) -> Sound {
    let modes =
        [(1.0, 1.0, 0.7), (1.31, 0.8, 0.6), (1.73, 0.7, 0.5), (2.39, 0.5, 0.35), (3.1, 0.3, 0.3)];
    mix([(0.0, 0.0, body(hz, ring, modes)), (0.0, -2.0, burst(hz * 1.4, 0.9, ring).low(hz * 5.0))])
}

/// A skin drum.
pub fn drum(hz: f32, ring: f32) -> Sound {
    let modes = [
        (1.0, 1.0, 1.0),
        (1.59, 0.6, 0.6),
        (2.14, 0.45, 0.45),
        (2.3, 0.3, 0.4),
        (2.92, 0.25, 0.3),
        (3.6, 0.15, 0.2),
    ];
    hit(body(hz, ring, modes).drive(1.5), hz * 7.0, -17.0)
}

fn string(hz: f32, ring: f32, harmonics: u16, softness: f32) -> Sound {
    let mode = |n: f32| {
        let strength = (0.55 * n).sin().abs() / n.powf(softness);
        (n * (1.0 + 0.0002 * n * n).sqrt(), strength, 1.0 / (0.75 + 0.25 * n))
    };
    body(hz, ring, (1..=harmonics).map(f32::from).map(mode))
}

/// A plucked gut string.
pub fn harp(hz: f32, ring: f32) -> Sound {
    string(hz, ring, 18, 1.35).fade(0.001, 0.0)
}

/// A string under a felt hammer.
pub fn felt(hz: f32, ring: f32) -> Sound {
    let knock = burst(hz, 1.0, 0.06).low(900.0);
    mix([(0.0, 0.0, string(hz, ring, 7, 2.3)), (0.0, -13.0, knock)]).fade(0.008, 0.0)
}
