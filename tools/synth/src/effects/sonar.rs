//! The pulse and what comes back.

use super::{Effect, SIDES, effect};
use crate::kit::*;

/// A tongue click that rings in the mouth.
fn ping(hz: f32, ring: f32) -> Sound {
    let mouth = glide(&[hz * 1.12, hz, hz, hz, hz, hz, hz, hz], ring).decay();
    mix([
        (0.0, 0.0, mouth),
        (0.0, -7.0, wood(hz, ring * 0.5)),
        (0.0, -9.0, burst(hz * 1.6, 1.5, 0.03)),
    ])
}

/// A farther wall answers lower, duller and in more pieces: one for each step. They all start
/// before the material does, 120 ms on.
fn echo(steps: u16, pitch: &str) -> Sound {
    let (hz, distance) = (note(pitch), f32::from(steps));
    let gap = [0.0, 0.07, 0.046, 0.034][usize::from(steps) - 1];
    let pieces = series(steps, gap, -1.5, |_| ping(hz, if steps == 1 { 0.12 } else { 0.09 }));
    let haze = air(&[hz], 4.0, 0.08 * distance).shape(&[0.0, 1.0, 0.5, 0.2, 0.0]);
    mix([(0.0, 0.0, pieces), (0.0, -30.0 + 5.5 * distance, haze)]).low(hz * (5.5 - distance))
}

pub const SONAR: &[Effect] = &[
    effect("pulse", 0.23, || {
        mix([(0.0, 0.0, ping(note("A5"), 0.3)), (0.0, -9.0, glass(note("A6"), 0.22))])
    })
    .close(),
    effect("echo_1", 0.16, || echo(1, "F6")).close(),
    effect("echo_2", 0.22, || echo(2, "C6")).close(),
    effect("echo_3", 0.28, || echo(3, "F5")).close(),
    // Its pitch lies under what a phone's speaker gives, so two harmonics imply it there.
    effect("echo_4", 0.34, || {
        mix([("A4", 0.0), ("A5", -4.0), ("E6", -8.0)].map(|(pitch, db)| (0.0, db, echo(4, pitch))))
    }),
    effect("mat_stone", 0.13, || {
        mix([(0.0, 0.0, stone(560.0, 0.1)), (0.0, -8.0, thud(260.0, 0.06))]).drive(1.5)
    })
    .close(),
    effect("mat_door", 0.22, || series(2, 0.085, -1.0, |i| wood(300.0 - 25.0 * i, 0.15))).close(),
    effect("mat_stair", 0.225, || {
        mix([(0.0, 0.0, steel(1760.0, 0.8)), (0.0, -7.0, iron(1175.0, 0.6))])
    })
    .close(),
    effect("mat_water", 0.22, || {
        let drops =
            series(4, 0.043, -1.0, |i| bubble([760.0, 1050.0, 860.0, 1250.0][i as usize], 0.08));
        mix([(0.0, 0.0, drops), (0.0, -16.0, splash(1200.0, 0.18))])
    })
    .close(),
    effect("mat_pit", 0.22, || {
        glide(&[620.0, 480.0, 330.0, 250.0], 0.2).drive(1.6).fade(0.0, 0.05)
    })
    .close(),
    effect("side_wall", 0.14, || {
        series(2, 0.02, -2.0, |i| stone(1750.0 - 200.0 * i, 0.07).drive(2.0))
    })
    .close()
    .from(SIDES),
    effect("side_open", 0.3, || {
        let draught = air(&[620.0, 900.0, 1050.0], 6.0, 0.27);
        // A draught alone is lost among people talking, and its whistle is not.
        let whistle = glide(&[1150.0, 1400.0, 1500.0], 0.27).fade(0.01, 0.0);
        mix([
            (0.0, 0.0, draught),
            (0.0, -5.0, whistle),
            (0.0, -12.0, air(&[1500.0, 2500.0], 2.0, 0.27)),
        ])
        .shape(&[0.8, 1.0, 0.7, 0.3, 0.0])
    })
    .close()
    .from(SIDES),
    // The mouth clicks and nothing rings.
    effect("pulse_dry", 0.25, || {
        mix([(0.0, 0.0, stone(1100.0, 0.05)), (0.02, 0.0, whoosh(&[1000.0, 420.0], 0.2))])
    })
    .close(),
];
