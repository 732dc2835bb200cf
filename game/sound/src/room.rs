//! The room in which the player's steps ring: a first reflection in each ear, then kira's reverb.

use std::sync::Arc;
use std::time::Duration;

use kira::effect::reverb::{ReverbBuilder, ReverbHandle};
use kira::effect::{Effect, EffectBuilder};
use kira::info::Info;
use kira::track::{TrackBuilder, TrackHandle};
use kira::{Frame, Mix};

use crate::format::{FRAMES_PER_MILLI, is_heard};
use crate::low_pass::LowPass;
use crate::shared_float::SharedFloat;
use crate::tweens::over;

/// A measure of the room, in a passage and in a hall.
type Span = [f32; 2];

/// Milliseconds from a step to its first reflection.
const REFLECTION: Span = [5.0, 56.0];
/// Seconds in which the tail falls by 60 dB.
const DECAY: Span = [0.18, 2.0];
/// The gain of the tail. A longer one gathers more energy by itself.
const TAIL: Span = [0.55, 1.25];
const REFLECTION_GAIN: f32 = 0.3;
/// How much later the right ear's reflection is in a hall.
const SPREAD: f32 = 0.3;
/// Seconds for one trip round the reverb's combs, on average.
const COMB: f32 = 0.031;
/// The room leaves the band under this to the monsters' footsteps.
const LOWEST_HERTZ: f32 = 350.0;
/// The room's gain while it gives way: −26 dB.
const GIVEN_WAY: f32 = 0.05;
/// The share of the way to a new gain that each frame covers: a time constant of 1.5 ms.
const SMOOTHING: f32 = 1.0 / 72.0;
/// Frames that the reflections remember. It is more than the latest of them needs.
const REMEMBERED: usize = 4096;

#[derive(Default)]
struct Shared {
    size: SharedFloat,
    gain: SharedFloat,
}

pub struct Room {
    track: TrackHandle,
    reverb: ReverbHandle,
    shared: Arc<Shared>,
    /// The size for the next step, from 0 to 1.
    next_size: f32,
}

impl Room {
    pub fn within(parent: &mut TrackHandle) -> Room {
        let (tail, reverb) = ReverbBuilder::new().damping(0.25).mix(Mix::WET).build();
        let shared = Arc::new(Shared::default());
        let ringing = Ringing {
            shared: shared.clone(),
            lows: LowPass::new(LOWEST_HERTZ),
            sent: vec![0.0; REMEMBERED],
            newest: 0,
            tail,
            block: Vec::new(),
            gain: 0.0,
            awake_for: 0,
        };
        let track = parent.add_sub_track(TrackBuilder::new().with_built_effect(Box::new(ringing)));
        Room { track: track.expect("a new track has room"), reverb, shared, next_size: 0.0 }
    }

    pub fn set_size(&mut self, size: f32) {
        self.next_size = if size.is_nan() { 0.0 } else { size.clamp(0.0, 1.0) };
    }

    /// Readies the room for a step, and returns the track to play that on.
    pub fn ring(&mut self) -> &mut TrackHandle {
        let (size, at_once) = (self.next_size, over(Duration::ZERO));
        let feedback = 0.001f32.powf(COMB / at(size, DECAY));
        self.reverb.set_feedback(f64::from(feedback), at_once);
        self.reverb.set_stereo_width(f64::from(size), at_once);
        self.shared.size.set(size);
        self.shared.gain.set(1.0);
        &mut self.track
    }

    /// Lowers what still rings until the next step, so that it masks no cue.
    pub fn give_way(&self) {
        self.shared.gain.set(GIVEN_WAY);
    }
}

/// Equal steps of size are equal ratios, as the ear judges times and levels.
fn at(size: f32, [passage, hall]: Span) -> f32 {
    passage * (hall / passage).powf(size)
}

/// Adds the room to its track, and does no work while that has died away.
struct Ringing {
    shared: Arc<Shared>,
    lows: LowPass,
    /// A ring of what the room has been sent.
    sent: Vec<f32>,
    newest: usize,
    tail: Box<dyn Effect>,
    block: Vec<Frame>,
    gain: f32,
    /// Frames until it may sleep.
    awake_for: usize,
}

impl Effect for Ringing {
    fn init(&mut self, sample_rate: u32, block_frames: usize) {
        self.tail.init(sample_rate, block_frames);
        self.block.reserve(block_frames);
    }

    fn on_start_processing(&mut self) {
        self.tail.on_start_processing();
    }

    fn process(&mut self, frames: &mut [Frame], dt: f64, info: &Info) {
        let has_input = frames.iter().any(is_heard);
        if !has_input && self.awake_for == 0 {
            return;
        }
        let (size, wanted_gain) = (self.shared.size.get(), self.shared.gain.get());
        let delay = at(size, REFLECTION) * FRAMES_PER_MILLI as f32;
        let delays = [delay, delay * (1.0 + SPREAD * size)].map(|delay| delay as usize);
        let start = self.newest + 1;
        self.block.clear();
        for frame in &*frames {
            let sample = frame.as_mono().left;
            self.newest = (self.newest + 1) % REMEMBERED;
            self.sent[self.newest] = sample - self.lows.next(sample);
            self.block.push(Frame::from_mono(self.sent_before(self.newest, delays[0] / 2)));
        }
        self.tail.process(&mut self.block, dt, info);
        let tail_gain = at(size, TAIL);
        for ((frame, tail), place) in frames.iter_mut().zip(&self.block).zip(start..) {
            let [left, right] = delays.map(|delay| self.sent_before(place, delay));
            self.gain += (wanted_gain - self.gain) * SMOOTHING;
            *frame += (Frame::new(left, right) * REFLECTION_GAIN + *tail * tail_gain) * self.gain;
        }
        self.awake_for = match has_input || self.block.iter().any(is_heard) {
            true => 2 * REMEMBERED,
            false => self.awake_for.saturating_sub(frames.len()),
        };
    }
}

impl Ringing {
    fn sent_before(&self, place: usize, frames: usize) -> f32 {
        self.sent[(place + REMEMBERED - frames) % REMEMBERED]
    }
}
