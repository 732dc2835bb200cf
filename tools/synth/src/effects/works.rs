//! The Valley's works. The game builds each work's sound from these, by its state: so they are
//! short, plain, and bright enough to be played at many pitches and levels.

use super::{Effect, effect};
use crate::kit::*;

/// A tone with a trace of its octave, so that two of them beat clearly.
fn hum(hz: f32, secs: f32) -> Sound {
    mix([(0.0, 0.0, glide(&[hz], secs)), (0.0, -12.0, glide(&[2.0 * hz], secs))])
}

/// A puff with a pitch, which tells the loom's row.
fn puff(secs: f32) -> Sound {
    mix([(0.0, 0.0, air(&[950.0], 9.0, secs)), (0.0, -7.0, air(&[2400.0], 1.5, secs))])
        .fade(0.015, 0.5 * secs)
}

pub const WORKS: &[Effect] = &[
    effect("chamber", 0.4, || {
        let chord = tune("G5+B5+D6+G6", 0.3, |hz, secs| hum(hz, secs + 0.05).fade(0.01, 0.2));
        mix([(0.0, 0.0, chord), (0.0, -6.0, glass(3136.0, 0.25))])
    })
    .close(),
    effect("work_open", 0.4, || tune("G4 D5 B5", 0.07, |hz, _| harp(hz, 0.3))),
    effect("work_step", 0.1, || burst(1500.0, 1.2, 0.08).fade(0.004, 0.0)).close(),
    effect("work_place", 0.16, || series(2, 0.05, 3.0, |i| wood(620.0 + 310.0 * i, 0.09))).close(),
    effect("work_lift", 0.16, || {
        mix([(0.0, 0.0, wood(930.0, 0.05)), (0.03, -2.0, whoosh(&[1800.0, 700.0], 0.11))])
    })
    .close(),
    effect("stone_plain", 0.24, || {
        mix([
            (0.0, 0.0, hum(784.0, 0.4).decay().fade(0.004, 0.0)),
            (0.0, -14.0, stone(1600.0, 0.02)),
        ])
    })
    .close(),
    effect("stone_bright", 0.24, || {
        let shimmer = tune("G7+D8", 0.2, |hz, _| glass(hz, 0.35));
        mix([(0.0, 0.0, hum(784.0, 0.4).decay().fade(0.002, 0.0)), (0.0, -2.0, shimmer)])
    })
    .close(),
    effect("stone_howl", 0.6, || {
        let squeal = |hz: f32| glide(&[hz, hz * 1.05, hz * 1.13], 0.55).drive(3.0);
        mix([(0.0, 0.0, squeal(1480.0)), (0.0, -1.0, squeal(1570.0))]).low(6000.0).fade(0.12, 0.08)
    }),
    effect("sigil_pillar", 0.24, || bell(740.0, 0.45)).close(),
    effect("sigil_bay", 0.08, || wood(1300.0, 0.04)).close(),
    effect("sigil_chime", 0.4, || tune("E6+B6", 0.2, |hz, _| glass(hz, 0.7))),
    effect("sigil_burst", 0.36, || {
        let shards = scatter(7, 0.14, |size| glass(1500.0 * size, 0.2));
        mix([(0.0, 0.0, drum(330.0, 0.18)), (0.01, -1.0, shards)])
    }),
    // The game detunes a second one against it, and counts on its 660 Hz.
    effect("gate_hum", 0.9, || hum(660.0, 0.9).fade(0.04, 0.1)).bare(),
    effect("gate_open", 0.6, || {
        let hinge = creak(&[40.0, 110.0], 620.0, 0.25).fade(0.0, 0.05);
        mix([
            (0.0, -1.0, iron(310.0, 0.2)),
            (0.05, -3.0, hinge),
            (0.2, 0.0, whoosh(&[500.0, 1700.0], 0.36)),
        ])
    }),
    effect("ink_whistle", 0.28, || {
        let whistle = glide(&[1750.0, 1980.0, 2050.0], 0.25);
        mix([(0.0, 0.0, whistle), (0.0, -6.0, air(&[3900.0], 1.2, 0.25))]).fade(0.012, 0.1)
    })
    .close(),
    effect("ink_draught", 0.42, || air(&[620.0, 800.0, 700.0], 1.6, 0.42).fade(0.1, 0.2)).close(),
    effect("ink_carve", 0.3, || {
        mix([(0.0, 0.0, scrape(1250.0, &[1.0, 0.7], 0.16)), (0.1, -2.0, gravel(1100.0, 0.18))])
    }),
    effect("ink_raise", 0.3, || {
        let grind = creak(&[50.0, 140.0], 540.0, 0.17);
        mix([(0.0, -2.0, grind), (0.17, 0.0, stone(520.0, 0.12))])
    }),
    effect("loom_wind", 0.2, || puff(0.19)).close(),
    effect("loom_flutter", 0.2, || {
        let rattle = creak(&[32.0], 2600.0, 0.18);
        mix([(0.0, 0.0, puff(0.19).flutter(32.0, 1.0)), (0.0, -3.0, rattle)])
    })
    .close(),
    effect("loom_shuttle", 0.1, || series(2, 0.025, -3.0, |i| wood(1900.0 - 400.0 * i, 0.05)))
        .close(),
    effect("pipe_drop", 0.12, || bubble(1150.0, 0.11)).close(),
    effect("pipe_hiss", 0.3, || air(&[5200.0, 4300.0], 1.4, 0.28).fade(0.01, 0.1)).close(),
];
