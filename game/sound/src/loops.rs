//! A track of loops, of which one plays while the others keep their places.

use std::time::Duration;

use cues::Music;
use kira::track::TrackHandle;

use crate::clips::Clips;
use crate::feed::{Fader, Feed};

const CROSS_FADE: Duration = Duration::from_millis(700);

pub struct Loops {
    pub track: TrackHandle,
    started: Vec<(Music, Fader)>,
    current: Option<Music>,
}

impl Loops {
    pub fn new(track: TrackHandle) -> Loops {
        Loops { track, started: Vec::new(), current: None }
    }

    pub fn play(&mut self, piece: Music, clips: &mut Clips) {
        self.current = Some(piece);
        for (other, fader) in &self.started {
            fader.set_paused(*other != piece);
        }
        if !self.started.iter().any(|(other, _)| *other == piece) {
            let feed = Feed { frames: clips.music(piece), fade: CROSS_FADE, fade_in: true };
            self.started.extend(self.track.play(feed).ok().map(|fader| (piece, fader)));
        }
    }

    /// Fades everything out, and the current piece in from its start.
    pub fn restart(&mut self, clips: &mut Clips) {
        self.started.clear();
        if let Some(piece) = self.current {
            self.play(piece, clips);
        }
    }
}
