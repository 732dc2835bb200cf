//! Teaches the listener the sounds, by playing each one alone.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use cavern_play::{Millis, Output, Settings, Side, SoundId, Timed};
use cavern_sound::Banks;
use cues::{Line, Sfx};
use rayon::prelude::*;

use crate::ear::{Cochlea, Cue, Lesson};
use crate::mix::Mix;

/// Pitches are learned in steps of this ratio, which is under half a semitone.
const PITCH_STEP: f32 = 1.025;
/// Steps are learned in rooms of these sizes, with this much of their ring.
const SPACES: [f32; 3] = [0.0, 0.5, 1.0];
const RING: Millis = 300;
/// The time that a sound takes to leave the ear.
const REST: Millis = 40;

/// One way in which an effect is played.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Manner {
    cue: Sfx,
    pitch_steps: i8,
    side: Option<Side>,
}

/// What a player comes to expect from earlier runs: at which pitches and from how far each effect
/// is heard. It holds nothing of their order or their times.
#[derive(Default)]
pub struct Experience {
    manners: BTreeSet<Manner>,
    /// The least and the most.
    gains: BTreeMap<Sfx, (f32, f32)>,
}

impl Experience {
    pub fn note(&mut self, timed: &Timed) {
        let (cue, gain, rate, side) = match timed.output {
            Output::Sfx { cue, gain, rate, .. } => (cue, gain, rate, None),
            Output::SfxFrom { cue, gain, rate, side, .. } => (cue, gain, rate, Some(side)),
            _ => return,
        };
        let pitch_steps = rate.log(PITCH_STEP).round() as i8;
        self.manners.insert(Manner { cue, pitch_steps, side });
        let (least, most) = self.gains.entry(cue).or_insert((gain, gain));
        (*least, *most) = (least.min(gain), most.max(gain));
    }

    /// The sides of one family are heard from the same distances.
    fn gains(&self, cue: Sfx) -> (f32, f32) {
        let is_kin =
            |other: Sfx| other == cue || cue.family().is_some_and(|it| other.family() == Some(it));
        let kin = self.gains.iter().filter(|(other, _)| is_kin(**other)).map(|(_, gains)| *gains);
        kin.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((1.0, 1.0))
    }

    /// Every effect, in each way that it has been met, or else as it is.
    pub fn effects(&self, banks: &Arc<Banks>, settings: &Settings) -> Vec<Lesson> {
        let unmet = Sfx::ALL.iter().filter(|cue| !self.gains.contains_key(cue));
        let unmet = unmet.map(|cue| Manner { cue: *cue, pitch_steps: 0, side: None });
        let manners: Vec<Manner> = self.manners.iter().copied().chain(unmet).collect();
        manners.into_par_iter().flat_map_iter(|it| self.learn(it, banks, settings)).collect()
    }

    /// A lesson for each variation, and for a step one in each room.
    fn learn(&self, manner: Manner, banks: &Arc<Banks>, settings: &Settings) -> Vec<Lesson> {
        let Manner { cue, pitch_steps, side } = manner;
        let (id, rate) = (SoundId(0), PITCH_STEP.powi(pitch_steps.into()));
        let (least, gain) = self.gains(cue);
        let output = match side {
            Some(side) => Output::SfxFrom { id, cue, gain, rate, side },
            None => Output::Sfx { id, cue, gain, rate },
        };
        let (spaces, ring) = cue.rings().map_or((&SPACES[..1], 0), |_| (&SPACES[..], RING));
        let length = (banks.durations().sfx(cue) as f32 / rate) as Millis + ring;
        let lesson = |(variation, space): (usize, f32)| {
            let mut mix = Mix::new(banks, settings);
            mix.apply(&Output::Space(space));
            mix.play_variation(&output, variation);
            listen(&mut mix, Cue::Effect(cue), length, least / gain)
        };
        let ways =
            (0..banks.variations(cue)).flat_map(|it| spaces.iter().map(move |space| (it, *space)));
        ways.map(lesson).collect()
    }
}

/// Every line of the narrator that the settings choose, whether or not a run can bring it.
pub fn lines(banks: &Arc<Banks>, settings: &Settings) -> Vec<Lesson> {
    let learn = |mix: &mut Mix, line: &Line| {
        mix.apply(&Output::Speak(*line));
        let length =
            banks.durations().line(settings.locale.unwrap_or_default(), settings.voice, *line);
        listen(mix, Cue::Line(*line), length, 1.0)
    };
    Line::ALL.par_iter().map_init(|| Mix::new(banks, settings), learn).collect()
}

fn listen(mix: &mut Mix, cue: Cue, length: Millis, faintest: f32) -> Lesson {
    let mut cochlea = Cochlea::default();
    let spectra = (0..length + REST).filter_map(|_| cochlea.hear(&mix.next_block())).collect();
    Lesson { cue, spectra, faintest }
}
