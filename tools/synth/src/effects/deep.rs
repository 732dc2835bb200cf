//! The Deep: what relics do in a fight, and what waits at the stairs.

use super::battle::cut;
use super::walking::coins;
use super::{Effect, FRONT, effect};
use crate::kit::*;

/// Bone dice rolling to a stop.
fn dice() -> Sound {
    scatter(7, 0.3, |size| wood(900.0 + 450.0 * size, 0.04))
}

pub const DEEP: &[Effect] = &[
    effect("dodge", 0.4, || {
        let miss = whoosh(&[1500.0, 1100.0, 330.0, 220.0], 0.3);
        mix([(0.0, -3.0, gravel(1300.0, 0.07)), (0.0, 0.0, miss), (0.22, -5.0, thud(190.0, 0.1))])
    }),
    effect("ambush", 0.6, || {
        mix([
            (0.0, -7.0, whoosh(&[1500.0, 5000.0], 0.14)),
            (0.11, 0.0, cut(0)),
            (0.11, -1.0, drum(72.0, 0.5)),
        ])
    }),
    effect("mark", 0.3, || series(2, 0.055, 0.0, |_| glass(note("E7"), 0.3))),
    effect("riposte", 0.33, || {
        mix([
            (0.0, -2.0, scrape(2300.0, &[0.8, 1.4], 0.1)),
            (0.085, 0.0, cut(0)),
            (0.085, -4.0, steel(1320.0, 0.2)),
        ])
    }),
    effect("stun", 0.34, || {
        let reeling =
            glide(&vibrato(700.0, 15.0, 0.13, 0.3), 0.3).drive(2.0).shape(&[1.0, 0.6, 0.0]);
        mix([(0.0, 0.0, wood(260.0, 0.12)), (0.01, -1.0, reeling)])
    }),
    effect("ward", 0.34, || tune("D4+A4", 0.3, |hz, _| iron(hz, 0.7).low(1500.0)).fade(0.03, 0.0)),
    effect("edge", 0.3, || scrape(3300.0, &[0.8, 1.0, 1.35], 0.26)),
    effect("heal", 0.34, || tune("F#5 A5 D6", 0.055, |hz, _| felt(hz, 0.35))),
    effect("lull", 0.34, || {
        mix([(0.0, 0.0, tune("A4 F4", 0.12, pipe)), (0.0, -9.0, whisper(EE, &[1.1, 0.8], 0.3))])
    }),
    effect("shock", 0.33, || {
        let wave =
            glide(&[900.0, 260.0, 130.0, 90.0, 70.0], 0.3).decay().drive(5.0).flutter(55.0, 0.6);
        mix([(0.0, 0.0, wave), (0.0, -3.0, burst(2800.0, 0.6, 0.12))])
    }),
    effect("offer", 0.55, || {
        mix([
            (0.0, -5.0, stone(420.0, 0.08)),
            (0.0, 0.0, tune("D5 G5", 0.08, |hz, _| harp(hz, 0.7))),
        ])
    })
    .from(FRONT),
    effect("gamble_win", 1.2, || {
        mix([
            (0.0, -3.0, dice()),
            (0.36, 0.0, tune("A5 D6 F#6+A6", 0.08, |hz, _| bell(hz, 0.8))),
            (0.52, -7.0, coins(7, 0.35)),
        ])
    }),
    effect("gamble_lose", 1.2, || {
        mix([
            (0.0, -3.0, dice()),
            (0.36, 0.0, tune("Eb3 D3+G#2 - -", 0.17, horn)),
            (0.53, -5.0, thud(80.0, 0.3)),
        ])
    }),
    effect("evolve", 1.8, || {
        let gathering = tune("D5+A5", 0.5, bell).reversed();
        let climb = tune("D5 E5 F#5 A5 B5 D6 E6 F#6", 0.06, |hz, _| glass(hz, 0.25));
        let bloom = tune("D4+A4+F#5+D6", 1.5, bell);
        mix([
            (0.0, -4.0, gathering),
            (0.0, -7.0, climb),
            (0.5, 0.0, bloom),
            (0.45, -5.0, tune("D4+A4+E5", 0.8, choir)),
        ])
    }),
    effect("rest", 1.7, || {
        let embers = scatter(16, 1.4, |size| burst(1700.0 * size, 1.0, 0.012));
        let chord = tune("F3 C4 A4 G4", 0.2, |hz, _| felt(hz, 1.5));
        mix([(0.0, 0.0, chord), (0.0, -17.0, embers), (0.3, -15.0, whisper(AH, &[1.0, 0.8], 0.9))])
    }),
];
