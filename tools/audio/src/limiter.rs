use std::io;

use crate::peak::peaks_above;
use crate::signal::{BLOCK_FRAMES, IN_MEMORY, Signal, Sink, split};
use crate::{Audio, Tape, gain_to_db};

const LOOK_AHEAD_SECONDS: f64 = 0.003;
const RELEASE_SECONDS: f64 = 0.04;

/// A look-ahead true-peak limiter. It adds no delay, and turns all channels down together.
pub struct Limiter<'a> {
    audio: &'a Audio,
    peaks: Audio,
}

impl<'a> Limiter<'a> {
    /// Finds the peaks of `audio` once, for any threshold down to `lowest_threshold` (linear).
    pub fn new(audio: &'a Audio, lowest_threshold: f32) -> Self {
        let mut peaks = Audio::empty(audio.sample_rate, 1);
        find_peaks(audio, lowest_threshold, &mut peaks).expect(IN_MEMORY);
        Self { audio, peaks }
    }

    /// The audio with its peaks held to `threshold`, and the deepest reduction in dB.
    pub fn limit(&self, threshold: f32) -> (Audio, f64) {
        let mut limited = Audio::empty(self.audio.sample_rate, self.audio.channels.len());
        let db = limit(self.audio, &self.peaks, threshold, &mut limited).expect(IN_MEMORY);
        (limited, db)
    }
}

/// A [`Limiter`] for a [`Tape`].
#[non_exhaustive]
pub struct TapeLimiter<'a> {
    tape: &'a Tape,
    peaks: Tape,
}

impl<'a> TapeLimiter<'a> {
    /// As [`Limiter::new`].
    pub fn new(tape: &'a Tape, lowest_threshold: f32) -> io::Result<Self> {
        let mut peaks = Tape::new(tape.sample_rate(), 1);
        find_peaks(tape, lowest_threshold, &mut peaks).map(|()| Self { tape, peaks })
    }

    /// As [`Limiter::limit`].
    pub fn limit(&self, threshold: f32) -> io::Result<(Tape, f64)> {
        let mut limited = Tape::new(self.tape.sample_rate(), self.tape.channel_count());
        limit(self.tape, &self.peaks, threshold, &mut limited).map(|db| (limited, db))
    }
}

/// Writes one channel: how high the wave goes after each frame, where that is above `floor`.
fn find_peaks(signal: &dyn Signal, floor: f32, peaks: &mut dyn Sink) -> io::Result<()> {
    for frames in split(0..signal.frames(), BLOCK_FRAMES) {
        let mut block = vec![0.0; frames.len()];
        peaks_above(signal, frames.clone(), floor, |frame, peak| {
            let highest = &mut block[frame - frames.start];
            *highest = peak.max(*highest);
            floor
        })?;
        peaks.append(&[block])?;
    }
    Ok(())
}

/// Holds each peak's gain for the look-ahead before it, lets go slowly, then averages over the
/// look-ahead. Every gain in a peak's average is at or below what that peak needs.
fn limit(
    signal: &dyn Signal,
    peaks: &dyn Signal,
    threshold: f32,
    limited: &mut dyn Sink,
) -> io::Result<f64> {
    let ahead = signal.frames_in(LOOK_AHEAD_SECONDS);
    let release = (-1.0 / signal.frames_in(RELEASE_SECONDS) as f32).exp();
    let mut envelope = Envelope { peaks, threshold, ahead, release, position: 0, held: 0.0 };
    let mut cuts = envelope.next(ahead)?;
    let mut sum: f64 = cuts.iter().copied().map(f64::from).sum();
    let (share, mut least) = (1.0 / ahead as f64, 1.0f32);
    for frames in split(0..signal.frames(), BLOCK_FRAMES) {
        cuts.extend(envelope.next(frames.len())?);
        let gains = (0..frames.len()).map(|frame| {
            sum += f64::from(cuts[frame + ahead]) - f64::from(cuts[frame]);
            (1.0 - sum * share) as f32
        });
        let gains: Vec<f32> = gains.collect();
        cuts.drain(..frames.len());
        let mut block = signal.read(frames)?.channels;
        for channel in &mut block {
            channel.iter_mut().zip(&gains).for_each(|(sample, gain)| *sample *= gain);
        }
        limited.append(&block)?;
        least = gains.into_iter().fold(least, f32::min);
    }
    Ok(-gain_to_db(least.into()))
}

/// 1 − gain, before it is averaged. It runs `ahead` frames late, so that the attack can start
/// before the first frame.
struct Envelope<'a> {
    peaks: &'a dyn Signal,
    threshold: f32,
    ahead: usize,
    release: f32,
    position: usize,
    held: f32,
}

impl Envelope<'_> {
    fn next(&mut self, count: usize) -> io::Result<Vec<f32>> {
        let (start, end, hold) = (self.position, self.position + count, self.ahead + 2);
        let frames = start.saturating_sub(hold - 1)..end.min(self.peaks.frames());
        let peaks = self.peaks.read(frames.clone())?;
        let mut cuts = vec![0.0f32; count];
        for (frame, peak) in frames.zip(&peaks.channels[0]).filter(|x| *x.1 > self.threshold) {
            let needed = 1.0 - self.threshold / peak;
            let reach = frame.saturating_sub(start)..end.min(frame + hold) - start;
            cuts[reach].iter_mut().for_each(|cut| *cut = cut.max(needed));
        }
        for cut in &mut cuts {
            self.held = if self.held < 1e-6 { *cut } else { cut.max(self.held * self.release) };
            *cut = self.held;
        }
        self.position = end;
        Ok(cuts)
    }
}
