use std::ops::Range;

use rubato::audioadapter_buffers::direct::SequentialSliceOfVecs;
use rubato::{
    Async, Fft, FixedAsync, FixedSync, Indexing, Resampler as _, SincInterpolationParameters,
    SincInterpolationType, WindowFunction,
};

use crate::Audio;

/// The filter's length in frames of the lower rate. It keeps 95% of that rate's band.
const FILTER_FRAMES: usize = 256;
const WINDOW: WindowFunction = WindowFunction::BlackmanHarris2;
const SIZED: &str = "the buffers are sized as the resampler asks";

/// Changes the rate of a stream, with no delay: output frame 0 is at the time of input frame 0.
pub struct Resampler {
    /// `None` where the rates are equal.
    fft: Option<Fft<f32>>,
    pending: Vec<Vec<f32>>,
    block: Vec<Vec<f32>>,
    /// Frames of the filter's delay that are still to be dropped.
    delay: usize,
}

impl Resampler {
    /// A resampler between two rates.
    ///
    /// # Panics
    /// If a rate is 0.
    pub fn new(from: u32, to: u32, channels: usize) -> Self {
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
        }
    }

    /// Takes any number of frames, and appends those that are ready to each channel of `output`.
    /// A few milliseconds stay inside until more input comes.
    pub fn process(&mut self, input: &[Vec<f32>], output: &mut [Vec<f32>]) {
        let Some(fft) = &mut self.fft else {
            output.iter_mut().zip(input).for_each(|(output, input)| output.extend(input));
            return;
        };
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
            for (output, block) in output.iter_mut().zip(&self.block) {
                output.extend(&block[dropped..made]);
            }
        }
        for pending in &mut self.pending {
            pending.drain(..at.input_offset);
        }
    }
}

/// `audio` at another rate, aligned in time and of the same duration to the nearest frame.
pub fn resample(audio: Audio, sample_rate: u32) -> Audio {
    if audio.sample_rate == sample_rate {
        return audio;
    }
    let frames = if audio.frames() == 0 { 0 } else { scaled(audio.frames(), &audio, sample_rate) };
    let count = audio.channels.len();
    let mut resampler = Resampler::new(audio.sample_rate, sample_rate, count);
    let mut channels: Vec<_> = (0..count).map(|_| Vec::with_capacity(frames + 4096)).collect();
    resampler.process(&audio.channels, &mut channels);
    let silence = vec![vec![0.0; FILTER_FRAMES]; count];
    while channels.iter().any(|channel| channel.len() < frames) {
        resampler.process(&silence, &mut channels);
    }
    channels.iter_mut().for_each(|channel| channel.truncate(frames));
    Audio { sample_rate, channels }
}

/// A looping sound at another rate, and its new loop points.
///
/// The ratio is bent by under half a frame for each pass of the loop, so that the loop is a whole
/// number of frames, and the filter sees the audio that really plays on each side of the seam.
///
/// # Panics
/// If `points` is empty or outside the audio.
pub fn resample_loop(
    audio: Audio,
    points: Range<usize>,
    sample_rate: u32,
) -> (Audio, Range<usize>) {
    if audio.sample_rate == sample_rate {
        return (audio, points);
    }
    let length = scaled(points.len(), &audio, sample_rate);
    let ratio = length as f64 / points.len() as f64;
    let scale = |frames: usize| (frames as f64 * ratio).round() as usize;
    let sinc_len = (FILTER_FRAMES as f64 / ratio.min(1.0)) as usize;
    let padded = with_loop_context(&audio, &points, sinc_len);

    let parameters = SincInterpolationParameters {
        sinc_len,
        f_cutoff: None,
        interpolation: SincInterpolationType::Cubic,
        oversampling_factor: 64,
        window: WINDOW,
    };
    let (count, frames) = (padded.len(), audio.frames() + 2 * sinc_len);
    let mut sinc = Async::<f32>::new_sinc(ratio, 1.0, &parameters, 1024, count, FixedAsync::Input)
        .expect("the ratio is above 0");
    let room = sinc.process_all_needed_output_len(frames);
    let mut channels = vec![vec![0.0; room]; count];
    let source = SequentialSliceOfVecs::new(&padded, count, frames).expect(SIZED);
    let mut sink = SequentialSliceOfVecs::new_mut(&mut channels, count, room).expect(SIZED);
    sinc.process_all_into_buffer(&source, &mut sink, frames, None).expect(SIZED);

    let start = scale(points.start);
    for channel in &mut channels {
        channel.drain(..scale(sinc_len));
        channel.truncate(start + length + scale(audio.frames() - points.end));
    }
    (Audio { sample_rate, channels }, start..start + length)
}

/// Adds `extra` frames at each end: the loop's other end where the loop reaches it, else silence.
fn with_loop_context(audio: &Audio, points: &Range<usize>, extra: usize) -> Vec<Vec<f32>> {
    let pad = |channel: &Vec<f32>| {
        let body = channel[points.clone()].iter().copied();
        let mut padded = vec![0.0; extra];
        if points.start == 0 {
            padded.iter_mut().rev().zip(body.clone().rev().cycle()).for_each(|(to, x)| *to = x);
        }
        padded.extend(channel);
        if points.end == channel.len() {
            padded.extend(body.cycle().take(extra));
        }
        padded.resize(channel.len() + 2 * extra, 0.0);
        padded
    };
    audio.channels.iter().map(pad).collect()
}

fn scaled(frames: usize, audio: &Audio, sample_rate: u32) -> usize {
    let exact = frames as f64 * f64::from(sample_rate) / f64::from(audio.sample_rate);
    (exact.round() as usize).max(1)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
