//! A decoded sound, and the measures the tests share.

use std::f32::consts::PI;

pub const RATE: f32 = 48_000.0;
const FFT: usize = 2048;
pub const BIN_HZ: f32 = RATE / FFT as f32;

#[derive(Clone)]
pub struct Clip {
    pub id: String,
    pub channels: Vec<Vec<f32>>,
    /// The sum of the channels.
    pub mono: Vec<f32>,
}

impl Clip {
    pub fn new(id: &str, channels: Vec<Vec<f32>>) -> Self {
        let mono = (0..channels[0].len())
            .map(|i| channels.iter().map(|channel| channel[i]).sum())
            .collect();
        Self { id: id.into(), channels, mono }
    }

    /// The ID in `sounds.yaml`, which variations share.
    pub fn name(&self) -> &str {
        self.id.split('-').next().unwrap()
    }

    pub fn millis(&self) -> f32 {
        1000.0 * self.mono.len() as f32 / RATE
    }

    /// Milliseconds until the first sample within 20 dB of the peak.
    pub fn onset_millis(&self) -> f32 {
        let threshold = 0.1 * peak(&self.mono);
        1000.0 * self.mono.iter().position(|x| x.abs() >= threshold).unwrap() as f32 / RATE
    }

    /// The percentage of the energy that lies between two frequencies.
    pub fn percent_between(&self, low: f32, high: f32) -> f32 {
        let power = spectrum(&self.mono);
        let band = (low / BIN_HZ).round() as usize..=(high / BIN_HZ).round() as usize;
        100.0 * power[band].iter().sum::<f32>() / power.iter().sum::<f32>()
    }
}

pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, x| x.abs().max(peak))
}

pub fn mean_square(samples: &[f32]) -> f32 {
    samples.iter().map(|x| x * x).sum::<f32>() / samples.len() as f32
}

pub fn decibels(power_ratio: f32) -> f32 {
    10.0 * power_ratio.max(1e-20).log10()
}

/// Power in each bin of each 21 ms. Half-overlapping sine windows weigh every sample alike, the
/// first included.
pub fn spectra(samples: &[f32]) -> impl Iterator<Item = [f32; FFT / 2]> {
    let window: [f32; FFT] = std::array::from_fn(|i| (PI * i as f32 / FFT as f32).sin());
    (0..samples.len() + FFT / 2).step_by(FFT / 2).map(move |middle| {
        let sample = |i: usize| samples.get((middle + i).wrapping_sub(FFT / 2)).unwrap_or(&0.0);
        let mut frame = std::array::from_fn(|i| window[i] * sample(i));
        let mut power = microfft::real::rfft_2048(&mut frame).map(|bin| bin.norm_sqr());
        // Bin 0 packs the offset and the Nyquist frequency together.
        power[0] = 0.0;
        power
    })
}

/// Power in each bin.
pub fn spectrum(samples: &[f32]) -> Vec<f32> {
    let mut power = vec![0.0; FFT / 2];
    for frame in spectra(samples) {
        power.iter_mut().zip(frame).for_each(|(sum, bin)| *sum += bin);
    }
    power
}

/// Power in the third octaves from 100 Hz to 8 kHz.
pub type Bands = [f32; 20];

/// The third octaves of each 107 ms, at steps of 21 ms.
pub fn moments(samples: &[f32]) -> Vec<Bands> {
    let edge = |band: usize| (100.0 * ((band as f32 - 0.5) / 3.0).exp2() / BIN_HZ).ceil() as usize;
    let edges: [usize; 21] = std::array::from_fn(edge);
    let frames: Vec<Bands> = spectra(samples)
        .map(|power| std::array::from_fn(|band| power[edges[band]..edges[band + 1]].iter().sum()))
        .collect();
    let sum = |run: &[Bands]| std::array::from_fn(|band| run.iter().map(|it| it[band]).sum());
    frames.windows(5).map(sum).collect()
}

/// In each band, the power that this share of the moments stay under.
pub fn percentile(moments: &[Bands], share: f32) -> Bands {
    std::array::from_fn(|band| {
        let mut powers: Vec<f32> = moments.iter().map(|moment| moment[band]).collect();
        let rank = (share * (powers.len() - 1) as f32) as usize;
        *powers.select_nth_unstable_by(rank, f32::total_cmp).1
    })
}

/// The energy-weighted mean pitch of a spectrum, in semitones above 1 Hz.
pub fn centre(power: &[f32]) -> f32 {
    let weighted =
        power.iter().enumerate().skip(1).map(|(i, p)| p * 12.0 * (i as f32 * BIN_HZ).log2());
    weighted.sum::<f32>() / power.iter().sum::<f32>()
}
