use std::io;
use std::ops::Range;

use rubato::audioadapter_buffers::direct::SequentialSliceOfVecs;
use rubato::{
    Async, Fft, FixedAsync, FixedSync, Indexing, Resampler as _, SincInterpolationParameters,
    SincInterpolationType, WindowFunction,
};

use crate::signal::{IN_MEMORY, Signal, Sink, blocks};
use crate::{Audio, Tape};

/// The filter's length in frames of the lower rate. It keeps 95% of that rate's band.
const FILTER_FRAMES: usize = 256;
const SINC_BLOCK_FRAMES: usize = 1024;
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
    let frames = scaled(audio.frames(), &audio, sample_rate);
    let channels = audio.channels.iter().map(|_| Vec::with_capacity(frames + 4096)).collect();
    let mut output = Audio { sample_rate, channels };
    resample_into(&audio, &mut output).expect(IN_MEMORY);
    output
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
    let mut output = Audio::empty(sample_rate, audio.channels.len());
    let points = resample_loop_into(&audio, points, &mut output).expect(IN_MEMORY);
    (output, points)
}

impl Tape {
    /// As [`resample`], or with `loop_points` as [`resample_loop`].
    pub fn resample(
        self,
        loop_points: Option<Range<usize>>,
        sample_rate: u32,
    ) -> io::Result<(Self, Option<Range<usize>>)> {
        if self.sample_rate() == sample_rate {
            return Ok((self, loop_points));
        }
        let mut output = Self::new(sample_rate, self.channel_count());
        let points = match loop_points {
            Some(points) => Some(resample_loop_into(&self, points, &mut output)?),
            None => resample_into(&self, &mut output).map(|()| None)?,
        };
        Ok((output, points))
    }
}

fn resample_into(input: &dyn Signal, output: &mut dyn Sink) -> io::Result<()> {
    let (rate, count) = (output.sample_rate(), input.channel_count());
    let frames = if input.frames() == 0 { 0 } else { scaled(input.frames(), input, rate) };
    let mut resampler = Resampler::new(input.sample_rate(), rate, count);
    let (mut blocks, mut made) = (blocks(input), vec![Vec::new(); count]);
    while output.frames() < frames {
        let silence = || vec![vec![0.0; FILTER_FRAMES]; count];
        let block = blocks.next().transpose()?.map_or_else(silence, |block| block.channels);
        resampler.process(&block, &mut made);
        output.append(&made)?;
        made.iter_mut().for_each(Vec::clear);
    }
    output.truncate(frames);
    Ok(())
}

fn resample_loop_into(
    input: &dyn Signal,
    points: Range<usize>,
    output: &mut dyn Sink,
) -> io::Result<Range<usize>> {
    assert!(!points.is_empty() && points.end <= input.frames(), "{points:?} is no loop");
    let length = scaled(points.len(), input, output.sample_rate());
    let ratio = length as f64 / points.len() as f64;
    let scale = |frames: usize| (frames as f64 * ratio).round() as usize;
    let sinc_len = (FILTER_FRAMES as f64 / ratio.min(1.0)) as usize;
    let parameters = SincInterpolationParameters {
        sinc_len,
        f_cutoff: None,
        interpolation: SincInterpolationType::Cubic,
        oversampling_factor: 64,
        window: WINDOW,
    };
    let (count, fixed) = (input.channel_count(), FixedAsync::Input);
    let mut sinc = Async::<f32>::new_sinc(ratio, 1.0, &parameters, SINC_BLOCK_FRAMES, count, fixed)
        .expect("the ratio is above 0");

    let start = scale(points.start);
    let frames = start + length + scale(input.frames() - points.end);
    let mut unwanted = sinc.output_delay() + scale(sinc_len);
    let mut at = -(sinc_len as isize);
    while output.frames() < frames {
        let next = at + SINC_BLOCK_FRAMES as isize;
        let block = read_with_context(input, &points, sinc_len as isize, at..next)?;
        let source = SequentialSliceOfVecs::new(&block, count, SINC_BLOCK_FRAMES).expect(SIZED);
        let room = sinc.output_frames_max();
        let mut channels = vec![vec![0.0; room]; count];
        let mut sink = SequentialSliceOfVecs::new_mut(&mut channels, count, room).expect(SIZED);
        let (_, made) = sinc.process_into_buffer(&source, &mut sink, None).expect(SIZED);
        for channel in &mut channels {
            channel.truncate(made);
            channel.drain(..unwanted.min(made));
        }
        output.append(&channels)?;
        (at, unwanted) = (next, unwanted.saturating_sub(made));
    }
    output.truncate(frames);
    Ok(start..start + length)
}

/// Reads `frames`, which may lie outside the audio. For `reach` frames past an end that the loop
/// touches there is the loop's other end, and elsewhere silence.
fn read_with_context(
    input: &dyn Signal,
    points: &Range<usize>,
    reach: isize,
    frames: Range<isize>,
) -> io::Result<Vec<Vec<f32>>> {
    let (start, end, len) = (points.start as isize, points.end as isize, input.frames() as isize);
    let heard = if start == 0 { -reach } else { 0 }..if end == len { len + reach } else { len };
    let mut block = Audio::empty(input.sample_rate(), input.channel_count());
    let mut at = frames.start;
    while at < frames.end {
        if heard.contains(&at) {
            let wrapped = start + (at - start).rem_euclid(end - start);
            let (from, limit) = if (0..len).contains(&at) { (at, len) } else { (wrapped, end) };
            let to = limit.min(from + frames.end.min(heard.end) - at);
            block.append(&input.read(from as usize..to as usize)?.channels)?;
        } else {
            block.channels.iter_mut().for_each(|channel| channel.push(0.0));
        }
        at = frames.start + block.frames() as isize;
    }
    Ok(block.channels)
}

fn scaled(frames: usize, signal: &dyn Signal, sample_rate: u32) -> usize {
    let exact = frames as f64 * f64::from(sample_rate) / f64::from(signal.sample_rate());
    (exact.round() as usize).max(1)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}
