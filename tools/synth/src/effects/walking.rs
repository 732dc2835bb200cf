//! The player's own feet, and what lies on the ground.

use super::{AROUND, Effect, effect};
use crate::kit::*;

/// A heel, a toe and whatever they land on.
fn boot(hz: f32, ground_db: f32, ground: Sound) -> Sound {
    mix([(0.0, 0.0, thud(hz, 0.15)), (0.075, -6.0, thud(hz * 1.25, 0.1)), (0.0, ground_db, ground)])
}

/// Coins falling on coins.
pub fn coins(count: u16, secs: f32) -> Sound {
    scatter(count, secs, |size| steel(2100.0 + 750.0 * size, 0.28))
}

pub const WALKING: &[Effect] = &[
    effect("step_own", 0.26, || boot(160.0, -10.0, gravel(1000.0, 0.15))).close(),
    effect("step_worn", 0.18, || {
        mix([(0.0, 0.0, thud(215.0, 0.13)), (0.0, -11.0, burst(650.0, 1.0, 0.1))])
    })
    .close(),
    effect("step_turn", 0.28, || {
        let sole = air(&[190.0, 260.0], 7.0, 0.22).shape(&[0.3, 0.7, 1.0, 0.0]);
        let grit = whoosh(&[1200.0, 2800.0], 0.22).flutter(60.0, 0.6);
        mix([(0.0, 0.0, sole), (0.0, -8.0, thud(220.0, 0.06)), (0.0, -5.0, grit)])
    })
    .close(),
    effect("step_door", 0.42, || {
        let hinge = creak(&[55.0, 130.0, 90.0], 640.0, 0.26).fade(0.04, 0.1);
        mix([(0.0, 0.0, boot(150.0, -1.0, wood(190.0, 0.24))), (0.09, -8.0, hinge)])
    })
    .close(),
    effect("step_water", 0.4, || {
        mix([
            (0.0, 0.0, boot(180.0, -3.0, bubble(190.0, 0.25))),
            (0.01, -5.0, splash(1100.0, 0.32)),
        ])
    })
    .close(),
    effect("bump", 0.32, || {
        mix([
            (0.0, 0.0, thud(95.0, 0.28).drive(2.5)),
            (0.0, -3.0, stone(310.0, 0.12)),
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
    effect("fresh", 0.2, || air(&[2300.0, 2600.0, 3500.0], 28.0, 0.17).fade(0.04, 0.06))
        .close()
        .from(AROUND),
    effect("floor_done", 1.3, || tune("A4 F4 E4 D4+A4+D5", 0.14, |hz, _| harp(hz, 1.0))),
];
