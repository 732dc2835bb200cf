//! Everything that a screen can make heard, shaped by the player's settings.

use cavern_rules::{Mulberry32, Side};
use cues::{Category, Line, Music, Sfx};

use super::{Effect, Effects, Outbox, Scope, Speech, Strand, Utterance};
use crate::{Device, Durations, Locale, Millis, Output, Settings, side_of, wording};

/// With one ear, left is three semitones lower and right three higher.
const MONO_PITCH: f32 = 1.19;
/// Repeated steps vary in pitch by up to this many thousandths.
const STEP_WOBBLE: u32 = 30;

pub(crate) struct Audio {
    pub out: Outbox,
    pub speech: Speech,
    pub effects: Effects,
    pub durations: Box<dyn Durations>,
    pub settings: Settings,
    pub system_locale: Locale,
    pub device: Device,
    music: Option<Music>,
    /// Never touches the game's own streams.
    cosmetic: Mulberry32,
}

impl Audio {
    pub fn new(
        durations: Box<dyn Durations>,
        settings: Settings,
        system_locale: Locale,
        device: Device,
    ) -> Audio {
        Audio {
            out: Outbox::default(),
            speech: Speech::default(),
            effects: Effects::default(),
            durations,
            settings,
            system_locale,
            device,
            music: None,
            cosmetic: Mulberry32::new(0),
        }
    }

    pub fn now(&self) -> Millis {
        self.out.now()
    }

    pub fn locale(&self) -> Locale {
        self.settings.locale.unwrap_or(self.system_locale)
    }

    pub fn play(&mut self, effect: impl Into<Effect>) {
        let mut effect = effect.into();
        match side_of(effect.cue).filter(|_| self.settings.mono) {
            Some(Side::Left) => effect.rate /= MONO_PITCH,
            Some(Side::Right) => effect.rate *= MONO_PITCH,
            _ => {}
        }
        self.effects.plan(&mut self.out, effect, self.durations.sfx(effect.cue));
    }

    pub fn play_step(&mut self, effect: Effect) {
        let thousandths = self.cosmetic.between([1000 - STEP_WOBBLE, 1000 + STEP_WOBBLE]);
        self.play(Effect { rate: thousandths as f32 / 1000.0, ..effect });
    }

    pub fn silence(&mut self, strand: Strand) {
        self.effects.silence(&mut self.out, strand);
    }

    pub fn music(&mut self, music: Music) {
        if self.music.replace(music) != Some(music) {
            self.out.push(Output::Music(music));
        }
    }

    pub fn rumble(&mut self, strength: f32, duration: Millis) {
        self.out.push(Output::Rumble { strength, duration });
    }

    /// Words `lines` for the device in use. The first line gives the category.
    pub fn utterance(&self, lines: &[Line], scope: Scope) -> Utterance {
        let (settings, locale) = (&self.settings, self.locale());
        let worded =
            lines.iter().flat_map(|line| wording::reword(*line, self.device, &settings.keys));
        let length = |line| {
            self.durations.line(locale, settings.voice, line) * 100
                / Millis::from(settings.speech_rate.max(1))
        };
        Utterance {
            lines: worded.map(|line| (line, length(line))).collect(),
            category: lines.first().map_or(Category::Hint, |line| line.category()),
            scope,
            not_before: 0,
            topic: None,
            remembered: true,
        }
    }

    pub fn offer(&mut self, utterance: Utterance) -> bool {
        self.speech.offer(&mut self.out, utterance)
    }

    /// Returns whether the lines will be heard.
    pub fn say(&mut self, lines: &[Line], scope: Scope) -> bool {
        self.offer(self.utterance(lines, scope))
    }

    /// Queues lines of any category behind what is being said, and no sooner than `delay`.
    pub fn tell(&mut self, lines: &[Line], scope: Scope, delay: Millis) {
        let mut utterance = self.utterance(lines, scope);
        if utterance.category != Category::Critical {
            utterance.category = Category::Content;
        }
        self.offer(Utterance { not_before: self.now() + delay, ..utterance });
    }

    pub fn tell_last(&mut self, line: Line) {
        let utterance = self.utterance(&[line], Scope::Screen);
        self.speech.append(&mut self.out, utterance);
    }

    /// A line that a sound already tells, which terse speech leaves out.
    pub fn remark(&mut self, line: Line, scope: Scope, delay: Millis) {
        if !self.settings.terse {
            self.tell(&[line], scope, delay);
        }
    }

    /// Speaks at once what the player asked for.
    pub fn answer(&mut self, lines: &[Line]) {
        let utterance = self.reply(lines);
        self.speech.answer(&mut self.out, utterance);
    }

    /// Says again what was said `back` utterances ago. Returns whether there was one.
    pub fn repeat(&mut self, back: usize) -> bool {
        let Some(lines) = self.speech.recall(back) else { return false };
        let utterance = Utterance { remembered: false, ..self.reply(lines) };
        self.speech.answer(&mut self.out, utterance);
        true
    }

    fn reply(&self, lines: &[Line]) -> Utterance {
        Utterance { category: Category::Content, ..self.utterance(lines, Scope::Moment) }
    }

    pub fn skip(&mut self) {
        self.play(Sfx::Ok);
        self.speech.skip(&mut self.out);
    }

    /// The player moves on, cutting short any description. A correction or a critical line stays.
    pub fn interrupt(&mut self) {
        self.speech.interrupt(&mut self.out);
    }

    /// The player has acted on what was being said, so all of it is over, critical or not.
    pub fn hush(&mut self) {
        self.speech.clear(&mut self.out, Scope::Screen);
    }

    pub fn end(&mut self, scope: Scope) {
        self.speech.end(&mut self.out, scope);
    }

    /// When all that has been said so far is over.
    pub fn quiet_at(&self) -> Millis {
        self.speech.ends_at(self.now())
    }

    pub fn number(&self, number: impl TryInto<u32>) -> Vec<Line> {
        wording::number(number.try_into().unwrap_or(0), self.locale())
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.effects.deadline().into_iter().chain(self.speech.deadline()).min()
    }

    /// Starts whatever is due.
    pub fn advance(&mut self) {
        self.effects.advance(&mut self.out);
        self.speech.advance(&mut self.out);
    }
}
