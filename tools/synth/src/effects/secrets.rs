//! What only a pulse finds, the omens that call for one, and what too many bring down.

use super::{AROUND, Effect, effect, varied};
use crate::kit::*;

pub const SECRETS: &[Effect] = &[
    effect("pit", 0.34, || {
        let moan = glide(&[560.0, 500.0, 400.0, 330.0], 0.3).drive(1.6);
        // The moan falls out of a phone's range, and its overtone stays in it.
        let overtone = glide(&[1680.0, 1500.0, 1200.0, 990.0], 0.3);
        mix([(0.0, 0.0, moan), (0.0, -5.0, overtone), (0.0, -7.0, air(&[1100.0, 660.0], 9.0, 0.3))])
            .fade(0.02, 0.1)
    })
    .from(AROUND),
    effect("hollow", 0.34, || {
        series(2, 0.15, 0.0, |i| {
            let hz = 520.0 + 130.0 * i;
            mix([(0.0, 0.0, drum(hz, 0.2)), (0.0, -1.0, wood(2.3 * hz, 0.22))]).drive(1.5)
        })
    })
    .from(AROUND),
    varied("stalker", 0.34, 2, |take| {
        let (beat, secs) = [(19.0, 0.3), (21.0, 0.285)][take];
        air(&[2600.0, 4200.0, 3400.0], 3.0, secs).flutter(beat, 0.9).shape(&[0.8, 0.8, 1.0, 0.0])
    })
    .close()
    .from(AROUND),
    effect("loose_ground", 0.5, || {
        let trickle = scatter(12, 0.4, |size| stone(1500.0 + 1400.0 * size, 0.03));
        mix([(0.0, -2.0, gravel(2300.0, 0.4)), (0.0, 0.0, trickle)])
    })
    .close(),
    effect("fall", 1.0, || {
        mix([
            (0.0, -3.0, gravel(1400.0, 0.25)),
            (0.05, -3.0, whoosh(&[1600.0, 700.0, 300.0], 0.45)),
            (0.5, 0.0, thud(110.0, 0.3).drive(3.0)),
            (0.5, -3.0, stone(420.0, 0.15)),
        ])
    }),
    effect("wall_break", 0.9, || {
        let rubble = scatter(9, 0.55, |size| stone(380.0 + 600.0 * size, 0.12));
        mix([(0.0, 0.0, drum(260.0, 0.3)), (0.06, -1.0, rubble), (0.1, -9.0, gravel(1100.0, 0.6))])
    }),
    // A held breath, and two strings a semitone apart.
    effect("hush", 0.9, || {
        let strain = mix([(0.0, 0.0, glide(&[1245.0], 0.7)), (0.0, 0.0, glide(&[1319.0], 0.7))]);
        mix([(0.0, 0.0, whisper(OO, &[0.9, 1.5], 0.3)), (0.1, -2.0, strain.fade(0.3, 0.3))])
    }),
    effect("roof_creak", 0.7, || {
        series(2, 0.28, 1.0, |i| creak(&[28.0, 60.0 + 30.0 * i], 760.0, 0.26).fade(0.03, 0.05))
    }),
    effect("rockfall", 1.0, || {
        let rocks = scatter(7, 0.5, |size| stone(240.0 + 420.0 * size, 0.2).drive(2.0));
        mix([
            (0.0, -4.0, burst(1800.0, 1.0, 0.08)),
            (0.08, 0.0, rocks),
            (0.1, -6.0, rumble(120.0, 0.7)),
        ])
    }),
];
