//! Monsters pacing, sleeping, waiting and calling. Each gait has its own count of feet.

use super::{AROUND, Effect, effect, varied};
use crate::kit::*;

/// `count` feet, `gap` apart. Each variation leans on other feet, and drags some of them a little.
fn feet(count: u16, gap: f32, take: usize, foot: impl Fn(f32) -> Sound) -> Sound {
    let gait = [[(0.0, 0.0), (0.0, -2.5), (0.0, -1.0)], [(0.0, -2.0), (0.08, 0.0), (-0.05, -3.0)]];
    mix((0..count).map(|i| {
        let (drag, db) = gait[take][usize::from(i) % 3];
        ((f32::from(i) + drag) * gap, db, foot(f32::from(i)))
    }))
}

/// A growl swells in, where a wind-up starts at once.
fn lurking(sound: Sound) -> Sound {
    sound.lasting(0.54).fade(0.24, 0.26)
}

/// A hound's howl.
pub fn howl(secs: f32) -> Sound {
    throat(&[300.0, 470.0, 500.0, 490.0, 440.0, 350.0], 0.05, [520.0, 980.0, 2400.0], secs)
        .fade(0.05, 0.0)
}

/// A snort, a rattling breath in and a sigh out, in two variations. It is loudest at first, since
/// the next sound of the round may cover its end.
pub fn snore(take: usize) -> Sound {
    let (rattle, secs) = [([34.0, 44.0, 38.0], 0.32), ([38.0, 35.0, 43.0], 0.31)][take];
    let palate = throat(&rattle, 0.3, [230.0, 520.0, 1400.0], secs).fade(0.03, 0.1);
    let nose = creak(&rattle, 1700.0, secs).low(3200.0).fade(0.03, 0.1);
    let snort = air(&[1300.0, 2400.0], 6.0, 0.09).fade(0.01, 0.04);
    let sigh = whisper([1100.0, 1700.0, 2600.0], &[1.1, 0.8], 0.6 - secs);
    // Without it, the rattle is an insect's growl.
    let whistle = glide(&[2700.0, 3300.0, 3500.0], secs).fade(0.02, 0.1);
    let breath =
        mix([(0.0, -2.0, snort), (0.0, -2.0, palate), (0.0, 0.0, nose), (0.0, -9.0, whistle)]);
    mix([(0.0, 0.0, breath), (secs + 0.01, -11.0, sigh)])
}

pub const MONSTERS: &[Effect] = &[
    varied("mob_step_small", 0.28, 2, |take| {
        let claw = |_| wood(1650.0, [0.06, 0.045][take]).low(3500.0);
        footfall(feet(3, 0.072, take, |_| thud(214.0, 0.07)), feet(3, 0.072, take, claw))
    })
    .close()
    .from(AROUND),
    varied("mob_step_bug", 0.34, 2, |take| {
        let ring = [0.02, 0.026][take];
        let tick = |i: f32| stone(3000.0 + 100.0 * (i % 3.0), ring).band(&[3200.0], 2.0).drive(1.5);
        // Few enough that two insects in a row are not one long skitter.
        let legs = feet(6, 0.034, take, |_| thud(200.0, 0.045));
        footfall(legs, feet(6, 0.034, take, tick))
    })
    .close()
    .from(AROUND),
    varied("mob_step_heavy", 0.39, 2, |take| {
        let (ring, drag_at, rates) = [(0.42, 0.1, [70.0, 45.0]), (0.36, 0.07, [50.0, 85.0])][take];
        let crush = mix([
            (0.0, -9.0, stone(620.0, 0.5 * ring)),
            (0.0, 0.0, stone(1250.0, 0.5 * ring).drive(2.0).band(&[1300.0], 2.5)),
            (drag_at, -9.0, creak(&rates, 1250.0, 0.22).fade(0.06, 0.12)),
        ]);
        footfall(thud(142.0, ring), crush)
    })
    .close()
    .from(AROUND),
    varied("mob_step_hunter", 0.37, 2, |take| {
        let secs = [0.11, 0.095][take];
        let paws = feet(2, 0.17, take, |_| thud(175.0, 0.13));
        footfall(paws, feet(2, 0.17, take, |_| scrape(1950.0, &[1.12, 0.9], secs).low(3200.0)))
    })
    .close()
    .from(AROUND),
    varied("snore", 0.66, 2, snore).from(AROUND),
    varied("growl_small", 0.6, 2, |take| {
        let (hz, beat) = [([410.0, 460.0, 390.0], 13.0), ([440.0, 400.0, 450.0], 14.5)][take];
        lurking(throat(&hz, 0.5, [850.0, 1400.0, 2400.0], 0.54).flutter(beat, 0.8).low(1800.0))
    }),
    varied("growl_bug", 0.6, 2, |take| {
        let (waver, beat) = [(6.0, 43.0), (8.5, 35.0)][take];
        let wings = vibrato(175.0, waver, 0.05, 0.54);
        lurking(throat(&wings, 0.08, [420.0, 1250.0, 2000.0], 0.54).flutter(beat, 0.5))
    }),
    varied("growl_heavy", 0.6, 2, |take| {
        let hz = [[52.0, 58.0, 46.0], [57.0, 49.0, 55.0]][take];
        let chest = throat(&hz, 0.6, [190.0, 430.0, 900.0], 0.54).low(800.0);
        lurking(mix([(0.0, 0.0, chest), (0.0, -3.0, creak(&hz, 1000.0, 0.54))]))
    }),
    effect("cry_hound", 1.2, || {
        let bark = |_| throat(&[330.0, 400.0, 220.0], 0.5, AH, 0.11).fade(0.005, 0.0);
        mix([(0.0, 0.0, series(2, 0.17, 0.0, bark)), (0.36, -1.0, howl(0.7))])
    }),
    effect("cry_dozer", 1.2, || {
        let yawn = throat(&[70.0, 118.0, 125.0, 90.0, 55.0], 0.55, [430.0, 820.0, 2100.0], 0.85)
            .fade(0.15, 0.0);
        let snorts = series(2, 0.11, 0.0, |_| creak(&[70.0, 90.0], 2300.0, 0.07));
        mix([(0.0, -2.0, snorts), (0.0, 0.0, yawn), (0.85, -9.0, whisper(OO, &[1.3, 0.9], 0.22))])
    }),
    effect("cry_mantis", 0.9, || {
        series(3, 0.24, 0.0, |i| creak(&[90.0, 240.0], 2900.0 + 350.0 * i, 0.15).fade(0.03, 0.03))
    }),
    effect("cry_twinfang", 1.0, || {
        let head = |hz: f32| {
            throat(&[hz, hz * 1.3, hz * 0.8], 0.45, [1100.0, 1900.0, 3200.0], 0.4).fade(0.03, 0.0)
        };
        mix([(0.0, 0.0, head(520.0)), (0.36, 0.0, head(370.0))])
    }),
    effect("cry_ram", 1.1, || {
        let bleat = throat(&vibrato(185.0, 9.0, 0.06, 0.68), 0.2, [620.0, 1750.0, 2600.0], 0.68);
        mix([
            (0.0, -5.0, whisper(AH, &[1.3, 0.8], 0.18)),
            (0.2, 0.0, bleat.flutter(9.0, 0.7).fade(0.03, 0.0)),
        ])
    }),
    effect("cry_angler", 1.2, || {
        let gulps = series(4, 0.13, -1.0, |i| bubble(150.0 + 35.0 * i, 0.22).drive(2.5));
        let moan = glide(&[420.0, 760.0, 820.0, 560.0], 0.6).drive(1.5).fade(0.2, 0.3);
        let drops = series(4, 0.065, 0.0, |i| bubble(1900.0 + 500.0 * (i % 2.0), 0.05));
        mix([
            (0.0, 0.0, gulps),
            (0.0, -4.0, drops),
            (0.42, -4.0, moan),
            (0.1, -14.0, splash(500.0, 0.7)),
        ])
    }),
    effect("cry_viper", 1.0, || {
        let rattle = air(&[3000.0], 2.0, 0.4).flutter(48.0, 1.0).fade(0.05, 0.1);
        mix([
            (0.0, -2.0, rattle),
            (0.3, 0.0, air(&[4200.0, 6000.0, 5000.0], 2.5, 0.6).fade(0.15, 0.3)),
        ])
    }),
    effect("wake", 0.6, || {
        let grunt = throat(&[75.0, 95.0, 190.0], 0.45, [480.0, 950.0, 2300.0], 0.3).fade(0.03, 0.0);
        mix([(0.0, -2.0, creak(&[45.0, 70.0], 520.0, 0.12)), (0.17, 0.0, grunt)])
    }),
];
