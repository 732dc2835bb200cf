//! Noises of air, water, ground and friction.

use std::f32::consts::TAU;

use super::{RATE, Random, Sound, along, mix, scatter, stone};

/// White noise; each `seed` gives another stretch of it.
pub fn noise(secs: f32, seed: f32) -> Sound {
    let mut random = Random::from(&[secs, seed]);
    Sound::from_fn(secs, |_| random.between(-1.0, 1.0))
}

/// Steady noise in a band that follows a curve.
pub fn air(hz: &[f32], q: f32, secs: f32) -> Sound {
    noise(secs, hz[0]).band(hz, q).band(hz, 0.5)
}

/// Noise that starts at once and dies away.
pub fn burst(hz: f32, q: f32, secs: f32) -> Sound {
    air(&[hz], q, secs).decay()
}

/// Something passing through the air.
pub fn whoosh(hz: &[f32], secs: f32) -> Sound {
    air(hz, 2.2, secs).fade(0.35 * secs, 0.6 * secs)
}

/// A sine that follows a curve of pitches.
pub fn glide(hz: &[f32], secs: f32) -> Sound {
    let mut phase = 0.0f32;
    Sound::from_fn(secs, |t| {
        phase = (phase + along(hz, t / secs) / RATE).fract();
        (TAU * phase).sin()
    })
}

/// A soft weight landing: the pitch sags as the contact spreads.
pub fn thud(hz: f32, secs: f32) -> Sound {
    let sag = [1.35, 1.05, 0.97, 0.93, 0.9, 0.9, 0.9, 0.9].map(|ratio| ratio * hz);
    let flesh = burst(hz * 2.2, 0.9, secs * 0.7);
    mix([(0.0, 0.0, glide(&sag, secs).decay().drive(1.8)), (0.0, -8.0, flesh)])
}

/// The share of a footstep's energy that is grit: nearly all that its weight can spare.
const GRIT: f64 = 0.39;

/// A footstep: its weight, and the grit that a phone's speaker plays of it. Their balance is
/// fixed, so that no variation seems higher than another.
pub fn footfall(weight: Sound, grit: Sound) -> Sound {
    let with_energy = |sound: Sound, energy: f64| {
        let factor = (energy / sound.energy()).sqrt();
        sound.gain(factor as f32)
    };
    let mut step = with_energy(weight.low(400.0), 1.0 - GRIT);
    step.lay(0.0, &with_energy(grit.high(500.0), GRIT));
    step
}

/// Countless small things at once, `rate` of them a second, each ringing near `hz`.
pub fn crackle(rate: f32, hz: f32, secs: f32) -> Sound {
    let mut random = Random::from(&[rate, hz, secs]);
    let ticks = Sound::from_fn(secs, |_| {
        let happens = random.between(0.0, RATE) < rate;
        if happens { random.between(-1.0, 1.0) } else { 0.0 }
    });
    ticks.band(&[hz], 1.5).band(&[hz], 0.7)
}

/// One bubble, whose pitch rises as it nears the surface.
pub fn bubble(hz: f32, secs: f32) -> Sound {
    glide(&[hz, hz * 1.35, hz * 2.1], secs).decay().fade(0.0005, 0.0)
}

/// Stirred water: spray, and bubbles from `hz` up an octave.
pub fn splash(hz: f32, secs: f32) -> Sound {
    let bubbles = scatter((secs * 55.0) as u16, secs, |size| bubble(hz * size, 0.09 / size));
    let spray = air(&[hz * 2.0, hz * 4.0], 0.8, secs).flutter(23.0, 0.5);
    mix([(0.0, 0.0, bubbles), (0.0, -7.0, spray)]).shape(&[1.0, 0.7, 0.35, 0.15, 0.0])
}

/// Loose stones, from `hz` up an octave, settling.
pub fn gravel(hz: f32, secs: f32) -> Sound {
    scatter((secs * 70.0) as u16, secs, |size| stone(hz * size, 0.035)).shape(&[1.0, 0.6, 0.3, 0.1])
}

/// Stick and slip: catches at a curve of `rates` a second, in a body that rings at `hz`.
pub fn creak(rates: &[f32], hz: f32, secs: f32) -> Sound {
    let mut random = Random::from(&[hz, secs]);
    let mut strain = 1.0;
    let catches = Sound::from_fn(secs, |t| {
        strain += along(rates, t / secs) / RATE;
        if strain < 1.0 {
            return 0.0;
        }
        strain = random.between(-0.08, 0.08);
        random.between(0.6, 1.0)
    });
    catches
        .through(&[hz, hz * 1.62, hz * 2.7], 11.0, &[1.0, 1.08])
        .drive(2.0)
        .low(hz * 4.0)
        .fade(0.0, 0.01)
}

/// Rock moving far away.
pub fn rumble(hz: f32, secs: f32) -> Sound {
    air(&[hz, hz * 0.7], 1.2, secs).drive(3.0).flutter(7.3, 0.35).flutter(11.9, 0.3)
}

/// A blade drawn along an edge, its ring bending by `stretch`.
pub fn scrape(hz: f32, stretch: &[f32], secs: f32) -> Sound {
    noise(secs, hz).through(&[hz, hz * 1.53, hz * 2.31], 28.0, stretch).fade(0.004, 0.5 * secs)
}
