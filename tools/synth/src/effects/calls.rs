//! The voice that sounds with a monster's footstep, and tells which monster it is.
//!
//! The game shifts a call's pitch to tell two of a kind apart, so kinds differ in rhythm, and
//! those near in pitch differ in timbre too. A kind with a cry has a scrap of that cry.

use super::{Effect, varied};
use crate::kit::*;

/// A call in two variations.
const fn call(name: &'static str, dry: fn(usize) -> Sound) -> Effect {
    varied(name, 0.25, 2, dry).close()
}

/// Clears the band of the footstep's weight, and that in which the music is loudest.
fn thin(voice: Sound) -> Sound {
    voice.high(700.0).high(700.0)
}

pub const CALLS: &[Effect] = &[
    // Four falling chirps.
    call("call_bat", |take| {
        let (gap, top) = [(0.055, 5200.0), (0.052, 5500.0)][take];
        series(4, gap, -1.0, |_| glide(&[top, 4200.0, 3700.0], 0.022).fade(0.004, 0.008))
    }),
    // A short squeak and a long one.
    call("call_rat", |take| {
        let (at, peak) = [(0.1, 2500.0), (0.108, 2650.0)][take];
        let squeak = |secs| throat(&[2000.0, peak, 2100.0], 0.04, EE, secs).fade(0.008, 0.0);
        mix([(0.0, -2.0, squeak(0.04)), (at, 0.0, squeak(0.095))])
    }),
    // A pop, and a puff of spores.
    call("call_shroom", |take| {
        let (at, secs) = [(0.03, 0.2), (0.042, 0.18)][take];
        let spores = air(&[4200.0, 3000.0], 2.0, secs).decay().fade(0.01, 0.0);
        mix([(0.0, 0.0, bubble([820.0, 780.0][take], 0.5 * secs)), (at, -6.0, spores)])
    }),
    // Two snaps of a claw.
    call("call_crab", |take| {
        let (gap, ring) = [(0.075, 0.07), (0.082, 0.06)][take];
        series(2, gap, 0.0, |i| wood(900.0 + 60.0 * i, ring).drive(2.5))
    }),
    // Wings that pass by.
    call("call_circler", |take| {
        let hz = [[830.0, 860.0, 740.0], [810.0, 875.0, 770.0]][take];
        throat(&hz, 0.02, [830.0, 1660.0, 3300.0], 0.2).shape(&[0.0, 0.15, 1.0, 0.15, 0.0])
    }),
    // Dry fangs, faster and faster.
    call("call_spider", |take| {
        let rates = [[14.0, 20.0, 80.0], [15.0, 24.0, 66.0]][take];
        let fangs = creak(&rates, 3900.0, [0.21, 0.215][take]);
        fangs.band(&[4000.0], 2.0)
    }),
    // A hiss that swells.
    call("call_python", |take| {
        let secs = [0.22, 0.205][take];
        air(&[1900.0, 2250.0, 2150.0], 11.0, secs).shape(&[0.0, 0.1, 0.3, 1.0, 0.3])
    }),
    // Stone grinds on stone, and stops.
    call("call_guard", |take| {
        let (rates, secs) = [([120.0, 70.0], 0.11), ([95.0, 85.0], 0.12)][take];
        thin(creak(&rates, 870.0, secs))
    }),
    // Two notes of his horns.
    call("call_king", |take| {
        let step = [0.11, 0.103][take];
        thin(tune("A4 Bb4", step, |hz, secs| horn(hz, secs - 0.06)))
    }),
    // One bark.
    call("call_hound", |take| {
        let (hz, secs) = [([430.0, 520.0, 330.0], 0.075), ([460.0, 500.0, 350.0], 0.065)][take];
        thin(throat(&hz, 0.3, AH, secs).fade(0.005, 0.0))
    }),
    // Its rattle.
    call("call_viper", |take| {
        let (beat, secs) = [(36.0, 0.21), (38.0, 0.2)][take];
        air(&[5600.0], 4.0, secs).flutter(beat, 1.0).fade(0.005, 0.03)
    }),
    // A yawn that sinks.
    call("call_dozer", |take| {
        let hz = [[125.0, 118.0, 85.0], [116.0, 124.0, 92.0]][take];
        thin(throat(&hz, 0.3, [820.0, 950.0, 2100.0], 0.23).shape(&[0.5, 1.0, 0.6, 0.3, 0.1]))
    }),
    // Three strokes of a file.
    call("call_mantis", |take| {
        let (gap, rate) = [(0.08, 240.0), (0.076, 300.0)][take];
        series(3, gap, 1.0, |i| creak(&[rate, 400.0], 3200.0 + 100.0 * i, 0.035).fade(0.005, 0.0))
    }),
    // One head yelps, and the other answers.
    call("call_twinfang", |take| {
        let (at, bend) = [(0.15, 1.3), (0.143, 1.2)][take];
        let head = |hz: f32| {
            throat(&[hz, hz * bend, hz * 0.9], 0.03, [1100.0, 1900.0, 3200.0], 0.07)
                .low(1600.0)
                .fade(0.01, 0.0)
        };
        thin(mix([(0.0, 0.0, head(1040.0)), (at, 0.0, head(740.0))]))
    }),
    // A bleat.
    call("call_ram", |take| {
        let (beat, hz) = [(15.0, 310.0), (16.0, 300.0)][take];
        let bleat = throat(&vibrato(hz, beat, 0.05, 0.23), 0.1, [1850.0, 2500.0, 3100.0], 0.23)
            .high(1200.0);
        thin(bleat.flutter(beat, 0.8).fade(0.01, 0.0))
    }),
    // The moan of its lure, which rises.
    call("call_angler", |take| {
        let hz = [[620.0, 760.0, 900.0, 980.0], [650.0, 720.0, 920.0, 950.0]][take];
        glide(&hz, 0.21).fade(0.06, 0.04)
    }),
    // A thin shriek, after the step.
    call("call_stalker", |take| {
        let (at, top) = [(0.11, 1500.0), (0.1, 1420.0)][take];
        let shriek = throat(&[1100.0, top, 1300.0], 0.3, [1500.0, 2600.0, 3800.0], 0.1);
        mix([(at, 0.0, shriek.fade(0.01, 0.0))])
    }),
];
