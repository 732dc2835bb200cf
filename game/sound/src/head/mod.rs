//! How a sound from a bearing reaches each ear, by the measured responses of a dummy head.

#[rustfmt::skip]
mod kemar;

use kira::Frame;

use kemar::{FULL_SCALE, LEFT_EAR, TAPS};

/// More than the taps and the longest delay together.
const REMEMBERED: usize = 128;
/// Sums that are kept apart, so that the processor can work on them side by side.
const LANES: usize = 8;

/// The last samples of a source.
pub struct Recent {
    /// Each is kept twice, so that they are always in one piece, from the newest on.
    samples: [f32; 2 * REMEMBERED],
    newest: usize,
}

impl Default for Recent {
    fn default() -> Recent {
        Recent { samples: [0.0; 2 * REMEMBERED], newest: 0 }
    }
}

impl Recent {
    pub fn push(&mut self, sample: f32) {
        self.newest = (self.newest + REMEMBERED - 1) % REMEMBERED;
        self.samples[self.newest] = sample;
        self.samples[self.newest + REMEMBERED] = sample;
    }

    pub fn newest(&self) -> f32 {
        self.samples[self.newest]
    }
}

/// Both ears' responses to one bearing. The nearer ear has no delay.
#[derive(Clone, Copy)]
pub struct Head {
    left: Ear,
    right: Ear,
}

impl Head {
    /// `bearing` is in degrees clockwise from straight ahead.
    pub fn toward(bearing: f32) -> Head {
        Head { left: Ear::left(bearing), right: Ear::left(-bearing) }
    }

    pub fn hear(&self, source: &Recent) -> Frame {
        Frame::new(self.left.hear(source), self.right.hear(source))
    }
}

#[derive(Clone, Copy)]
struct Ear {
    /// In frames.
    delay: usize,
    taps: [f32; TAPS],
}

impl Ear {
    /// The table keeps delays apart from responses, so neighbours blend without cancelling.
    fn left(bearing: f32) -> Ear {
        let place = bearing.rem_euclid(360.0) / 360.0 * LEFT_EAR.len() as f32;
        let [before, after] =
            [0, 1].map(|next| &LEFT_EAR[(place as usize + next) % LEFT_EAR.len()]);
        let share = place.fract();
        let blend = |before: f32, after: f32| before + (after - before) * share;
        let tap = |n: usize| blend(before.1[n].into(), after.1[n].into()) / FULL_SCALE;
        Ear { delay: blend(before.0, after.0).round() as usize, taps: std::array::from_fn(tap) }
    }

    fn hear(&self, source: &Recent) -> f32 {
        let (samples, _) =
            source.samples[source.newest + self.delay..][..TAPS].as_chunks::<LANES>();
        let mut sums = [0.0; LANES];
        for (samples, taps) in samples.iter().zip(self.taps.as_chunks::<LANES>().0) {
            for lane in 0..LANES {
                sums[lane] += samples[lane] * taps[lane];
            }
        }
        sums.iter().sum()
    }
}
