//! Receipts, states and setting up. Receipts are heard constantly, so they are small and dry.

use super::{Effect, SIDES, effect};
use crate::kit::*;

pub const INTERFACE: &[Effect] = &[
    effect("ok", 0.16, || tune("A4 D5", 0.035, |hz, _| harp(hz, 0.25))).close(),
    effect("invalid", 0.21, || {
        // A string that buzzes against a fret, twice, falling. It is thin, to be heard over `bump`.
        tune("Eb3 C3", 0.09, |hz, _| {
            harp(hz, 0.22).drive(5.0).high(500.0).low(4000.0).lasting(0.085).fade(0.0, 0.02)
        })
    })
    .close(),
    effect("busy", 0.19, || {
        mix([
            (0.0, 0.0, pipe(note("E4"), 0.11).flutter(32.0, 0.6)),
            (0.0, -7.0, wood(note("E4"), 0.04)),
        ])
    })
    .close(),
    effect("reward", 0.9, || {
        mix([
            (0.0, 0.0, tune("D5 F#5 A5 D6", 0.075, |hz, _| harp(hz, 0.9))),
            (0.225, -8.0, glass(note("D7"), 0.6)),
        ])
    }),
    effect("unlock", 1.6, || {
        let lock =
            mix([(0.0, -4.0, creak(&[30.0, 50.0], 1500.0, 0.16)), (0.18, 0.0, iron(310.0, 0.2))]);
        let gift = tune("A4 D5 E5 F#5+A5+D6", 0.11, |hz, _| harp(hz, 1.4));
        mix([(0.0, -2.0, lock), (0.34, 0.0, gift), (0.55, -8.0, tune("D4+A4", 0.6, choir))])
    }),
    effect("danger", 0.9, || {
        let shiver = tune("A4+Bb4+Eb5", 0.55, strings).flutter(12.0, 0.7);
        mix([(0.0, -1.0, drum(78.0, 0.4)), (0.0, 0.0, shiver), (0.32, -3.0, drum(78.0, 0.4))])
    }),
    effect("state_menu", 0.5, || tune("A4 E5", 0.09, |hz, _| felt(hz, 0.55))),
    // The pipe lies where the narrator speaks, so a string doubles it far above.
    effect("state_explore", 0.8, || {
        mix([
            (0.0, 0.0, tune("D4 A4 -", 0.17, pipe)),
            (0.0, 0.0, tune("D6+D7 A6+A7 -", 0.17, |hz, _| harp(hz, 0.6))),
            (0.0, -9.0, whoosh(&[400.0, 1100.0], 0.6)),
        ])
    }),
    effect("state_battle", 0.8, || {
        let drums = series(2, 0.14, 2.0, |i| drum(110.0 - 28.0 * i, 0.55));
        let blades = series(2, 0.14, 0.0, |i| steel(2900.0 + 900.0 * i, 0.15));
        mix([
            (0.0, 0.0, drums),
            (0.0, -4.0, blades),
            (0.14, -6.0, scrape(2100.0, &[0.85, 1.25], 0.4)),
        ])
    }),
    effect("state_settle", 1.1, || tune("A4 F4 D4+D3", 0.17, |hz, _| harp(hz, 1.2))),
    effect("metronome", 0.08, || wood(1500.0, 0.07)).close(),
    effect("headphone", 0.8, || {
        let notes = tune("D5 D5 A5", 0.16, |hz, _| harp(hz, 0.6));
        mix([(0.0, 0.0, notes), (0.0, -11.0, series(3, 0.16, 0.0, |_| burst(4000.0, 0.6, 0.08)))])
    })
    .close()
    .from(SIDES),
];
