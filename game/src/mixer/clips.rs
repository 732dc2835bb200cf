//! Turns the banks' cues into frames at the mixer's rate. kira's resampler is too weak for that.

use std::collections::VecDeque;
use std::num::{NonZeroU16, NonZeroU32};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::{iter, thread};

use cavern_audio::{Audio, Resampler, resample};
use cavern_bank::{Cue, Problem, Sound};
use cavern_play::{Locale, Settings, Voice};
use cues::{Line, Music, Sfx};
use kira::Frame;
use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};

use super::SAMPLE_RATE;
use super::feed::{self, Frames};
use crate::banks::Banks;
use crate::error::report;

/// How many decoded lines are kept. It is more than the speech queue ever holds.
const KEPT_LINES: usize = 12;

/// Whether the mixer's clock waits for decoding.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// It does not, so other threads decode.
    Live,
    /// It does, so decoding happens on demand and the result is always the same.
    Offline,
}

/// How lines are said.
#[derive(Clone, Copy, PartialEq)]
pub struct Delivery {
    locale: Locale,
    voice: Voice,
    percent: u16,
}

impl Delivery {
    pub fn of(settings: &Settings, locale: Locale) -> Delivery {
        Delivery { locale, voice: settings.voice, percent: settings.speech_rate }
    }
}

pub struct Effect {
    pub sound: StaticSoundData,
    /// Whether it sounds in one ear alone.
    pub one_sided: bool,
}

struct Effects {
    banks: Arc<Banks>,
    decoded: Vec<OnceLock<Effect>>,
}

impl Effects {
    fn get(&self, cue: Sfx) -> &Effect {
        self.decoded[cue as usize].get_or_init(|| {
            let frames: Arc<[Frame]> = decode(self.banks.sfx(cue), 100).into();
            let one_sided =
                frames.iter().all(|f| f.left == 0.0) || frames.iter().all(|f| f.right == 0.0);
            let settings = StaticSoundSettings::new();
            Effect {
                sound: StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings, slice: None },
                one_sided,
            }
        })
    }
}

/// A line that is decoded, or about to be.
struct Take {
    cue: Cue,
    percent: u16,
    frames: OnceLock<Vec<Frame>>,
}

impl Take {
    fn decode(&self) {
        self.frames.get_or_init(|| decode(&self.cue, self.percent));
    }
}

pub struct Clips {
    banks: Arc<Banks>,
    effects: Arc<Effects>,
    takes: VecDeque<(Line, Delivery, Arc<Take>)>,
    /// The thread that decodes lines, in live play.
    decoder: Option<Sender<Arc<Take>>>,
}

impl Clips {
    pub fn new(banks: Arc<Banks>, pace: Pace) -> Clips {
        let decoded = Sfx::ALL.iter().map(|_| OnceLock::new()).collect();
        let effects = Arc::new(Effects { banks: banks.clone(), decoded });
        let decoder = (pace == Pace::Live).then(|| {
            let effects = effects.clone();
            thread::spawn(move || Sfx::ALL.iter().for_each(|cue| _ = effects.get(*cue)));
            let (sender, takes) = mpsc::channel::<Arc<Take>>();
            thread::spawn(move || takes.iter().for_each(|take| take.decode()));
            sender
        });
        Clips { banks, effects, takes: VecDeque::new(), decoder }
    }

    pub fn pace(&self) -> Pace {
        if self.decoder.is_some() { Pace::Live } else { Pace::Offline }
    }

    pub fn effect(&self, cue: Sfx) -> &Effect {
        self.effects.get(cue)
    }

    pub fn prepare(&mut self, line: Line, delivery: Delivery) {
        self.take(line, delivery);
    }

    /// A line's frames, after as much silence as its decoding still takes.
    pub fn line(&mut self, line: Line, delivery: Delivery) -> Frames {
        let take = self.take(line, delivery);
        if self.pace() == Pace::Offline {
            take.decode();
        }
        let mut played = 0;
        Box::new(iter::from_fn(move || {
            let Some(frames) = take.frames.get() else { return Some(Frame::ZERO) };
            played += 1;
            frames.get(played - 1).copied()
        }))
    }

    /// A piece that repeats without end, decoded as it plays.
    pub fn music(&self, piece: Music) -> Frames {
        let cue = self.banks.music(piece).clone();
        // The checksum of a long piece takes a moment, so it too waits for the first frame.
        let frames = Box::new(iter::once(cue).filter_map(|cue| playable(&cue, looped)).flatten());
        if self.pace() == Pace::Live { feed::ahead(frames) } else { frames }
    }

    fn take(&mut self, line: Line, delivery: Delivery) -> Arc<Take> {
        if let Some((.., take)) =
            self.takes.iter().find(|kept| (kept.0, kept.1) == (line, delivery))
        {
            return take.clone();
        }
        let cue = self.banks.line(delivery.locale, delivery.voice, line).clone();
        let take = Arc::new(Take { cue, percent: delivery.percent, frames: OnceLock::new() });
        if let Some(decoder) = &self.decoder {
            let _ = decoder.send(take.clone());
        }
        self.takes.truncate(KEPT_LINES - 1);
        self.takes.push_front((line, delivery, take.clone()));
        take
    }
}

/// Opens a cue's sound. A placeholder has none, and a damaged one is reported.
fn playable<T>(cue: &Cue, open: impl FnOnce(&Sound) -> Result<T, Problem>) -> Option<T> {
    open(cue.sound.as_ref()?)
        .map_err(|cause| report(format_args!("cannot play `{}`: {cause}", cue.id)))
        .ok()
}

/// A whole cue at `percent` of its speed, with its pitch kept.
fn decode(cue: &Cue, percent: u16) -> Vec<Frame> {
    let frames = playable(cue, |sound| {
        let mut audio = Audio { sample_rate: sound.sample_rate(), channels: sound.decode()? };
        if percent != 100 {
            audio.channels = vec![stretch(&audio, f32::from(percent) / 100.0)];
        }
        Ok(interleave(&resample(audio, SAMPLE_RATE).channels))
    });
    frames.unwrap_or_default()
}

/// Speech at another tempo, in one channel.
fn stretch(audio: &Audio, tempo: f32) -> Vec<f32> {
    let mut samples: Vec<f32> =
        interleave(&audio.channels).iter().map(|frame| frame.as_mono().left).collect();
    let length = (samples.len() as f32 / tempo) as usize;
    // The stretcher drops what is short of a last whole window, which would be the last consonant.
    samples.resize(samples.len() + audio.sample_rate as usize / 10, 0.0);
    let rate = NonZeroU32::new(audio.sample_rate).expect("banks refuse a rate of 0");
    let mut stretched = wsola::stretch(&samples, rate, NonZeroU16::MIN, tempo)
        .expect("one channel is always aligned");
    stretched.truncate(length + audio.sample_rate as usize / 50);
    stretched
}

fn looped(sound: &Sound) -> Result<impl Iterator<Item = Frame> + use<>, Problem> {
    let points = sound
        .loop_points
        .clone()
        .map_or(0..sound.frames(), |points| points.start as usize..points.end as usize);
    let mut stream = sound.stream()?;
    let mut resampler = Resampler::new(sound.sample_rate(), SAMPLE_RATE, sound.channels());
    let blocks = iter::from_fn(move || {
        if stream.position() >= points.end {
            stream.seek(points.start);
        }
        let left = points.end - stream.position();
        let block = stream
            .next_block()
            .map_err(|cause| report(format_args!("the music stopped: {cause}")))
            .ok()??;
        let block: Vec<Vec<f32>> =
            block.iter().map(|channel| channel[..left.min(channel.len())].to_vec()).collect();
        let mut resampled = vec![Vec::new(); block.len()];
        resampler.process(&block, &mut resampled);
        Some(interleave(&resampled))
    });
    Ok(blocks.flatten())
}

/// Frames from one channel or two.
fn interleave(channels: &[Vec<f32>]) -> Vec<Frame> {
    let (left, right) = (&channels[0], &channels[channels.len() - 1]);
    left.iter().zip(right).map(|(left, right)| Frame::new(*left, *right)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_loop_plays_its_opening_once_and_then_repeats_without_a_gap() {
        let mut sound = Sound::pcm(SAMPLE_RATE, &[(0..8).map(|n| n as f32 / 8.0).collect()]);
        sound.loop_points = Some(2..5);
        let played: Vec<f32> =
            looped(&sound).unwrap().take(10).map(|frame| frame.left * 8.0).collect();
        assert_eq!(played, [0.0, 1.0, 2.0, 3.0, 4.0, 2.0, 3.0, 4.0, 2.0, 3.0]);
    }

    #[test]
    fn faster_speech_is_shorter_at_the_same_pitch() {
        let tone = (0..24_000)
            .map(|n| 0.5 * (n as f32 * 200.0 * std::f32::consts::TAU / 24_000.0).sin())
            .collect();
        let cue = Cue {
            id: "tone".into(),
            caption: String::new(),
            sound: Some(Sound::pcm(24_000, &[tone])),
        };
        for percent in [80, 100, 150, 250] {
            let frames = decode(&cue, percent);
            let seconds = frames.len() as f32 / SAMPLE_RATE as f32;
            assert!(
                (seconds - 100.0 / f32::from(percent)).abs() < 0.025,
                "{percent}%: {seconds} s"
            );
            let quarter_second = frames[2400..14_400].windows(2);
            let cycles =
                quarter_second.filter(|pair| pair[0].left < 0.0 && pair[1].left >= 0.0).count();
            assert!((49..=51).contains(&cycles), "{percent}%: {cycles} cycles");
        }
    }
}
