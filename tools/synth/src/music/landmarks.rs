//! Fixed sources, which the mixer places. Each is mono, dry and wide in band, which is what an ear
//! needs to find it. Unlike a cue, it never stops.

use crate::kit::*;

const SECS: f32 = 4.8;

/// Closes a steady noise into a loop. Its ends overlap at equal power.
fn endless(make: impl Fn(f32) -> Sound) -> Sound {
    const OVERLAP: f32 = 0.6;
    let edge = |t: f32| (t / OVERLAP).clamp(0.0, 1.0).sqrt();
    let noise = make(SECS + OVERLAP).lasting(SECS + OVERLAP);
    noise.map(|t, x| x * edge(t) * edge(SECS + OVERLAP - t)).circle(SECS)
}

/// Single drops into a shallow pool, nearly in time. Water ahead is a run of four, and lower.
pub fn drip() -> Vec<Sound> {
    let drops = [(0.3, 1.0), (1.08, 1.12), (1.93, 0.95), (2.7, 1.06), (3.52, 0.9), (4.28, 1.09)];
    let drops = drops.map(|(at, size)| {
        let (spatter, plink) = (burst(4400.0 * size, 0.4, 0.1), bubble(1350.0 * size, 0.09));
        (at, 0.0, mix([(0.0, 0.0, spatter), (0.014, -7.0, plink)]))
    });
    vec![mix(drops).low(7500.0).circle(SECS)]
}

/// Water that runs over stones.
pub fn stream() -> Vec<Sound> {
    let babble = |hz: f32, count: u16| {
        endless(|secs| scatter(count, secs, |size| bubble(hz * size, 45.0 / (hz * size))))
    };
    let rush = endless(|secs| air(&[3500.0], 0.4, secs).low(7500.0));
    let layers =
        [(0.0, babble(600.0, 130)), (-1.0, babble(1200.0, 260)), (-4.0, babble(2400.0, 380))];
    vec![mix(layers.into_iter().chain([(-8.0, rush)]).map(|(db, layer)| (0.0, db, layer)))]
}

/// Air that buffets through a crack. An open side is one narrow puff, and new ground one whistle.
pub fn draught() -> Vec<Sound> {
    let gusts = endless(|secs| {
        let hiss = noise(secs, 7.0).high(450.0).shelf(1200.0, 7.0).shelf(3500.0, 5.0);
        hiss.opening(&[5000.0, 7500.0, 3800.0, 6500.0, 5000.0])
    });
    // Whole numbers of beats fit the loop.
    vec![gusts.flutter(30.0 / SECS, 0.55).flutter(11.0 / SECS, 0.25).flutter(2.0 / SECS, 0.25)]
}
