//! A kira sound that plays frames as they arrive.
//!
//! kira's own streaming sound cannot be rendered repeatably, since it plays silence whenever its
//! thread falls behind, and that thread wakes a thousand times a second.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kira::Frame;
use kira::info::Info;
use kira::sound::{Sound, SoundData};

use crate::format::{SAMPLE_RATE, is_heard};

pub type Frames = Box<dyn Iterator<Item = Frame> + Send>;

/// Frames to play, and how long they take to fade.
pub struct Feed {
    pub frames: Frames,
    pub fade: Duration,
    /// The fade begins with the first sound, since a loop's bank may come late.
    pub fade_in: bool,
}

/// What the fader asks of the audio thread.
#[derive(Default)]
struct FadeFlags {
    paused: AtomicBool,
    stopped: AtomicBool,
}

/// Controls a playing feed. Dropping it fades the feed out for good.
pub struct Fader(Arc<FadeFlags>);

impl Fader {
    /// Fades out and waits, or fades back in at the same place.
    pub fn set_paused(&self, paused: bool) {
        self.0.paused.store(paused, Ordering::Relaxed);
    }
}

impl Drop for Fader {
    fn drop(&mut self) {
        self.0.stopped.store(true, Ordering::Relaxed);
    }
}

impl SoundData for Feed {
    type Error = Infallible;
    type Handle = Fader;

    fn into_sound(self) -> Result<(Box<dyn Sound>, Fader), Infallible> {
        let flags = Arc::new(FadeFlags::default());
        let playing = Playing {
            frames: self.frames,
            flags: flags.clone(),
            power: if self.fade_in { 0.0 } else { 1.0 },
            step: 1.0 / (self.fade.as_secs_f32() * SAMPLE_RATE as f32),
            has_sounded: !self.fade_in,
            ended: false,
        };
        Ok((Box::new(playing), Fader(flags)))
    }
}

struct Playing {
    frames: Frames,
    flags: Arc<FadeFlags>,
    /// Fading the power, not the amplitude, keeps a cross-fade level.
    power: f32,
    step: f32,
    has_sounded: bool,
    ended: bool,
}

impl Sound for Playing {
    fn process(&mut self, out: &mut [Frame], _dt: f64, _info: &Info) {
        let stopped = self.flags.stopped.load(Ordering::Relaxed);
        let step = if stopped || self.flags.paused.load(Ordering::Relaxed) {
            -self.step
        } else {
            self.step
        };
        out.fill(Frame::ZERO);
        for slot in out {
            self.power = (self.power + step).clamp(0.0, 1.0);
            if self.power == 0.0 {
                if stopped {
                    // kira keeps an ended sound until the track's next, and a loop's job with it.
                    (self.frames, self.ended) = (Box::new(std::iter::empty()), true);
                }
                return;
            }
            let Some(frame) = self.frames.next() else {
                self.ended = true;
                return;
            };
            *slot = frame * self.power.sqrt();
            if !self.has_sounded {
                self.has_sounded = is_heard(&frame);
                self.power = 0.0;
            }
        }
    }

    fn finished(&self) -> bool {
        self.ended
    }
}
