//! A foe at close quarters: the cries of keepers, its pain, and its weak side.

use super::{Effect, SIDES, effect, varied};
use crate::kit::*;

pub const FOES: &[Effect] = &[
    effect("cry_crab", 1.1, || {
        let claws = series(4, 0.12, 0.0, |i| stone(900.0 + 260.0 * (i % 2.0), 0.07).drive(3.0));
        mix([(0.0, 0.0, claws), (0.55, -2.0, scrape(620.0, &[1.2, 0.7], 0.4))])
    }),
    effect("cry_python", 1.3, || {
        let hiss = air(&[900.0, 1900.0, 1300.0], 3.0, 0.9).shape(&[0.0, 0.3, 0.6, 1.0, 0.0]);
        let tongue = series(3, 0.07, 0.0, |_| burst(5000.0, 4.0, 0.05));
        mix([(0.0, -4.0, splash(380.0, 0.25)), (0.0, 0.0, tongue), (0.25, 0.0, hiss)])
    }),
    effect("cry_king", 1.6, || {
        let roar = throat(&[62.0, 98.0, 92.0, 49.0], 0.7, AH, 0.9).fade(0.08, 0.2);
        let call = tune("D4+A4 Eb4+Bb4", 0.2, horn);
        mix([(0.0, 0.0, call), (0.0, -3.0, drum(73.0, 0.6)), (0.55, 0.0, roar)])
    }),
    effect("cry_stalker", 0.9, || {
        let shriek = throat(&[900.0, 1500.0, 1250.0], 0.3, [1500.0, 2600.0, 3800.0], 0.3);
        mix([(0.0, 0.0, shriek.fade(0.01, 0.05)), (0.3, -12.0, air(&[3600.0], 3.0, 0.4).decay())])
    }),
    varied("foe_hurt", 0.3, 2, |take| {
        let (hz, secs) = [([260.0, 300.0, 190.0], 0.2), ([290.0, 270.0, 205.0], 0.18)][take];
        throat(&hz, 0.5, AH, secs).fade(0.02, 0.06)
    })
    .close(),
    varied("foe_failing", 0.55, 2, |take| {
        let (gap, sag, secs) = [(0.16, 100.0, 0.11), (0.15, 60.0, 0.12)][take];
        series(3, gap, -2.0, |i| {
            let whine = throat(&[620.0 - 70.0 * i, 620.0 - sag - 70.0 * i], 0.15, OO, secs);
            mix([(0.0, 0.0, whine), (0.0, -5.0, whisper(AH, &[1.5, 1.2], secs))]).fade(0.02, 0.04)
        })
    })
    .close(),
    effect("weak", 0.34, || series(2, 0.09, 0.0, |_| glass(note("E6"), 0.4))).close().from(SIDES),
    varied("atk_weak", 0.45, 3, |take| {
        let (ring, secs, crack) = [(0.15, 0.2, 0.1), (0.13, 0.23, 0.08), (0.16, 0.18, 0.12)][take];
        let spread = [1500.0, 1380.0, 1600.0][take];
        let shards = scatter(6, 0.2, |size| glass(1800.0 + spread * size, ring));
        mix([
            (0.0, 0.0, thud(150.0, secs).drive(3.0)),
            (0.0, -2.0, stone(700.0, crack)),
            (0.03, -3.0, shards),
        ])
    }),
    varied("atk_glance", 0.25, 3, |take| {
        let (gap, step_db, ring) =
            [(0.055, -6.0, 0.05), (0.05, -4.5, 0.042), (0.06, -7.0, 0.06)][take];
        series(3, gap, step_db, |i| stone(1000.0 + 180.0 * i, ring).drive(2.0))
    })
    .close(),
    effect("vanish", 0.45, || {
        whoosh(&[3200.0, 1400.0, 500.0], 0.4).flutter(24.0, 0.7).shape(&[1.0, 0.7, 0.3, 0.0])
    }),
];
