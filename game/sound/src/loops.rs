//! A track of loops, of which one plays while the last few keep their places.

use std::time::Duration;

use cues::Music;
use kira::track::TrackHandle;

use crate::clips::Clips;
use crate::feed::{Fader, Feed};

const CROSS_FADE: Duration = Duration::from_millis(700);
/// Enough for a floor's music, a battle's and the menu's. Each holds a decoder and a second of sound.
const KEPT: usize = 3;

pub struct Loops {
    pub track: TrackHandle,
    /// The one that plays is first, and the rest are in the order in which they last did.
    started: Vec<(Music, Fader)>,
}

impl Loops {
    pub fn new(track: TrackHandle) -> Loops {
        Loops { track, started: Vec::new() }
    }

    pub fn play(&mut self, piece: Music, clips: &mut Clips) {
        if let Some(place) = self.started.iter().position(|(other, _)| *other == piece) {
            self.started[..=place].rotate_right(1);
        } else {
            self.started.truncate(KEPT - 1);
            let feed = Feed { frames: clips.music(piece), fade: CROSS_FADE, fade_in: true };
            self.started.splice(..0, self.track.play(feed).ok().map(|fader| (piece, fader)));
        }
        for (other, fader) in &self.started {
            fader.set_paused(*other != piece);
        }
    }

    /// Fades everything out, and the current piece in from its start.
    pub fn restart(&mut self, clips: &mut Clips) {
        if let Some((piece, _)) = std::mem::take(&mut self.started).first() {
            self.play(*piece, clips);
        }
    }
}
