//! Blows given and taken, and how a fight ends.

use super::{Effect, effect, varied};
use crate::kit::*;

/// One lub-dub.
pub fn heartbeat() -> Sound {
    series(2, 0.19, -3.0, |i| {
        let chest = thud(68.0 + 16.0 * i, 0.22 - 0.05 * i).drive(2.5).low(420.0);
        // The valve's knock is all of it that a laptop can play.
        let valve = thud(400.0 + 70.0 * i, 0.1).low(900.0);
        mix([(0.0, 0.0, chest), (0.0, -6.0, valve)]).fade(0.004, 0.0)
    })
}

/// A blade going in, in three variations.
pub fn cut(take: usize) -> Sound {
    let (weight, bite, edge_at, edge_db) =
        [(0.14, 0.14, 0.01, -7.0), (0.17, 0.11, 0.025, -6.0), (0.11, 0.16, 0.0, -9.0)][take];
    mix([
        (0.0, 0.0, thud(210.0, weight)),
        (0.0, 0.0, burst(1700.0, 0.8, bite).drive(3.0)),
        (edge_at, edge_db, scrape(2600.0, &[1.1, 0.7], bite - 0.01)),
    ])
}

pub const BATTLE: &[Effect] = &[
    // Relics answer a parry at the same moment, so it is doubled above them.
    effect("turn_tick", 0.26, || tune("D5+D7 A5+A7", 0.06, |hz, _| wood(hz, 0.2))).close(),
    effect("turn_wait", 0.11, || wood(note("A4"), 0.07).low(1500.0)).close(),
    varied("atk_swing", 0.26, 3, |take| {
        let (fastest, secs) = [(2600.0, 0.22), (2900.0, 0.19), (2300.0, 0.245)][take];
        let blade =
            air(&[900.0, fastest, 1300.0, 600.0], 3.0, secs).shape(&[0.6, 1.0, 0.5, 0.15, 0.0]);
        mix([(0.0, 0.0, blade), (0.0, -8.0, whoosh(&[300.0, 520.0, 240.0], secs - 0.02))])
    })
    .close(),
    varied("atk_hit", 0.32, 3, cut),
    varied("parry", 0.62, 3, |take| {
        let (guard, ring, slide) =
            [("D5", 0.8, 0.2), ("Eb5", 0.65, 0.28), ("C#5", 0.9, 0.13)][take];
        let clash =
            mix([(0.0, 0.0, steel(note("A6"), ring)), (0.0, -2.0, iron(note(guard), 0.45))]);
        mix([
            (0.0, 0.0, clash),
            (0.0, -7.0, thud(220.0, 0.08)),
            (0.02, -11.0, scrape(3400.0, &[1.0, 1.3], slide)),
        ])
    }),
    varied("hurt", 0.45, 3, |take| {
        let (hz, at, secs) = [
            ([190.0, 165.0, 105.0], 0.05, 0.24),
            ([175.0, 185.0, 115.0], 0.035, 0.21),
            ([205.0, 150.0, 120.0], 0.065, 0.26),
        ][take];
        let grunt = throat(&hz, 0.35, [560.0, 1000.0, 2400.0], secs).fade(0.015, 0.0);
        mix([
            (0.0, 0.0, thud(88.0, secs + 0.06).drive(3.0)),
            (0.0, -1.0, gravel(900.0, at + 0.02)),
            (at, -2.0, grunt),
        ])
    }),
    effect("enemy_die", 1.0, || {
        let last_breath = throat(&[420.0, 330.0, 170.0, 70.0], 0.55, AH, 0.48).fade(0.006, 0.0);
        mix([
            (0.0, 0.0, last_breath),
            // A long fall far above the breath, which a yelp of pain does not have.
            (0.0, -6.0, glide(&[4200.0, 3000.0, 2000.0], 0.3).flutter(20.0, 0.6).fade(0.0, 0.1)),
            (0.44, 0.0, thud(105.0, 0.3)),
            (0.47, -11.0, gravel(800.0, 0.35)),
        ])
    }),
    effect("levelup", 1.1, || {
        mix([
            (0.0, 0.0, tune("D4 A4 D5+F#4 - - - -", 0.11, horn)),
            (0.22, -6.0, steel(note("D6"), 0.9)),
        ])
    }),
    effect("drink", 0.9, || {
        let gulp = |i: f32| {
            mix([
                (0.0, 0.0, bubble(210.0 + 30.0 * i, 0.16).drive(2.0)),
                (0.03, -9.0, splash(520.0, 0.1)),
            ])
        };
        mix([
            (0.0, -2.0, bubble(620.0, 0.05)),
            (0.1, 0.0, series(3, 0.17, 0.0, gulp)),
            (0.6, -11.0, whisper(AH, &[1.05, 0.9], 0.26)),
        ])
    }),
    effect("revive", 1.7, || {
        let charm = mix([(0.0, 0.0, glass(note("D7"), 0.3)), (0.02, -4.0, gravel(3200.0, 0.2))]);
        let voices = tune("D4+A4+F#5", 0.8, choir);
        mix([
            (0.0, -2.0, charm),
            (0.15, -2.0, heartbeat()),
            (0.4, 0.0, voices),
            (0.6, -5.0, bell(note("D6"), 1.1)),
        ])
    }),
    effect("flee", 0.9, || {
        let feet = series(6, 0.115, -2.5, |i| {
            mix([
                (0.0, 0.0, thud(190.0 - 22.0 * (i % 2.0), 0.1)),
                (0.0, -7.0, gravel(1100.0 - 90.0 * i, 0.08)),
            ])
        });
        mix([(0.0, 0.0, feet), (0.0, -6.0, whoosh(&[1800.0, 500.0], 0.4))])
    }),
    effect("heartbeat", 0.45, heartbeat).close(),
    effect("death", 2.6, || {
        // The sword clatters down at once: a phone's speaker does not give the body's fall.
        let sword = series(3, 0.08, -2.0, |i| steel(2600.0 - 700.0 * i, 0.2));
        let fall =
            mix([(0.0, 0.0, thud(80.0, 0.5)), (0.0, 0.0, sword), (0.24, -6.0, iron(520.0, 0.3))]);
        let lament = tune("F4+D3 E4 D4+A2 -", 0.42, strings);
        mix([(0.0, 0.0, fall), (0.25, -1.0, bell(note("D3"), 3.0)), (0.4, -5.0, lament)])
    }),
    effect("victory", 3.0, || {
        // The music's theme, at last in the major.
        let call = tune("D4 - A4 - F#4 E4 D4+A4+D5+F#5 - - - - - - -", 0.16, horn);
        let peal = tune("D6 A5 F#6 D6+A6", 0.16, |hz, _| bell(hz, 1.5));
        let drums = series(2, 0.96, 2.0, |_| drum(note("D2"), 0.9));
        mix([
            (0.0, 0.0, call),
            // On a small speaker, the horn's first note alone is an insect's buzz.
            (0.0, -2.0, tune("D6 A6 D7 A7", 0.06, |hz, _| harp(hz, 0.6))),
            (0.0, -4.0, drums),
            (0.96, -6.0, peal),
            (0.8, -7.0, tune("D3+A3+F#4", 1.4, strings)),
        ])
    }),
];
