//! Audio as blocks, so that one piece of code serves an [`Audio`] and a [`Tape`](crate::Tape).

use std::io;
use std::ops::Range;

use crate::Audio;

pub(crate) const BLOCK_FRAMES: usize = 1 << 14;
/// Why a result that comes from an [`Audio`] may be unwrapped.
pub(crate) const IN_MEMORY: &str = "audio in memory needs no file";

/// Audio that can be read anywhere.
pub(crate) trait Signal {
    fn sample_rate(&self) -> u32;
    fn channel_count(&self) -> usize;
    fn frames(&self) -> usize;
    fn read(&self, range: Range<usize>) -> io::Result<Audio>;

    /// The nearest number of frames to `seconds`, and at least one.
    fn frames_in(&self, seconds: f64) -> usize {
        ((seconds * f64::from(self.sample_rate())).round() as usize).max(1)
    }
}

/// Audio that can be changed.
pub(crate) trait Sink: Signal {
    /// Empties it, and gives it this shape.
    fn reset(&mut self, sample_rate: u32, channels: usize);
    /// Replaces the frames from `at`, which is at most the length, and grows as needed.
    fn write(&mut self, at: usize, block: &[Vec<f32>]) -> io::Result<()>;
    fn truncate(&mut self, frames: usize);
    fn keep_first_channel(&mut self);

    fn append(&mut self, block: &[Vec<f32>]) -> io::Result<()> {
        self.write(self.frames(), block)
    }

    /// Of the frames from `from` on, leaves only `kept`.
    fn keep(&mut self, from: usize, kept: Range<usize>) -> io::Result<()> {
        if kept.start > from {
            for range in split(kept.clone(), BLOCK_FRAMES) {
                let block = self.read(range.clone())?;
                self.write(range.start - kept.start + from, &block.channels)?;
            }
        }
        self.truncate(from + kept.len());
        Ok(())
    }
}

/// `range` in parts of `len`, and a shorter last one.
pub(crate) fn split(range: Range<usize>, len: usize) -> impl Iterator<Item = Range<usize>> {
    range.clone().step_by(len).map(move |start| start..range.end.min(start + len))
}

/// The whole of `signal`, in order.
pub(crate) fn blocks(signal: &dyn Signal) -> impl Iterator<Item = io::Result<Audio>> {
    split(0..signal.frames(), BLOCK_FRAMES).map(|range| signal.read(range))
}

impl Signal for Audio {
    fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    fn channel_count(&self) -> usize {
        self.channels.len()
    }

    fn frames(&self) -> usize {
        self.frames()
    }

    fn read(&self, range: Range<usize>) -> io::Result<Audio> {
        Ok(self.slice(range))
    }
}

impl Sink for Audio {
    fn reset(&mut self, sample_rate: u32, channels: usize) {
        *self = Self::empty(sample_rate, channels);
    }

    fn write(&mut self, at: usize, block: &[Vec<f32>]) -> io::Result<()> {
        for (channel, new) in self.channels.iter_mut().zip(block) {
            let (replacing, added) = new.split_at(new.len().min(channel.len() - at));
            channel[at..at + replacing.len()].copy_from_slice(replacing);
            channel.extend_from_slice(added);
        }
        Ok(())
    }

    fn truncate(&mut self, frames: usize) {
        self.channels.iter_mut().for_each(|channel| channel.truncate(frames));
    }

    fn keep_first_channel(&mut self) {
        self.channels.truncate(1);
    }
}
