//! Where an effect or a line is put when it has been decoded.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use kira::Frame;

/// Filled once, by a job or by the mixer. Reading it never waits.
#[derive(Default)]
pub struct Slot {
    decoded: OnceLock<Decoded>,
    awaited: AtomicBool,
}

/// Most sounds have one channel's worth of samples, and are kept in half the memory.
pub enum Decoded {
    Stereo(Arc<[Frame]>),
    /// The same in both ears.
    Centred(Box<[f32]>),
    Left(Box<[f32]>),
    Right(Box<[f32]>),
}

impl Decoded {
    fn new(frames: Vec<Frame>) -> Decoded {
        let channel = |pick: fn(&Frame) -> f32| frames.iter().map(pick).collect();
        if frames.iter().all(|frame| frame.right == 0.0) {
            Decoded::Left(channel(|frame| frame.left))
        } else if frames.iter().all(|frame| frame.left == 0.0) {
            Decoded::Right(channel(|frame| frame.right))
        } else if frames.iter().all(|frame| frame.left == frame.right) {
            Decoded::Centred(channel(|frame| frame.left))
        } else {
            Decoded::Stereo(frames.into())
        }
    }

    pub fn is_one_sided(&self) -> bool {
        matches!(self, Decoded::Left(_) | Decoded::Right(_))
    }

    pub fn frame(&self, index: usize) -> Option<Frame> {
        Some(match self {
            Decoded::Stereo(frames) => *frames.get(index)?,
            Decoded::Centred(samples) => Frame::from_mono(*samples.get(index)?),
            Decoded::Left(samples) => Frame::new(*samples.get(index)?, 0.0),
            Decoded::Right(samples) => Frame::new(0.0, *samples.get(index)?),
        })
    }

    /// All of it, as kira plays an effect.
    pub fn frames(&self) -> Arc<[Frame]> {
        match self {
            Decoded::Stereo(frames) => frames.clone(),
            Decoded::Centred(samples) => samples.iter().map(|x| Frame::from_mono(*x)).collect(),
            Decoded::Left(samples) => samples.iter().map(|x| Frame::new(*x, 0.0)).collect(),
            Decoded::Right(samples) => samples.iter().map(|x| Frame::new(0.0, *x)).collect(),
        }
    }
}

impl Slot {
    pub fn get(&self) -> Option<&Decoded> {
        self.decoded.get()
    }

    /// Returns whether this call was the one that filled it.
    pub fn fill(&self, frames: Vec<Frame>) -> bool {
        self.decoded.set(Decoded::new(frames)).is_ok()
    }

    /// Notes that a sound has started which is silent until this is filled.
    pub fn set_awaited(&self) {
        self.awaited.store(true, Ordering::Relaxed);
    }

    pub fn is_awaited(&self) -> bool {
        self.awaited.load(Ordering::Relaxed)
    }
}
