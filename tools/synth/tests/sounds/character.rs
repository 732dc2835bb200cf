//! How far apart two sounds are, in pitch, timbre and rhythm.

use std::borrow::Borrow;

use crate::clip::{BIN_HZ, Clip, RATE, centre, decibels, mean_square, spectrum};

/// The least difference that counts in pitch (semitones), timbre (dB) and rhythm (dB).
const ENOUGH: [f32; 3] = [4.0, 4.0, 4.0];
/// Whatever is this far under a sound's strongest part is taken as unheard.
const FLOOR_DB: f32 = -30.0;

/// Three descriptions of a sound, none of which depends on its level or its side.
pub struct Character {
    pitch: f32,
    /// Third-octave levels around the sound's own centre, so that transposing changes nothing.
    timbre: Vec<f32>,
    /// The level of each 10 ms.
    rhythm: Vec<f32>,
}

impl Character {
    pub fn of(clip: &Clip, secs: f32) -> Self {
        let mut samples = clip.mono.clone();
        samples.resize((secs * RATE) as usize, 0.0);
        let power = spectrum(&samples);
        let pitch = centre(&power);
        let band = |third: i8| {
            let middle = pitch + 4.0 * f32::from(third);
            // Overlapping triangles, so that a partial does not jump from one band to the next.
            let weight = |i: usize| {
                (1.0 - (12.0 * (i as f32 * BIN_HZ).log2() - middle).abs() / 4.0).max(0.0)
            };
            power.iter().enumerate().skip(1).map(|(i, p)| p * weight(i)).sum()
        };
        Self {
            pitch,
            timbre: levels((-9..=9).map(band).collect()),
            rhythm: levels(samples.chunks(480).map(mean_square).collect()),
        }
    }

    /// The second largest of the three differences, as a multiple of [`ENOUGH`].
    pub fn distance(&self, other: &Self) -> f32 {
        self.distance_if_shifted(other, 0.0)
    }

    /// The same, once the two are brought nearer in pitch by up to `semitones`.
    pub fn distance_if_shifted(&self, other: &Self, semitones: f32) -> f32 {
        let differences = [
            ((self.pitch - other.pitch).abs() - semitones).max(0.0),
            gap(&self.timbre, &other.timbre),
            gap(&self.rhythm, &other.rhythm),
        ];
        let mut multiples: [f32; 3] = std::array::from_fn(|i| differences[i] / ENOUGH[i]);
        multiples.sort_by(f32::total_cmp);
        multiples[1]
    }
}

pub fn levels(powers: Vec<f32>) -> Vec<f32> {
    let strongest = powers.iter().copied().fold(0.0, f32::max);
    powers.iter().map(|power| decibels(power / strongest).max(FLOOR_DB)).collect()
}

/// The root-mean-square difference, over the places where either sound is heard.
pub fn gap(a: &[f32], b: &[f32]) -> f32 {
    let heard: Vec<f32> =
        a.iter().zip(b).filter(|(a, b)| a.max(**b) > FLOOR_DB).map(|(a, b)| a - b).collect();
    mean_square(&heard).sqrt()
}

/// Compares each clip with every one before it that is not a variation of the same cue.
pub fn pairs<T>(
    clips: &[impl Borrow<Clip>],
    describe: impl Fn(&Clip) -> T,
    compare: impl Fn(&T, &T) -> f32,
) -> Vec<(String, f32)> {
    let members: Vec<_> = clips.iter().map(|it| (it.borrow(), describe(it.borrow()))).collect();
    let mut pairs = Vec::new();
    for (i, (clip, one)) in members.iter().enumerate() {
        for (earlier, other) in members[..i].iter().filter(|it| it.0.name() != clip.name()) {
            pairs.push((format!("{}/{}", earlier.id, clip.id), compare(one, other)));
        }
    }
    pairs
}
