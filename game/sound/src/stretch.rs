//! Speech at another tempo, with its pitch kept.

use std::num::{NonZeroU16, NonZeroU32};

use wsola::TimeStretch;

use crate::format::interleave;

/// Takes a whole line, and then gives it back in one channel, a block at a time.
pub struct Stretcher {
    stretch: TimeStretch,
    tempo: f32,
    taken: usize,
    /// How many frames are still to be given, once the input has ended.
    left: Option<usize>,
}

impl Stretcher {
    pub fn new(sample_rate: u32, percent: u16) -> Stretcher {
        let rate = NonZeroU32::new(sample_rate).expect("banks refuse a rate of 0");
        let mut stretch =
            TimeStretch::new(rate, NonZeroU16::MIN).expect("the default settings are valid");
        let tempo = f32::from(percent) / 100.0;
        stretch.set_tempo(tempo);
        Stretcher { stretch, tempo, taken: 0, left: None }
    }

    pub fn push(&mut self, block: &[Vec<f32>]) {
        let samples: Vec<f32> = interleave(block).map(|frame| frame.as_mono().left).collect();
        self.taken += samples.len();
        self.stretch.push(&samples);
    }

    /// The next block, or `None` at the end. Nothing may be pushed after the first call.
    pub fn pull(&mut self) -> Option<Vec<f32>> {
        let left = self.left.get_or_insert_with(|| {
            let rate = self.stretch.sample_rate().get() as usize;
            // The stretcher drops what is short of a last whole window: the last consonant.
            self.stretch.push(&vec![0.0; rate / 10]);
            self.stretch.set_draining();
            ((self.taken as f32 / self.tempo) as usize).saturating_add(rate / 50)
        });
        let mut block = vec![0.0; self.stretch.min_output_buff_size()];
        let made = self.stretch.pull(&mut block).ok()?;
        block.truncate(made.min(*left));
        *left -= block.len();
        (!block.is_empty()).then_some(block)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn blocks_join_into_what_one_pass_would_give() {
        let mut samples: Vec<f32> = (0..9000).map(|n| (n as f32 * n as f32 * 1e-5).sin()).collect();
        let mut stretcher = Stretcher::new(24_000, 150);
        samples.chunks(700).for_each(|block| stretcher.push(&[block.to_vec()]));
        let joined: Vec<f32> = std::iter::from_fn(|| stretcher.pull()).flatten().collect();

        samples.resize(9000 + 2400, 0.0);
        let rate = NonZeroU32::new(24_000).unwrap();
        let whole = wsola::stretch(&samples, rate, NonZeroU16::MIN, 1.5).unwrap();
        assert!(joined == whole[..6000 + 480]);
    }
}
