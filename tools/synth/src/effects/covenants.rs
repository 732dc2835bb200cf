//! Covenants' signatures: one low drone, moved in a different way for each.

use super::{Effect, effect};
use crate::kit::*;

const fn covenant(name: &'static str, dry: fn() -> Sound) -> Effect {
    effect(name, 0.78, dry)
}

/// Short drones on the notes of a score, with an overtone at `overtone`.
fn chant(score: &str, step: f32, overtone: f32) -> Sound {
    tune(score, step, |hz, secs| drone(&[hz], &[overtone * 0.8, overtone], secs))
}

/// The drone leads; a token of what is given up sounds at the time `at`.
fn sworn(oath: Sound, at: f32, token: Sound) -> Sound {
    mix([(0.0, 0.0, oath), (at, -5.0, token)])
}

pub const COVENANTS: &[Effect] = &[
    covenant("covenant_few_echoes", || {
        series(3, 0.23, -6.0, |i| drone(&[note("D3")], &[880.0 - 150.0 * i], 0.16))
    }),
    covenant("covenant_glass", || {
        sworn(
            drone(&[note("A2")], &[1760.0, 2200.0], 0.68),
            0.3,
            scatter(5, 0.12, |size| glass(2300.0 * size, 0.3)),
        )
    }),
    covenant("covenant_no_retreat", || {
        sworn(chant("D2 - D2+A2 - -", 0.13, 480.0), 0.26, iron(150.0, 0.4))
    }),
    covenant("covenant_thirst", || {
        sworn(drone(&[131.0, 123.0, 87.0], &[1500.0, 420.0], 0.68), 0.48, bubble(800.0, 0.12))
    }),
    covenant("covenant_hunted", || chant("E2 F2 E2 F2", 0.165, 700.0)),
    covenant("covenant_poverty", || {
        sworn(chant(". A2 F2 D2 -", 0.135, 360.0), 0.0, steel(2900.0, 0.35))
    }),
    covenant("covenant_haste", || {
        drone(&[87.0, 110.0, 175.0], &[500.0, 1700.0], 0.66).flutter(14.0, 0.95)
    }),
    covenant("covenant_bare_hands", || {
        sworn(
            chant("G2 . . C3 -", 0.13, 1100.0),
            0.0,
            series(2, 0.39, 0.0, |_| burst(1300.0, 1.2, 0.07)),
        )
    }),
    covenant("covenant_toil", || {
        sworn(
            chant("B2 . B2 . B2", 0.12, 1400.0),
            0.0,
            series(3, 0.24, 0.0, |_| steel(1500.0, 0.1)),
        )
    }),
];
