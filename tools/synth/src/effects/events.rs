//! Cave events, each a small picture.

use super::monsters::{howl, snore};
use super::walking::coins;
use super::{Effect, effect};
use crate::kit::*;

pub const EVENTS: &[Effect] = &[
    effect("event_warn", 1.1, || {
        let tolls = series(2, 0.3, 0.0, |i| bell(note("A3") * (1.0 + 0.06 * i), 0.9));
        let clang = series(2, 0.3, 0.0, |i| bell(note("A5") * (1.0 + 0.06 * i), 0.5));
        mix([
            (0.0, 0.0, tolls),
            (0.0, -5.0, clang),
            (0.0, -6.0, rumble(110.0, 0.95).fade(0.4, 0.4)),
        ])
    }),
    effect("event_end", 0.9, || {
        mix([
            (0.0, 0.0, tune("A4 D4", 0.2, |hz, _| bell(hz, 0.8))),
            (0.0, -10.0, whoosh(&[1400.0, 350.0], 0.7)),
        ])
    }),
    effect("event_cave_in", 1.5, || {
        let boulders = scatter(11, 0.9, |size| stone(130.0 * size * size, 0.25));
        let roof = rumble(95.0, 1.3).fade(0.1, 0.8);
        mix([
            (0.0, -2.0, stone(1300.0, 0.1)),
            (0.05, -2.0, roof),
            (0.14, 0.0, boulders),
            (0.5, -9.0, gravel(1200.0, 0.9)),
        ])
    }),
    effect("event_flood", 1.5, || {
        let surge = air(&[300.0, 900.0, 1300.0, 700.0], 0.6, 1.35).fade(0.35, 0.7);
        mix([(0.0, -2.0, surge), (0.0, -2.0, splash(230.0, 1.1)), (0.35, 0.0, splash(620.0, 1.0))])
    }),
    effect("event_wind", 1.5, || {
        let whistle = noise(1.4, 1.0)
            .through(&[620.0, 950.0], 30.0, &[0.7, 1.15, 1.0, 1.35, 0.8])
            .low(2500.0);
        mix([
            (0.0, 0.0, whistle.fade(0.35, 0.6)),
            (0.0, -4.0, whoosh(&[300.0, 900.0, 1200.0, 400.0], 1.4)),
        ])
    }),
    effect("event_bounty", 1.3, || {
        let nail = series(2, 0.15, 0.0, |_| wood(380.0, 0.1));
        mix([
            (0.0, -1.0, nail),
            (0.32, 0.0, tune("A3 D4 A4 - -", 0.11, horn)),
            (0.75, -6.0, coins(4, 0.2)),
        ])
    }),
    effect("event_greed", 1.4, || {
        mix([(0.0, 0.0, coins(26, 0.95)), (0.2, -2.0, tune("D3+G#3", 0.75, strings))])
    }),
    effect("event_debt", 1.4, || {
        let counted = series(3, 0.2, -1.0, |i| steel(2600.0 - 420.0 * i, 0.25));
        let chain = scatter(9, 0.35, |size| iron(480.0 * size, 0.1));
        mix([(0.0, -3.0, counted), (0.55, -4.0, chain), (0.88, 0.0, iron(115.0, 0.7))])
    }),
    effect("event_trade", 1.2, || {
        let scales = creak(&[70.0, 160.0, 60.0], 950.0, 0.3).fade(0.05, 0.1);
        let pans = tune("E6 . A5 . D6+A6", 0.16, |hz, _| bell(hz, 0.5));
        mix([(0.0, 0.0, pans), (0.1, -8.0, scales), (0.32, -6.0, wood(330.0, 0.1))])
    }),
    effect("event_hunt", 1.5, || {
        let pack = mix([(0.0, 0.0, howl(0.9)), (0.4, -5.0, howl(1.1).speed(1.26).low(1400.0))]);
        mix([
            (0.0, 0.0, pack),
            (0.1, -6.0, series(7, 0.16, 0.8, |i| drum(95.0 + 20.0 * (i % 2.0), 0.16))),
        ])
    }),
    effect("event_slumber", 1.5, || {
        mix([(0.0, 0.0, tune("C6 A5 F5 C5", 0.2, |hz, _| felt(hz, 0.8))), (0.55, -5.0, snore(0))])
    }),
    effect("event_spring", 1.4, || {
        let trickle = scatter(22, 1.1, |size| bubble(950.0 * size, 0.07));
        mix([
            (0.0, 0.0, trickle),
            (0.15, -3.0, tune("D5 A5 F#6", 0.2, |hz, _| glass(hz, 0.9).fade(0.05, 0.0))),
        ])
    }),
    effect("event_still_air", 1.0, || {
        let lapse = air(&[2200.0, 900.0, 500.0], 1.2, 0.4).shape(&[1.0, 0.5, 0.0]);
        mix([(0.0, -2.0, lapse), (0.5, 0.0, glass(note("B6"), 0.9))])
    }),
];
