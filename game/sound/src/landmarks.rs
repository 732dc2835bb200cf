//! The fixed sources that are in earshot. One that has gone keeps nothing.

use std::sync::Arc;
use std::time::Duration;

use cavern_play::Landmark;
use cues::Music;
use kira::track::TrackHandle;

use crate::clips::Clips;
use crate::feed::{Fader, Feed};
use crate::placed::{Place, Placed};
use crate::routing::Routing;

const FADE: Duration = Duration::from_millis(400);

struct Source {
    sound: Music,
    place: Arc<Place>,
    /// `None` where the track was full.
    _fader: Option<Fader>,
}

pub struct Landmarks {
    routing: Arc<Routing>,
    wanted: Vec<Landmark>,
    sources: Vec<Source>,
}

impl Landmarks {
    pub fn new(routing: Arc<Routing>) -> Landmarks {
        Landmarks { routing, wanted: Vec::new(), sources: Vec::new() }
    }

    pub fn set(&mut self, wanted: Vec<Landmark>, track: &mut TrackHandle, clips: &mut Clips) {
        self.sources.retain(|source| wanted.iter().any(|landmark| landmark.sound == source.sound));
        for landmark in &wanted {
            let sound = landmark.sound;
            if let Some(source) = self.sources.iter().find(|source| source.sound == sound) {
                source.place.set(landmark);
                continue;
            }
            let place = Arc::new(Place::default());
            place.set(landmark);
            let placed = Placed::new(clips.music(sound), place.clone(), self.routing.clone());
            let feed = Feed { frames: Box::new(placed), fade: FADE, fade_in: true };
            self.sources.push(Source { sound, place, _fader: track.play(feed).ok() });
        }
        self.wanted = wanted;
    }

    /// Fades them out, and in again from their starts.
    pub fn restart(&mut self, track: &mut TrackHandle, clips: &mut Clips) {
        self.sources.clear();
        let wanted = std::mem::take(&mut self.wanted);
        self.set(wanted, track, clips);
    }
}
