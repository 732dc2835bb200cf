use rubato::audioadapter_buffers::direct::SequentialSliceOfVecs;
use rubato::{Fft, FixedSync, Indexing, Resampler as _, WindowFunction};

/// The filter's length in frames of the lower rate. It keeps 95% of that rate's band.
pub const FILTER_FRAMES: usize = 256;
/// The filter's shape.
pub const WINDOW: WindowFunction = WindowFunction::BlackmanHarris2;
const SIZED: &str = "the buffers are sized as the resampler asks";

/// Changes the rate of a stream, with no delay: output frame 0 is at the time of input frame 0.
pub struct Resampler {
    /// `None` where the rates are equal.
    fft: Option<Fft<f32>>,
    pending: Vec<Vec<f32>>,
    block: Vec<Vec<f32>>,
    /// Frames of the filter's delay that are still to be dropped.
    delay: usize,
    rates: (u32, u32),
    /// How many frames have come in, and how many have gone out.
    taken: usize,
    given: usize,
}

impl Resampler {
    /// A resampler between two rates.
    ///
    /// # Panics
    /// If a rate is 0.
    pub fn new(from: u32, to: u32, channels: usize) -> Self {
        let rates = (from, to);
        let (from, to) = (from as usize, to as usize);
        let fft = (from != to).then(|| {
            // With an even block on both sides, the delay is a whole number of frames.
            let step = 2 * from / gcd(from, to);
            let block = (FILTER_FRAMES * from / from.min(to)).next_multiple_of(step);
            Fft::new_custom(from, to, block, 1, channels, WINDOW, FixedSync::Both)
                .expect("rates are above 0")
        });
        Self {
            pending: vec![Vec::new(); channels],
            block: vec![vec![0.0; fft.as_ref().map_or(0, Fft::output_frames_max)]; channels],
            delay: fft.as_ref().map_or(0, Fft::output_delay),
            fft,
            rates,
            taken: 0,
            given: 0,
        }
    }

    /// Takes any number of frames, and appends those that are ready to each channel of `output`.
    /// A few milliseconds stay inside until more input comes.
    pub fn process(&mut self, input: &[Vec<f32>], output: &mut [Vec<f32>]) {
        let Some(fft) = &mut self.fft else {
            output.iter_mut().zip(input).for_each(|(output, input)| output.extend(input));
            return;
        };
        self.taken += input.first().map_or(0, Vec::len);
        self.pending.iter_mut().zip(input).for_each(|(pending, input)| pending.extend(input));
        let (channels, frames) = (self.pending.len(), self.pending.first().map_or(0, Vec::len));
        let source = SequentialSliceOfVecs::new(&self.pending, channels, frames).expect(SIZED);
        let mut at = Indexing {
            input_offset: 0,
            output_offset: 0,
            active_channels_mask: None,
            partial_len: None,
        };
        while frames - at.input_offset >= fft.input_frames_next() {
            let mut sink =
                SequentialSliceOfVecs::new_mut(&mut self.block, channels, fft.output_frames_max())
                    .expect(SIZED);
            let (used, made) = fft.process_into_buffer(&source, &mut sink, Some(&at)).expect(SIZED);
            at.input_offset += used;
            let dropped = self.delay.min(made);
            self.delay -= dropped;
            self.given += made - dropped;
            for (output, block) in output.iter_mut().zip(&self.block) {
                output.extend(&block[dropped..made]);
            }
        }
        for pending in &mut self.pending {
            pending.drain(..at.input_offset);
        }
    }

    /// Appends what is still inside, so that the whole output is as long as [`scaled_frames`] says.
    pub fn finish(mut self, output: &mut [Vec<f32>]) {
        if self.taken == 0 {
            return;
        }
        let total = scaled_frames(self.taken, self.rates.0, self.rates.1);
        let silence = vec![vec![0.0; FILTER_FRAMES]; self.pending.len()];
        while self.given < total {
            self.process(&silence, output);
        }
        for channel in output {
            channel.truncate(channel.len() - (self.given - total));
        }
    }
}

/// The length of `frames` at another rate, to the nearest frame, and at least 1.
pub fn scaled_frames(frames: usize, from: u32, to: u32) -> usize {
    let exact = frames as f64 * f64::from(to) / f64::from(from);
    (exact.round() as usize).max(1)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
