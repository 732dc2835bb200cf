//! A loop as it is heard from a bearing, which glides when the player turns or walks.

use std::sync::Arc;

use cavern_play::Landmark;
use kira::Frame;

use crate::feed::Frames;
use crate::format::FRAMES_PER_MILLI;
use crate::head::{Head, Recent};
use crate::low_pass::LowPass;
use crate::routing::{Hearing, Routing};
use crate::shared_float::SharedFloat;

/// A glide is a chain of short cross-fades, each of this many frames.
const HOP: usize = 4 * FRAMES_PER_MILLI;
/// Hops in a glide: 100 ms.
const HOPS: u8 = 25;
/// From behind, what lies above this frequency is lowered.
const DARK_HERTZ: f32 = 900.0;
/// The gain of that, from straight behind: −12 dB.
const DARK_GAIN: f32 = 0.25;

/// Where the mixer wants a landmark to be.
#[derive(Default)]
pub struct Place {
    bearing: SharedFloat,
    gain: SharedFloat,
}

impl Place {
    pub fn set(&self, landmark: &Landmark) {
        self.bearing.set(landmark.bearing);
        self.gain.set(landmark.gain);
    }

    fn pose(&self, routing: &Routing) -> Pose {
        Pose { bearing: self.bearing.get(), gain: self.gain.get(), hearing: routing.hearing() }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Pose {
    bearing: f32,
    gain: f32,
    hearing: Hearing,
}

impl Pose {
    /// One of `hops` equal hops, the shorter way round.
    fn toward(self, goal: Pose, hops: u8) -> Pose {
        let turn = (goal.bearing - self.bearing + 180.0).rem_euclid(360.0) - 180.0;
        Pose {
            bearing: self.bearing + turn / f32::from(hops),
            gain: self.gain + (goal.gain - self.gain) / f32::from(hops),
            hearing: goal.hearing,
        }
    }
}

/// What a pose does to the samples.
#[derive(Clone, Copy)]
struct Rendering {
    lows: f32,
    highs: f32,
    /// The gain in each channel, where there is no head.
    pan: Frame,
    head: Option<Head>,
}

impl Rendering {
    fn of(Pose { bearing, gain, hearing }: Pose) -> Rendering {
        let (rightward, forward) = bearing.to_radians().sin_cos();
        let behind = (-forward).max(0.0);
        // One ear gets the channels' average, in which a side would be 3 dB quieter.
        let rightward = if hearing == Hearing::OneEar { 0.0 } else { rightward };
        Rendering {
            lows: gain,
            highs: gain * DARK_GAIN.powf(behind),
            pan: Frame::new((1.0 - rightward).sqrt(), (1.0 + rightward).sqrt()),
            head: (hearing == Hearing::Binaural).then(|| Head::toward(bearing)),
        }
    }

    fn hear(&self, source: &Recent) -> Frame {
        self.head.as_ref().map_or_else(|| self.pan * source.newest(), |head| head.hear(source))
    }
}

pub struct Placed {
    source: Frames,
    place: Arc<Place>,
    routing: Arc<Routing>,
    lows: LowPass,
    recent: Recent,
    goal: Pose,
    hops_left: u8,
    /// The pose at the end of this hop.
    pose: Pose,
    to: Rendering,
    /// What this hop fades from, or `None` while nothing moves.
    from: Option<Rendering>,
    frames_into_hop: usize,
}

impl Placed {
    pub fn new(source: Frames, place: Arc<Place>, routing: Arc<Routing>) -> Placed {
        let pose = place.pose(&routing);
        Placed {
            source,
            place,
            routing,
            lows: LowPass::new(DARK_HERTZ),
            recent: Recent::default(),
            goal: pose,
            hops_left: 0,
            pose,
            to: Rendering::of(pose),
            from: None,
            frames_into_hop: 0,
        }
    }

    fn begin_hop(&mut self) {
        let goal = self.place.pose(&self.routing);
        if std::mem::replace(&mut self.goal, goal) != goal {
            self.hops_left = HOPS;
        }
        self.from = (self.hops_left > 0).then(|| {
            self.pose = self.pose.toward(goal, self.hops_left);
            self.hops_left -= 1;
            std::mem::replace(&mut self.to, Rendering::of(self.pose))
        });
    }
}

impl Iterator for Placed {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        if self.frames_into_hop == 0 {
            self.begin_hop();
        }
        let share = (self.frames_into_hop + 1) as f32 / HOP as f32;
        self.frames_into_hop = (self.frames_into_hop + 1) % HOP;
        let sample = self.source.next()?.as_mono().left;
        let lows = self.lows.next(sample);
        let shaded = |by: &Rendering| by.lows * lows + by.highs * (sample - lows);
        let Some(from) = &self.from else {
            self.recent.push(shaded(&self.to));
            return Some(self.to.hear(&self.recent));
        };
        self.recent.push(shaded(from) * (1.0 - share) + shaded(&self.to) * share);
        Some(from.hear(&self.recent) * (1.0 - share) + self.to.hear(&self.recent) * share)
    }
}
