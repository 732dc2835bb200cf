//! What makes a floor sound like itself. None of it is stored: it all follows from the run.

use cavern_rules::{Content, Event, Monster, Run};

use super::landmarks::Landmarks;
use super::voices::Voices;
use crate::output::Landmark;

pub(super) struct Place {
    landmarks: Landmarks,
    /// As they are heard from where the player stands.
    pub in_earshot: Vec<Landmark>,
    pub voices: Voices,
}

impl Place {
    /// A staged cave has no landmarks, nor has a saved floor that its seed does not give.
    pub fn of(run: &Run, content: &Content) -> Place {
        let monsters = &run.cave.monsters;
        let made = (!run.cave.rooms().is_empty()).then(|| run.floor_as_made(content));
        let has_losses = made.as_ref().is_some_and(|made| made.monsters.len() > monsters.len());
        let voices = has_losses.then(|| Voices::recalled(run, content)).flatten();
        let landmarks = made.map(|made| Landmarks::of(&made.map, run.origin.seed, run.floor));
        let landmarks = landmarks.unwrap_or_default();
        Place {
            in_earshot: landmarks.heard(run),
            landmarks,
            voices: voices.unwrap_or_else(|| Voices::new(monsters)),
        }
    }

    /// Follows one command, which found the monsters as in `before`.
    pub fn follow(&mut self, before: &[Monster], run: &Run, content: &Content, events: &[Event]) {
        if events.contains(&Event::Descended) {
            *self = Place::of(run, content);
        } else {
            self.voices.follow(before, run, events);
            self.in_earshot = self.landmarks.heard(run);
        }
    }
}
