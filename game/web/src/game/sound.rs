//! The mixer, and the outputs that wait for their sounds to be downloaded.

use std::collections::VecDeque;

use cavern_play::{Locale, Output, Play, Timed, Voice, needs_recorded_voice};
use cavern_sound::{Clip, Diction, Mixer, Renderer};
use cues::Line;

use super::supply::Supply;
use crate::catalog::Narrator;
use crate::orders::{Delivery, Order};

pub struct Sound {
    mixer: Mixer,
    renderer: Renderer,
    supply: Supply,
    diction: Diction,
    /// Whether a screen reader says the lines, in place of the recorded voice.
    is_read_aloud: bool,
    /// The first of these lacks its clip, and the rest keep their order behind it.
    waiting: VecDeque<Timed>,
}

impl Sound {
    pub fn new(play: &Play, mut supply: Supply) -> Sound {
        // The decoder has the banks, and this mixer only ever gets frames.
        let (mut mixer, renderer) = Mixer::new(supply.outline(), play.settings(), play.locale());
        supply.add(mixer.take_jobs());
        let (diction, waiting) = (diction_of(play), VecDeque::new());
        Sound { mixer, renderer, supply, diction, is_read_aloud: false, waiting }
    }

    /// With no reader to take over, the recorded voice goes on: silence would strand the player.
    pub fn configure(&mut self, play: &Play, has_reader: bool) {
        self.mixer.configure(play.settings(), play.locale());
        self.diction = diction_of(play);
        self.is_read_aloud = play.settings().screen_reader && has_reader;
    }

    /// Starts these outputs and the waiting ones, as far as their clips are there. Returns those.
    pub fn start(&mut self, outputs: Vec<Timed>) -> Vec<Timed> {
        self.waiting.extend(outputs);
        let mut started = Vec::new();
        while self.awaited().is_none()
            && let Some(timed) = self.waiting.pop_front()
        {
            self.apply(&timed.output);
            started.push(timed);
        }
        started
    }

    /// Sounds an output ahead of those that wait. Returns false if its own clip is not there.
    pub fn interject(&mut self, output: &Output) -> bool {
        let is_ready = self.clip_of(output).is_none_or(|clip| self.supply.is_ready(clip));
        if is_ready {
            self.apply(output);
        }
        is_ready
    }

    pub fn is_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// The clip that the game cannot go on without.
    fn awaited(&self) -> Option<Clip> {
        let clip = self.clip_of(&self.waiting.front()?.output)?;
        (!self.supply.is_ready(clip)).then_some(clip)
    }

    pub fn awaited_bank(&self) -> Option<usize> {
        self.supply.missing_bank(self.awaited()?)
    }

    /// Another narrator who has the awaited line, in the same language if there is one.
    pub fn understudy(&self) -> Option<Narrator> {
        let Some(Clip::Line(line, wanted)) = self.awaited() else { return None };
        let locales = [wanted.locale].into_iter().chain(Locale::ALL.iter().copied());
        let mut all = locales.flat_map(|locale| Voice::ALL.iter().map(move |v| (locale, *v)));
        all.find(|&(locale, voice)| {
            self.supply.is_ready(Clip::Line(line, Diction::new(locale, voice, wanted.speech_rate)))
        })
    }

    pub fn accept(&mut self, delivery: Delivery) {
        self.supply.accept(delivery);
    }

    pub fn order(&mut self, orders: &mut Vec<Order>) {
        self.supply.order(self.awaited(), orders);
    }

    pub fn render(&mut self, samples: &mut [f32]) {
        self.renderer.render(samples);
    }

    fn apply(&mut self, output: &Output) {
        if !matches!(*output, Output::Prepare(line) | Output::Speak(line) if self.is_read(line)) {
            self.mixer.apply(output).expect("an effect is played only once it has been decoded");
            self.supply.add(self.mixer.take_jobs());
        }
    }

    fn is_read(&self, line: Line) -> bool {
        self.is_read_aloud && !needs_recorded_voice(line)
    }

    /// Music, an ambience and a landmark are not waited for: each fades in when it has come.
    fn clip_of(&self, output: &Output) -> Option<Clip> {
        match *output {
            Output::Sfx { cue, .. } | Output::SfxFrom { cue, .. } => Some(Clip::Effect(cue)),
            Output::Speak(line) if !self.is_read(line) => Some(Clip::Line(line, self.diction)),
            _ => None,
        }
    }
}

fn diction_of(play: &Play) -> Diction {
    Diction::new(play.locale(), play.settings().voice, play.settings().speech_rate)
}
