//! The cave when nothing happens.

use super::Loop;
use crate::kit::*;

const SECS: u8 = 64;

/// Deep air, draughts that sing the notes of D minor in far shafts, and a few drips. The drips are
/// single, high and faint, so that they are not taken for water ahead.
pub fn amb_cave() -> Vec<Sound> {
    let mut cave = Loop::new(SECS, 1.0);
    let mut random = Random::from(&[f32::from(SECS)]);
    for start in (0..SECS).step_by(4).map(f32::from) {
        for pan in [-0.6, 0.6] {
            let depth = air(&[random.between(50.0, 68.0)], 2.0, 12.0).low(110.0);
            cave.place(start, random.between(-12.0, -7.0), pan, depth.fade(6.0, 6.0));
            let draught = [(); 3].map(|()| random.between(330.0, 720.0));
            cave.place(
                start,
                random.between(-30.0, -17.0),
                pan,
                air(&draught, 2.5, 12.0).low(1100.0).fade(6.0, 6.0),
            );
        }
    }
    for (start, pitch, pan) in [
        (3.0, "D4", -0.2),
        (17.0, "A4", 0.2),
        (27.0, "F4", -0.1),
        (38.0, "E4", 0.2),
        (52.0, "A4", -0.2),
    ] {
        let bend = [0.99, 1.0, 1.0, 0.99];
        let shaft = noise(11.0, start)
            .through(&[note(pitch), 2.0 * note(pitch)], 90.0, &bend)
            .low(1200.0)
            .low(1200.0);
        cave.place(start, -9.0, pan, shaft.fade(5.0, 6.0));
    }
    for start in (0..SECS).step_by(3).map(f32::from) {
        let drip = bubble(random.between(1900.0, 3300.0), 0.05);
        cave.place(
            start + random.between(0.2, 2.6),
            random.between(-19.0, -11.0),
            random.between(-0.3, 0.3),
            drip,
        );
    }
    for start in [12.0, 45.0] {
        cave.place(start, -6.0, 0.0, rumble(60.0, 7.0).low(100.0).fade(3.0, 4.0));
    }
    cave.finish(4.0, -3.0)
}
