//! An effect or a line in memory.

use std::sync::Arc;

use kira::Frame;

/// Most sounds have one channel's worth of samples, and are kept in a quarter of the memory.
pub enum Decoded {
    Stereo(Arc<[Frame]>),
    /// The samples fill 16 bits, and `unit` is what a 1 among them is in each ear.
    Mono {
        samples: Box<[i16]>,
        unit: Frame,
    },
}

impl Decoded {
    pub fn new(frames: Vec<Frame>) -> Decoded {
        if frames.iter().all(|frame| frame.right == 0.0) {
            Decoded::mono(&frames, |frame| frame.left, Frame::new(1.0, 0.0))
        } else if frames.iter().all(|frame| frame.left == 0.0) {
            Decoded::mono(&frames, |frame| frame.right, Frame::new(0.0, 1.0))
        } else if frames.iter().all(|frame| frame.left == frame.right) {
            Decoded::mono(&frames, |frame| frame.left, Frame::from_mono(1.0))
        } else {
            Decoded::Stereo(frames.into())
        }
    }

    fn mono(frames: &[Frame], channel: impl Fn(&Frame) -> f32, ears: Frame) -> Decoded {
        let peak = frames.iter().map(&channel).fold(0.0, |peak, x| x.abs().max(peak));
        let scale = f32::from(i16::MAX) / peak;
        // `round` would be a call to the C library for each sample.
        let rounded = |x: f32| (x * scale + 0.5f32.copysign(x)) as i16;
        Decoded::Mono {
            samples: frames.iter().map(channel).map(rounded).collect(),
            unit: ears / scale,
        }
    }

    pub fn is_one_sided(&self) -> bool {
        matches!(self, Decoded::Mono { unit, .. } if unit.left != unit.right)
    }

    pub fn frame(&self, index: usize) -> Option<Frame> {
        Some(match self {
            Decoded::Stereo(frames) => *frames.get(index)?,
            Decoded::Mono { samples, unit } => *unit * f32::from(*samples.get(index)?),
        })
    }

    /// All of it, as kira plays an effect.
    pub fn frames(&self) -> Arc<[Frame]> {
        match self {
            Decoded::Stereo(frames) => frames.clone(),
            Decoded::Mono { samples, unit } => {
                samples.iter().map(|x| *unit * f32::from(*x)).collect()
            }
        }
    }

    /// One channel that is as loud, when it is played in both ears.
    pub fn centred(&self) -> Vec<f32> {
        match self {
            Decoded::Stereo(frames) => frames.iter().map(|frame| frame.as_mono().left).collect(),
            Decoded::Mono { samples, unit } => {
                let unit = f32::midpoint(unit.left.powi(2), unit.right.powi(2)).sqrt();
                samples.iter().map(|x| unit * f32::from(*x)).collect()
            }
        }
    }
}
