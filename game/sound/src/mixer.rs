//! The kira mixer behind the window, the terminal and every recording.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use cavern_play::{Locale, Output, Settings, Volumes};
use cues::Line;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels};

use crate::banks::Banks;
use crate::clip::{Clip, Diction};
use crate::clips::Clips;
use crate::effects::{Effects, Request};
use crate::fault::Fault;
use crate::feed::{Fader, Feed};
use crate::job::Job;
use crate::landmarks::Landmarks;
use crate::loops::Loops;
use crate::master::Master;
use crate::renderer::{NoDevice, Renderer};
use crate::routing::Routing;
use crate::tweens::{CUT, over};

const DECIBELS_PER_VOLUME_STEP: f32 = 3.0;
const DUCKED: Decibels = Decibels(-8.0);
const DUCK_FALL: Duration = Duration::from_millis(80);
const DUCK_RISE: Duration = Duration::from_millis(500);

/// Turns the game's outputs into sounds, which its [`Renderer`] mixes.
#[non_exhaustive]
pub struct Mixer {
    _manager: AudioManager<NoDevice>,
    clips: Clips,
    routing: Arc<Routing>,
    diction: Diction,
    volumes: Volumes,
    speech: TrackHandle,
    effects: Effects,
    /// The parent of the music and the ambience, which speech ducks.
    bed: TrackHandle,
    music: Loops,
    ambience: Loops,
    /// They play on the ambience's track.
    landmarks: Landmarks,
    lines: VecDeque<Fader>,
}

impl Mixer {
    /// Makes a mixer, and the renderer that yields its samples.
    pub fn new(banks: Arc<Banks>, settings: &Settings, locale: Locale) -> (Mixer, Renderer) {
        let routing = Arc::new(Routing::default());
        let Ok(mut manager) = AudioManager::<NoDevice>::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new()
                .with_built_effect(Box::new(Master::new(routing.clone()))),
            ..AudioManagerSettings::default()
        });
        let renderer = manager.backend_mut().take_renderer();
        let track = |steps| TrackBuilder::new().volume(volume(steps));
        let room = "a new mixer has room for five tracks";
        let mut bed = manager.add_sub_track(TrackBuilder::new()).expect(room);
        let mut loops = |steps| Loops::new(bed.add_sub_track(track(steps)).expect(room));
        let mut mixer = Mixer {
            clips: Clips::new(banks),
            landmarks: Landmarks::new(routing.clone()),
            routing,
            diction: Diction::new(locale, settings.voice, settings.speech_rate),
            volumes: settings.volumes,
            speech: manager.add_sub_track(track(settings.volumes.speech)).expect(room),
            effects: Effects::new(
                manager.add_sub_track(track(settings.volumes.effects)).expect(room),
            ),
            music: loops(settings.volumes.music),
            ambience: loops(settings.volumes.ambience),
            bed,
            lines: VecDeque::new(),
            _manager: manager,
        };
        mixer.configure(settings, locale);
        (mixer, renderer)
    }

    /// Follows the settings. This costs nothing when they have not changed.
    pub fn configure(&mut self, settings: &Settings, locale: Locale) {
        self.diction = Diction::new(locale, settings.voice, settings.speech_rate);
        self.routing.follow(settings);
        if std::mem::replace(&mut self.volumes, settings.volumes) == settings.volumes {
            return;
        }
        let Volumes { speech, effects, ambience, music } = settings.volumes;
        self.speech.set_volume(volume(speech), over(CUT));
        self.effects.track.set_volume(volume(effects), over(CUT));
        self.ambience.track.set_volume(volume(ambience), over(CUT));
        self.music.track.set_volume(volume(music), over(CUT));
    }

    /// Plays from other banks. The loops start again, and what else is sounding goes on.
    pub fn set_banks(&mut self, banks: Arc<Banks>) {
        self.clips.set_banks(banks);
        self.music.restart(&mut self.clips);
        self.ambience.restart(&mut self.clips);
        self.landmarks.restart(&mut self.ambience.track, &mut self.clips);
    }

    /// The decoding that has been asked for since the last call. Call it after [`Mixer::new`],
    /// [`Mixer::set_banks`] and [`Mixer::apply`].
    #[must_use = "no line or music is heard until its job has run"]
    pub fn take_jobs(&mut self) -> Vec<Job> {
        self.clips.take_jobs()
    }

    /// Acts on an output now. Those that make no sound are ignored.
    ///
    /// # Errors
    /// For a damaged effect whose job has not told of it, once.
    pub fn apply(&mut self, output: &Output) -> Result<(), Fault> {
        match *output {
            Output::Sfx { .. } | Output::SfxFrom { .. } => self.play_effect(output, None)?,
            Output::Fade(id) => self.effects.fade(id),
            Output::Space(size) => self.effects.room.set_size(size),
            Output::Landmarks(ref heard) => {
                self.landmarks.set(heard.clone(), &mut self.ambience.track, &mut self.clips);
            }
            Output::Prepare(line) => _ = self.clips.prepare(Clip::Line(line, self.diction)),
            Output::Speak(line) => self.speak(line),
            Output::Hush => self.lines.clear(),
            Output::Music(piece) => self.music.play(piece, &mut self.clips),
            Output::Ambience(piece) => self.ambience.play(piece, &mut self.clips),
            Output::Duck(true) => self.bed.set_volume(DUCKED, over(DUCK_FALL)),
            Output::Duck(false) => self.bed.set_volume(Decibels::IDENTITY, over(DUCK_RISE)),
            _ => {}
        }
        Ok(())
    }

    /// As [`Mixer::apply`], but an effect plays this variation and not one of the mixer's choice.
    /// They count from 0, and go round after [`Banks::variations`].
    ///
    /// # Errors
    /// As for [`Mixer::apply`].
    pub fn apply_variation(&mut self, output: &Output, variation: usize) -> Result<(), Fault> {
        match output {
            Output::Sfx { .. } | Output::SfxFrom { .. } => {
                self.play_effect(output, Some(variation))
            }
            _ => self.apply(output),
        }
    }

    fn play_effect(&mut self, output: &Output, variation: Option<usize>) -> Result<(), Fault> {
        let Some(request) = Request::of(output) else { return Ok(()) };
        self.effects.play(&request, variation, self.routing.hearing(), &self.clips)
    }

    fn speak(&mut self, line: Line) {
        // The line before may have waited for its decoder, so its last moments are left to end.
        if self.lines.len() > 1 {
            self.lines.pop_front();
        }
        let frames = self.clips.line(Clip::Line(line, self.diction));
        let feed = Feed { frames, fade: CUT, fade_in: false };
        self.lines.extend(self.speech.play(feed).ok());
    }
}

fn volume(steps: u8) -> Decibels {
    match steps {
        0 => Decibels::SILENCE,
        _ => Decibels((f32::from(steps) - f32::from(Volumes::FULL)) * DECIBELS_PER_VOLUME_STEP),
    }
}
