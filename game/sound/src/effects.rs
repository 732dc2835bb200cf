//! Plays effects: which variation, from which side, and whether it rings in the room.

use std::f32::consts::SQRT_2;

use cavern_play::{Output, Side, SoundId, side_of};
use cues::Sfx;
use kira::Decibels;
use kira::sound::PlaybackState;
use kira::sound::static_sound::{StaticSoundData, StaticSoundHandle, StaticSoundSettings};
use kira::track::TrackHandle;

use crate::binaural::Binaural;
use crate::clips::Clips;
use crate::fault::Fault;
use crate::format::SAMPLE_RATE;
use crate::room::Room;
use crate::routing::Hearing;
use crate::sides::{bearing_of, heard_from};
use crate::tweens::{CUT, over};
use crate::variations::Variations;

/// An output that starts an effect.
pub struct Request {
    id: SoundId,
    cue: Sfx,
    gain: f32,
    rate: f32,
    /// The side that the mixer has to give it.
    from: Option<Side>,
}

impl Request {
    pub fn of(output: &Output) -> Option<Request> {
        match *output {
            Output::Sfx { id, cue, gain, rate } => {
                Some(Request { id, cue, gain, rate, from: None })
            }
            Output::SfxFrom { id, cue, gain, rate, side } => {
                Some(Request { id, cue, gain, rate, from: Some(side) })
            }
            _ => None,
        }
    }

    /// The headphone check has none, since it tells the player which channel is which.
    fn bearing(&self) -> Option<f32> {
        let is_check = matches!(self.cue, Sfx::HeadphoneL | Sfx::HeadphoneR);
        self.from.or(side_of(self.cue)).filter(|_| !is_check).map(bearing_of)
    }
}

pub struct Effects {
    pub track: TrackHandle,
    pub room: Room,
    variations: Variations,
    sounding: Vec<(SoundId, StaticSoundHandle)>,
}

impl Effects {
    pub fn new(mut track: TrackHandle) -> Effects {
        let room = Room::within(&mut track);
        Effects { track, room, variations: Variations::default(), sounding: Vec::new() }
    }

    /// With no `variation` it chooses one.
    pub fn play(
        &mut self,
        request: &Request,
        variation: Option<usize>,
        hearing: Hearing,
        clips: &Clips,
    ) -> Result<(), Fault> {
        let Request { id, cue, mut gain, rate, from } = *request;
        let count = clips.variations(cue);
        let variation = variation.unwrap_or_else(|| self.variations.choose(cue, count)) % count;
        self.variations.note(cue, variation);
        let effect = clips.effect(cue, variation)?;
        let (frames, is_one_sided) = match from {
            Some(side) => (heard_from(side, effect), matches!(side, Side::Left | Side::Right)),
            None => (effect.frames(), effect.is_one_sided()),
        };
        let bearing = request.bearing().filter(|_| hearing == Hearing::Binaural);
        if is_one_sided && (hearing == Hearing::OneEar || bearing.is_some()) {
            // Averaging the channels would leave it 3 dB under the centred sounds.
            gain *= SQRT_2;
        }
        let decibels = Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0));
        let settings = StaticSoundSettings::new().volume(decibels).playback_rate(f64::from(rate));
        let sound = StaticSoundData { sample_rate: SAMPLE_RATE, frames, settings, slice: None };
        let track = if cue.rings().is_some() {
            self.room.ring()
        } else {
            self.room.give_way();
            &mut self.track
        };
        self.sounding.retain(|(_, handle)| handle.state() != PlaybackState::Stopped);
        // A full track refuses the sound, and one more among a hundred would not be heard.
        self.sounding.extend(track.play(Binaural(sound, bearing)).ok().map(|handle| (id, handle)));
        Ok(())
    }

    pub fn fade(&mut self, faded: SoundId) {
        if let Some((_, handle)) = self.sounding.iter_mut().find(|(id, _)| *id == faded) {
            handle.stop(over(CUT));
        }
    }
}
