//! The player's own feet, and what lies on the ground.

use super::{AROUND, Effect, effect, varied};
use crate::kit::*;

/// A heel and then a toe, which lands sooner or later, and harder or softer, in each variation.
fn boot(hz: f32, take: usize) -> Sound {
    let (ring, toe_at, toe_db) =
        [(0.15, 0.075, -6.0), (0.13, 0.067, -4.0), (0.17, 0.083, -7.5), (0.14, 0.079, -4.5)][take];
    mix([(0.0, 0.0, thud(hz, ring)), (toe_at, toe_db, thud(hz * 1.25, 0.1))])
}

/// Coins falling on coins.
pub fn coins(count: u16, secs: f32) -> Sound {
    scatter(count, secs, |size| steel(2100.0 + 750.0 * size, 0.28))
}

pub const WALKING: &[Effect] = &[
    varied("step_own", 0.26, 4, |take| {
        let crunch = gravel(1500.0, [0.15, 0.135, 0.165, 0.145][take]).band(&[2200.0], 1.5);
        footfall(boot(160.0, take), crunch)
    })
    .bare(),
    varied("step_worn", 0.18, 3, |take| {
        let (ring, scuff) = [(0.13, 0.1), (0.11, 0.125), (0.15, 0.085)][take];
        footfall(thud(215.0, ring), burst(2000.0, 9.0, scuff))
    })
    .bare(),
    varied("step_turn", 0.28, 3, |take| {
        let (secs, grain) = [(0.22, 60.0), (0.2, 47.0), (0.24, 74.0)][take];
        let sole = air(&[190.0, 240.0], 7.0, secs).shape(&[0.3, 0.7, 1.0, 0.0]);
        let grit = whoosh(&[2600.0, 5200.0], secs).flutter(grain, 0.6);
        footfall(mix([(0.0, 0.0, sole), (0.0, -6.0, thud(220.0, 0.06))]), grit)
    })
    .bare(),
    varied("step_door", 0.42, 3, |take| {
        let (at, catches, secs) =
            [(0.09, 130.0, 0.26), (0.11, 105.0, 0.24), (0.07, 155.0, 0.29)][take];
        let hinge = creak(&[55.0, catches, 90.0], 1100.0, secs).fade(0.04, 0.1);
        let sill = mix([(0.0, 0.0, boot(150.0, take)), (0.0, -1.0, wood(190.0, 0.24))]);
        footfall(sill, mix([(0.0, 0.0, wood(1250.0, 0.05)), (at, 0.0, hinge)]))
    })
    .bare(),
    varied("step_water", 0.4, 3, |take| {
        let plunge = mix([(0.0, 0.0, boot(180.0, take)), (0.0, -3.0, bubble(170.0, 0.25))]);
        footfall(plunge, splash(640.0, [0.34, 0.32, 0.37][take]).low(2200.0))
    })
    .bare(),
    effect("bump", 0.32, || {
        mix([
            (0.0, 0.0, thud(95.0, 0.28).drive(2.5)),
            (0.0, -3.0, stone(310.0, 0.12)),
            // A buckle on the rock, for a speaker that does not give the thud.
            (0.0, -6.0, steel(3100.0, 0.2)),
            (0.07, -19.0, gravel(1500.0, 0.2)),
        ])
    })
    .close(),
    effect("stairs_down", 1.9, || {
        let tread = |i: f32| {
            let ring = iron(587.0 * (-i / 5.0).exp2(), 0.5);
            mix([(0.0, 0.0, thud(170.0 - 9.0 * i, 0.14)), (0.0, -2.0, ring)])
                .low(6000.0 / (1.0 + i))
        };
        mix([(0.0, 0.0, series(6, 0.25, -2.0, tread)), (0.5, -14.0, whoosh(&[600.0, 180.0], 1.3))])
    }),
    effect("coin", 0.5, || mix([(0.0, 0.0, coins(5, 0.2)), (0.16, -12.0, thud(260.0, 0.08))])),
    effect("potion", 0.5, || {
        mix([
            (0.0, 0.0, tune("A5 D6", 0.07, |hz, _| glass(hz, 0.25))),
            (0.1, -3.0, splash(420.0, 0.3)),
        ])
    }),
    effect("gear", 0.65, || {
        let drawn = scrape(1900.0, &[0.9, 1.2], 0.28);
        mix([
            (0.0, -2.0, iron(330.0, 0.18)),
            (0.05, -4.0, drawn),
            (0.26, 0.0, steel(note("D5"), 0.5)),
        ])
    }),
    effect("glint", 0.36, || tune("A7 D7 F7 D8", 0.04, |hz, _| glass(hz, 0.2))).from(AROUND),
    effect("chime", 0.6, || tune("A5 D5", 0.15, |hz, _| bell(hz, 0.75))).from(AROUND),
    // Far above the draught of an open side, with which it sounds.
    effect("fresh", 0.2, || {
        let breath = |hz: f32| air(&[hz, 1.13 * hz, 1.52 * hz], 28.0, 0.14).fade(0.02, 0.06);
        mix([(0.0, 0.0, breath(2300.0)), (0.0, -3.0, breath(3300.0))])
    })
    .close()
    .from(AROUND),
    effect("floor_done", 1.3, || tune("A4 F4 E4 D4+A4+D5", 0.14, |hz, _| harp(hz, 1.0))),
];
