//! Turns a cue into frames at the mixer's rate. kira's resampler is too weak for that.

use std::ops::Range;

use cavern_bank::{Cue, Problem, Sound, Stream};
use cavern_resample::Resampler;
use kira::Frame;

use crate::banks::Banks;
use crate::clip::Clip;
use crate::fault::Fault;
use crate::format::{SAMPLE_RATE, interleave};
use crate::stretch::Stretcher;

/// Samples for each channel.
type Block = Vec<Vec<f32>>;

/// A clip's frames, a slice at a time.
///
/// Each slice is little work, however long the clip is, and may hold no frames. Music never ends,
/// a placeholder has no slices, and nothing follows a fault.
#[non_exhaustive]
pub struct Decoder {
    clip: Clip,
    cue_id: String,
    /// Opening checks the whole sound's checksum, so it waits for the first slice.
    unopened: Option<Sound>,
    open: Option<Box<Stages>>,
}

impl Decoder {
    /// Finds the clip's cue, and does no other work yet.
    pub fn new(banks: &Banks, clip: Clip) -> Decoder {
        let Cue { id, sound, .. } = match clip {
            Clip::Effect(cue) => banks.sfx(cue, 0),
            Clip::Variation(cue, variation) => banks.sfx(cue, variation),
            Clip::Line(line, diction) => banks.line(diction.locale, diction.voice, line),
            Clip::Music(piece) => banks.music(piece),
        };
        Decoder { clip, cue_id: id.clone(), unopened: sound.clone(), open: None }
    }

    pub(crate) fn clip(&self) -> Clip {
        self.clip
    }

    fn next_slice(&mut self) -> Result<Option<Vec<Frame>>, Fault> {
        let unplayable = |cause| Fault::Unplayable { cue: self.cue_id.clone(), cause };
        if let Some(sound) = self.unopened.take() {
            self.open = Some(Box::new(Stages::open(&sound, self.clip).map_err(unplayable)?));
        }
        let Some(mut stages) = self.open.take() else { return Ok(None) };
        let block = stages.source.next_block().map_err(|cause| match self.clip {
            Clip::Music(_) => Fault::MusicStopped { cue: self.cue_id.clone(), cause },
            _ => unplayable(cause),
        })?;
        let mut resampled = vec![Vec::new(); stages.channels];
        if let Some(block) = block {
            stages.resampler.process(&block, &mut resampled);
            self.open = Some(stages);
        } else {
            stages.resampler.finish(&mut resampled);
        }
        Ok(Some(interleave(&resampled).collect()))
    }
}

impl Iterator for Decoder {
    type Item = Result<Vec<Frame>, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_slice().transpose()
    }
}

struct Stages {
    source: Source,
    channels: usize,
    resampler: Resampler,
}

impl Stages {
    fn open(sound: &Sound, clip: Clip) -> Result<Stages, Problem> {
        let (stream, rate) = (sound.stream()?, sound.sample_rate());
        let (source, channels) = match clip {
            Clip::Music(_) => {
                let marked =
                    sound.loop_points.as_ref().map(|at| at.start as usize..at.end as usize);
                (Source::Looped(stream, marked.unwrap_or(0..sound.frames())), sound.channels())
            }
            Clip::Line(_, diction) if diction.speech_rate != 100 => {
                (Source::Stretched(stream, Stretcher::new(rate, diction.speech_rate)), 1)
            }
            _ => (Source::Once(stream), sound.channels()),
        };
        Ok(Stages { source, channels, resampler: Resampler::new(rate, SAMPLE_RATE, channels) })
    }
}

/// A sound at its own sample rate.
enum Source {
    Once(Stream),
    /// What comes before the loop plays once.
    Looped(Stream, Range<usize>),
    Stretched(Stream, Stretcher),
}

impl Source {
    fn next_block(&mut self) -> Result<Option<Block>, Problem> {
        Ok(match self {
            Source::Once(stream) => stream.next_block()?.map(<[_]>::to_vec),
            Source::Looped(stream, points) => {
                if stream.position() >= points.end {
                    stream.seek(points.start);
                }
                let left = points.end - stream.position();
                let cut = |channel: &Vec<f32>| channel[..left.min(channel.len())].to_vec();
                stream.next_block()?.map(|block| block.iter().map(cut).collect())
            }
            Source::Stretched(stream, stretcher) => match stream.next_block()? {
                Some(block) => {
                    stretcher.push(block);
                    Some(vec![Vec::new()])
                }
                None => stretcher.pull().map(|samples| vec![samples]),
            },
        })
    }
}
