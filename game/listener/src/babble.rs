//! A room full of talkers, made of the game's own synthetic voices.

use std::f32::consts::FRAC_PI_2;

use cavern_play::{Locale, Millis, Voice};
use cavern_rules::Mulberry32;
use cavern_sound::{Banks, Clip, Decoder, Diction, FRAMES_PER_MILLI, SAMPLE_RATE};
use cues::Line;
use ebur128::{EbuR128, Mode};

use crate::mix::Block;

const TALKERS: usize = 8;
/// A prime, so that it does not keep step with the music.
const SECONDS: usize = 23;

pub struct Babble {
    /// Left and right in turn.
    samples: Vec<f32>,
}

impl Babble {
    /// Talkers from left to right who never pause, and whose lines are not the `narrator`'s.
    pub fn new(banks: &Banks, narrator: Locale, lufs: f64) -> Babble {
        let locale = *Locale::ALL.iter().find(|it| **it != narrator).expect("two languages ship");
        let mut luck = Mulberry32::new(0);
        let mut samples = vec![0.0; 2 * SECONDS * SAMPLE_RATE as usize];
        for (talker, voice) in (0..TALKERS).zip(Voice::ALL.iter().cycle()) {
            let (right, left) = (FRAC_PI_2 * (talker as f32 + 0.5) / TALKERS as f32).sin_cos();
            let lines = std::iter::repeat_with(|| {
                let line = Line::ALL[luck.below(Line::ALL.len() as u32) as usize];
                Decoder::new(banks, Clip::Line(line, Diction::new(locale, *voice, 100)))
            });
            for (pair, frame) in
                samples.chunks_exact_mut(2).zip(lines.flatten().flatten().flatten())
            {
                pair[0] += left * frame.left;
                pair[1] += right * frame.left;
            }
        }
        let gain = 10f64.powf((lufs - loudness(&samples)) / 20.0) as f32;
        samples.iter_mut().for_each(|sample| *sample *= gain);
        Babble { samples }
    }

    pub fn add_to(&self, block: &mut Block, now: Millis) {
        let from = now as usize * 2 * FRAMES_PER_MILLI % self.samples.len();
        block.iter_mut().zip(&self.samples[from..]).for_each(|(sample, talk)| *sample += talk);
    }
}

/// In LUFS.
pub fn loudness(samples: &[f32]) -> f64 {
    let mut meter =
        EbuR128::new(2, SAMPLE_RATE, Mode::I).expect("stereo at 48 kHz can be measured");
    meter.add_frames_f32(samples).expect("the samples come in pairs");
    meter.loudness_global().expect("the meter integrates")
}
