//! The one kira mixer behind the window, the terminal and every recording.

mod clips;
mod feed;
mod master;

use std::collections::VecDeque;
use std::convert::Infallible;
use std::f32::consts::SQRT_2;
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::Duration;

use cavern_play::{Locale, Output, Settings, SoundId, Volumes};
use cues::{Line, Music, Sfx};
use kira::backend::{Backend, Renderer};
use kira::sound::PlaybackState;
use kira::sound::static_sound::StaticSoundHandle;
use kira::track::{MainTrackBuilder, TrackBuilder, TrackHandle};
use kira::{AudioManager, AudioManagerSettings, Decibels, Tween};

pub use clips::Pace;
use clips::{Clips, Delivery};
use feed::{Fader, Feed};
pub use master::DELAY;
use master::{Ears, Master};

use crate::banks::Banks;

pub const SAMPLE_RATE: u32 = 48_000;

const DECIBELS_PER_VOLUME_STEP: f32 = 3.0;
const DUCKED: Decibels = Decibels(-8.0);
const DUCK_FALL: Duration = Duration::from_millis(80);
const DUCK_RISE: Duration = Duration::from_millis(500);
const CROSS_FADE: Duration = Duration::from_millis(700);
/// Long enough not to click, and short enough to sound like a cut.
const CUT: Duration = Duration::from_millis(25);

/// Leaves kira's renderer for a device or a recorder to pull from. kira's own device backend
/// spins, silent, once the sound server has gone.
struct Detached(Option<Renderer>);

impl Backend for Detached {
    type Settings = ();
    type Error = Infallible;

    fn setup((): (), _buffer_size: usize) -> Result<(Self, u32), Infallible> {
        Ok((Detached(None), SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.0 = Some(renderer);
        Ok(())
    }
}

/// A track of loops, of which one plays while the others keep their places.
struct Loops {
    track: TrackHandle,
    started: Vec<(Music, Fader)>,
    current: Option<Music>,
}

impl Loops {
    fn play(&mut self, piece: Music, clips: &Clips) {
        self.current = Some(piece);
        for (other, fader) in &self.started {
            fader.set_paused(*other != piece);
        }
        if !self.started.iter().any(|(other, _)| *other == piece) {
            let feed = Feed { frames: clips.music(piece), fade: CROSS_FADE, fade_in: true };
            self.started.extend(self.track.play(feed).ok().map(|fader| (piece, fader)));
        }
    }

    fn restart(&mut self, clips: &Clips) {
        self.started.clear();
        if let Some(piece) = self.current {
            self.play(piece, clips);
        }
    }
}

pub struct Mixer {
    _manager: AudioManager<Detached>,
    clips: Clips,
    ears: Arc<Ears>,
    delivery: Delivery,
    volumes: Volumes,
    speech: TrackHandle,
    effects: TrackHandle,
    /// The parent of the music and the ambience, which speech ducks.
    bed: TrackHandle,
    music: Loops,
    ambience: Loops,
    lines: VecDeque<Fader>,
    sounding: Vec<(SoundId, StaticSoundHandle)>,
}

impl Mixer {
    /// Makes a mixer, and the renderer that yields its output at [`SAMPLE_RATE`].
    pub fn new(
        banks: Arc<Banks>,
        pace: Pace,
        settings: &Settings,
        locale: Locale,
    ) -> (Mixer, Renderer) {
        let ears = Arc::new(Ears::default());
        let Ok(mut manager) = AudioManager::<Detached>::new(AudioManagerSettings {
            main_track_builder: MainTrackBuilder::new()
                .with_built_effect(Box::new(Master::new(ears.clone()))),
            ..AudioManagerSettings::default()
        });
        let renderer =
            manager.backend_mut().0.take().expect("kira starts its backend when it is made");
        let track = |steps| TrackBuilder::new().volume(volume(steps));
        let room = "a new mixer has room for five tracks";
        let mut bed = manager.add_sub_track(TrackBuilder::new()).expect(room);
        let mut loops = |steps| Loops {
            track: bed.add_sub_track(track(steps)).expect(room),
            started: Vec::new(),
            current: None,
        };
        let mut mixer = Mixer {
            clips: Clips::new(banks, pace),
            ears,
            delivery: Delivery::of(settings, locale),
            volumes: settings.volumes,
            speech: manager.add_sub_track(track(settings.volumes.speech)).expect(room),
            effects: manager.add_sub_track(track(settings.volumes.effects)).expect(room),
            music: loops(settings.volumes.music),
            ambience: loops(settings.volumes.ambience),
            bed,
            lines: VecDeque::new(),
            sounding: Vec::new(),
            _manager: manager,
        };
        mixer.configure(settings, locale);
        (mixer, renderer)
    }

    /// Follows the settings. This costs nothing when they have not changed.
    pub fn configure(&mut self, settings: &Settings, locale: Locale) {
        self.delivery = Delivery::of(settings, locale);
        self.ears.swapped.store(settings.swap_channels, Ordering::Relaxed);
        self.ears.mono.store(settings.mono, Ordering::Relaxed);
        if std::mem::replace(&mut self.volumes, settings.volumes) == settings.volumes {
            return;
        }
        let Volumes { speech, effects, ambience, music } = settings.volumes;
        self.speech.set_volume(volume(speech), over(CUT));
        self.effects.set_volume(volume(effects), over(CUT));
        self.ambience.track.set_volume(volume(ambience), over(CUT));
        self.music.track.set_volume(volume(music), over(CUT));
    }

    pub fn set_banks(&mut self, banks: Arc<Banks>) {
        self.clips = Clips::new(banks, self.clips.pace());
        self.music.restart(&self.clips);
        self.ambience.restart(&self.clips);
    }

    /// Acts on an output now. Those that make no sound are ignored.
    pub fn apply(&mut self, output: &Output) {
        match *output {
            Output::Sfx { id, cue, gain, rate } => self.play_effect(id, cue, gain, rate),
            Output::Fade(faded) => {
                if let Some((_, handle)) = self.sounding.iter_mut().find(|(id, _)| *id == faded) {
                    handle.stop(over(CUT));
                }
            }
            Output::Prepare(line) => self.clips.prepare(line, self.delivery),
            Output::Speak(line) => self.speak(line),
            Output::Hush => self.lines.clear(),
            Output::Music(piece) => self.music.play(piece, &self.clips),
            Output::Ambience(piece) => self.ambience.play(piece, &self.clips),
            Output::Duck(true) => self.bed.set_volume(DUCKED, over(DUCK_FALL)),
            Output::Duck(false) => self.bed.set_volume(Decibels::IDENTITY, over(DUCK_RISE)),
            _ => {}
        }
    }

    fn play_effect(&mut self, id: SoundId, cue: Sfx, mut gain: f32, rate: f32) {
        let effect = self.clips.effect(cue);
        if effect.one_sided && self.ears.mono.load(Ordering::Relaxed) {
            // Averaging the channels would leave it 3 dB under the centred sounds.
            gain *= SQRT_2;
        }
        let decibels = Decibels((20.0 * gain.log10()).max(Decibels::SILENCE.0));
        let sound = effect.sound.volume(decibels).playback_rate(f64::from(rate));
        self.sounding.retain(|(_, handle)| handle.state() != PlaybackState::Stopped);
        // A full track refuses the sound, and one more among a hundred would not be heard.
        self.sounding.extend(self.effects.play(sound).ok().map(|handle| (id, handle)));
    }

    fn speak(&mut self, line: Line) {
        // The line before may have waited for its decoder, so its last moments are left to end.
        if self.lines.len() > 1 {
            self.lines.pop_front();
        }
        let feed = Feed { frames: self.clips.line(line, self.delivery), fade: CUT, fade_in: false };
        self.lines.extend(self.speech.play(feed).ok());
    }
}

fn volume(steps: u8) -> Decibels {
    match steps {
        0 => Decibels::SILENCE,
        _ => Decibels((f32::from(steps) - f32::from(Volumes::FULL)) * DECIBELS_PER_VOLUME_STEP),
    }
}

fn over(duration: Duration) -> Tween {
    Tween { duration, ..Tween::default() }
}
