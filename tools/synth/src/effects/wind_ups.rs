//! Wind-ups. Each starts on its first sample and says which it is within 200 ms.
//! Those to parry rise; the feint falls; the snare hangs still.

use super::{Effect, effect};
use crate::kit::*;

/// Marks the instant at which the window opens with a snap at `hz`.
fn snapped(hz: f32, body: Sound) -> Sound {
    mix([(0.0, -3.0, stone(hz, 0.04)), (0.0, 0.0, body)])
}

pub const WIND_UPS: &[Effect] = &[
    effect("tel_small", 0.5, || {
        snapped(2000.0, throat(&[1350.0, 1750.0, 1950.0, 2300.0], 0.12, EE, 0.42))
    })
    .close(),
    effect("tel_bug", 0.58, || {
        let clicks = series(13, 0.04, 0.0, |i| wood(2300.0 + 70.0 * i, 0.035).drive(3.0));
        // Clicks alone would be an insect's steps.
        let whine = glide(&[1300.0, 1500.0, 1800.0], 0.52).fade(0.0, 0.05);
        mix([(0.0, 0.0, clicks), (0.0, -8.0, whine)])
    })
    .close(),
    effect("tel_heavy", 0.72, || {
        let roar = throat(&[82.0, 105.0, 125.0, 150.0], 0.6, [330.0, 640.0, 1700.0], 0.64);
        let strain = creak(&[60.0, 130.0], 2400.0, 0.6).fade(0.0, 0.2);
        snapped(450.0, mix([(0.0, 0.0, roar), (0.0, -5.0, strain)]))
    })
    .close(),
    effect("tel_boss", 0.78, || {
        let blare =
            tune("D4+G#4 D4+G#4+D5 - - - -", 0.11, |hz, secs| horn(hz, secs - 0.06).drive(2.5));
        mix([(0.0, -2.0, iron(440.0, 0.12)), (0.0, 0.0, blare.shape(&[0.7, 1.0, 1.0, 1.0]))])
    })
    .close(),
    effect("tel_feint", 0.3, || {
        let sag = [1150.0, 700.0, 480.0, 400.0];
        let puff = mix([(0.0, 0.0, air(&sag, 5.0, 0.2)), (0.0, -3.0, glide(&sag, 0.2))]);
        puff.shape(&[1.0, 0.5, 0.15, 0.04, 0.0])
    })
    .close(),
    effect("tel_double", 0.45, || {
        series(2, 0.125, 0.0, |i| steel(1050.0 + 200.0 * i, 0.13 + 0.2 * i))
    })
    .close(),
    effect("tel_charge", 0.76, || {
        let hoof = |i: f32| {
            mix([
                (0.0, 0.0, thud(135.0 + 7.0 * i, 0.075)),
                (0.0, -6.0, wood(420.0 + 20.0 * i, 0.04)),
            ])
        };
        mix([
            (0.0, 0.0, series(10, 0.066, 0.3, hoof)),
            (0.25, -8.0, air(&[300.0, 1300.0], 1.5, 0.45).fade(0.35, 0.08)),
        ])
    })
    .close(),
    effect("tel_quick", 0.24, || {
        snapped(4200.0, air(&[4500.0, 7500.0, 9000.0], 2.0, 0.17).shape(&[1.0, 0.7, 0.35, 0.0]))
    })
    .close(),
    effect("tel_snare", 0.78, || {
        let lure = |hz: f32| glide(&vibrato(hz, 8.0, 0.035, 0.72), 0.72).fade(0.0, 0.25);
        mix([
            (0.0, 0.0, lure(note("A5"))),
            (0.0, -15.0, lure(note("A6"))),
            (0.0, -14.0, glass(note("A5"), 0.3)),
        ])
    })
    .close(),
];
