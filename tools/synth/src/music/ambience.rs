//! Each floor when nothing happens.
//!
//! All of it swells and ebbs, and nothing starts at once. So nothing is taken for a cue or a
//! landmark, and no event gives away how short the loop is.

use super::Loop;
use crate::kit::*;

const SECS: u8 = 24;

fn ambience() -> Loop {
    Loop::new(SECS, 1.0)
}

impl Loop {
    /// Lays a texture all round the loop, in swells that overlap, each at a level within `db`.
    /// `make` is given a length and a stream of chance. The ears get different swells, so that the
    /// texture is wide and has no side.
    fn wash(&mut self, every: u8, db: [f32; 2], make: impl Fn(f32, &mut Random) -> Sound) {
        let mut random = Random::from(&[f32::from(every), db[0], db[1]]);
        let secs = 3.0 * f32::from(every);
        for start in (0..SECS).step_by(every.into()).map(f32::from) {
            let level = random.between(db[0], db[1]);
            for pan in [-0.6, 0.6] {
                let swell = make(secs, &mut random).fade(0.5 * secs, 0.5 * secs);
                self.place(start, level, pan, swell);
            }
        }
    }

    /// The air of a great space, near `hz`.
    fn depth(&mut self, hz: f32, db: f32) {
        self.wash(4, [db - 2.0, db + 2.0], |secs, random| {
            air(&[hz * random.between(0.85, 1.15)], 2.0, secs).low(110.0)
        });
    }

    /// Holds each of the `notes` in turn, in the middle, so that they overlap.
    fn hold(&mut self, notes: &[&str], db: f32, instrument: impl Fn(f32, f32) -> Sound) {
        let every = f32::from(SECS) / notes.len() as f32;
        for (i, name) in notes.iter().enumerate() {
            let swell = instrument(note(name), 2.4 * every).fade(1.2 * every, 1.2 * every);
            self.place(i as f32 * every, db, 0.0, swell);
        }
    }
}

/// Floor 1: deep air, and wind that sings the theme in far shafts.
pub fn shafts() -> Vec<Sound> {
    let mut cave = ambience();
    cave.depth(58.0, -9.0);
    cave.wash(4, [-26.0, -17.0], |secs, random| {
        air(&[(); 3].map(|()| random.between(330.0, 720.0)), 2.5, secs).low(1100.0)
    });
    cave.hold(&["D4", "A4", "F4", "E4"], -8.0, |hz, secs| {
        let bend = [0.99, 1.0, 1.0, 0.99];
        noise(secs, hz).through(&[hz, 2.0 * hz], 90.0, &bend).low(1200.0).low(1200.0)
    });
    cave.finish(4.0, -3.0)
}

/// Floor 2: close earth, in which roots scratch and strain.
pub fn warren() -> Vec<Sound> {
    let mut warren = ambience();
    warren.depth(71.0, -9.0);
    warren.wash(2, [-22.0, -13.0], |secs, random| {
        let scratching = crackle(700.0, random.between(1700.0, 2400.0), secs).low(3000.0);
        let rate = random.between(3.0, 5.5);
        scratching.flutter(rate, 0.8).flutter(rate, 0.6).fade(0.5 * secs, 0.5 * secs)
    });
    warren.hold(&["G4", "E4", "A4", "F4", "G#4", "F#4", "D#4", "A#4"], -10.0, |hz, secs| {
        let rates = [9.0, 0.05 * hz, 14.0, 0.09 * hz, 11.0];
        creak(&rates, hz, secs).low(800.0).fade(0.4 * secs, 0.5 * secs)
    });
    warren.finish(0.5, -9.0)
}

/// Floor 3: a lake, whose waves roll in and drain through shingle.
pub fn shore() -> Vec<Sound> {
    let mut shore = ambience();
    shore.depth(50.0, -13.0);
    shore.wash(4, [-21.0, -19.0], |secs, random| air(&[random.between(380.0, 460.0)], 1.0, secs));
    for (start, db) in [(0.0, 0.0), (4.4, -3.0), (9.5, -1.0), (14.1, -4.0), (18.6, -1.5)] {
        for pan in [-0.5, 0.5] {
            let secs = 5.5 + 0.1 * pan + 0.01 * start;
            let wave = air(&[300.0, 380.0, 520.0, 430.0, 340.0], 1.3, secs).low(800.0);
            shore.place(start, db - 7.0, pan, wave.flutter(2.3 + pan, 0.25).fade(2.4, 3.0));
            let foam = air(&[2200.0, 3400.0, 4400.0], 0.8, secs - 1.0).low(6000.0);
            shore.place(start + 1.8, db - 19.0, pan, foam.fade(1.1, 3.3));
        }
    }
    shore.finish(2.5, -6.0)
}

/// Floor 4: dry galleries with no echo, where silk sifts and taut threads hum.
pub fn webs() -> Vec<Sound> {
    let mut webs = ambience();
    webs.depth(62.0, -14.0);
    webs.wash(2, [-27.0, -15.0], |secs, random| {
        let silk = crackle(350.0, random.between(4800.0, 6200.0), secs);
        silk.high(4000.0).low(7000.0).fade(0.5 * secs, 0.5 * secs)
    });
    webs.hold(&["G#4", "A4", "G4", "Bb4", "A4", "F#4"], -12.0, |hz, secs| {
        let thread = glide(&vibrato(hz, 0.4, 0.012, secs), secs).drive(2.5);
        thread.flutter(hz / 60.0, 0.5).low(2200.0)
    });
    webs.finish(0.3, -18.0)
}

/// Floor 5: crystals that ring without being struck, and beat against each other.
pub fn crystal() -> Vec<Sound> {
    let mut crystal = ambience();
    let rubbed = |hz: f32, secs: f32| {
        let partials = [(1.0, 0.0), (1.003, -5.0), (2.32, -18.0)];
        mix(partials.map(|(ratio, db)| (0.0, db, glide(&[hz * ratio], secs))))
    };
    crystal.depth(45.0, -17.0);
    crystal.hold(&["C5", "G4", "B4", "A4"], -11.0, rubbed);
    crystal.hold(&["A6", "C7", "G6", "D7", "B6", "E7"], -24.0, rubbed);
    crystal.hold(&["E6", "D6", "G6"], -24.0, rubbed);
    // More reverb would put each pure tone in one ear.
    crystal.finish(6.0, -12.0)
}

/// Floor 6: thick mud that never stops bubbling, and the gas that it lets go.
pub fn mire() -> Vec<Sound> {
    let mut mire = ambience();
    mire.depth(52.0, -16.0);
    mire.wash(2, [-9.0, -6.0], |secs, random| {
        let (hz, count) = (random.between(230.0, 280.0), random.between(35.0, 55.0));
        scatter(count as u16, secs, |size| bubble(hz * size, 0.3 / size).fade(0.02, 0.0))
    });
    mire.wash(3, [-29.0, -22.0], |secs, random| {
        air(&[random.between(1100.0, 1600.0), 1200.0], 1.5, secs).flutter(11.0, 0.5)
    });
    mire.finish(1.0, -7.0)
}

/// Floor 7: a vast hall, with the drone of an organ and torches that gutter and spit.
pub fn throne() -> Vec<Sound> {
    let mut throne = ambience();
    let organ = |hz: f32, secs: f32| {
        let ranks = [(1.0, 0.0), (1.006, -6.0), (6.0, -12.0), (8.0, -9.0), (12.0, -13.0)];
        let mixture = [(16.0, -14.0), (24.0, -19.0), (32.0, -23.0)];
        mix(ranks.into_iter().chain(mixture).map(|(n, db)| (0.0, db, glide(&[hz * n], secs))))
    };
    throne.hold(&["A1", "D2", "Ab1", "D2"], -4.0, organ);
    throne.wash(2, [-27.0, -23.0], |secs, random| {
        let flame = air(&[random.between(420.0, 560.0)], 0.8, secs);
        flame.flutter(random.between(6.0, 9.0), 0.6).flutter(random.between(11.0, 15.0), 0.5)
    });
    throne.wash(3, [-33.0, -29.0], |secs, random| {
        crackle(90.0, random.between(3000.0, 4000.0), secs)
    });
    throne.finish(6.5, -2.0)
}
