//! The format of the mix, to which every cue is converted.

use kira::Frame;

/// Frames a second. A frame is a left and a right sample.
pub const SAMPLE_RATE: u32 = 48_000;
/// Frames in one millisecond of the game's clock.
pub const FRAMES_PER_MILLI: usize = SAMPLE_RATE as usize / 1000;

/// Whether a frame is above −100 dB.
pub(crate) fn is_heard(frame: &Frame) -> bool {
    frame.left.abs().max(frame.right.abs()) > 1e-5
}

/// Frames from one channel or two.
pub(crate) fn interleave(channels: &[Vec<f32>]) -> impl Iterator<Item = Frame> {
    let (left, right) = (&channels[0], &channels[channels.len() - 1]);
    left.iter().zip(right).map(|(left, right)| Frame::new(*left, *right))
}
