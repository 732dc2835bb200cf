//! Everything that can be made heard, shaped by the player's preferences.

use cavern_rules::{Mulberry32, Side};
use cues::{Category, Line, Music, Sfx};

use super::durations::Durations;
use super::echo::EchoView;
use super::effects::{Effect, Effects, Group};
use super::speech::{Scope, Speech, Utterance};
use crate::input::reword;
use crate::names::side_of;
use crate::output::{Landmark, Output, Timeline};
use crate::preferences::Preferences;
use crate::time::Millis;

/// With one ear, left is three semitones lower and right three higher.
const MONO_PITCH: f32 = 1.19;
/// A cue that is not made for each side is seven semitones lower from behind.
const BEHIND_PITCH: f32 = 1.5;
/// Repeated steps vary in pitch by up to this many thousandths.
const STEP_WOBBLE: u32 = 30;

/// What is sounding, and what is waiting to.
pub(crate) struct Audio {
    speech: Speech,
    effects: Effects,
    durations: Box<dyn Durations>,
    music: Option<Music>,
    ambience: Option<Music>,
    landmarks: Vec<Landmark>,
    /// Varies the pitch of steps, and never touches the run's own streams of chance.
    wobble: Mulberry32,
}

impl Audio {
    pub fn new(durations: Box<dyn Durations>) -> Audio {
        let (speech, effects, music, ambience, landmarks) = Default::default();
        Audio { speech, effects, durations, music, ambience, landmarks, wobble: Mulberry32::new(0) }
    }

    pub fn set_durations(&mut self, durations: Box<dyn Durations>) {
        self.durations = durations;
    }

    pub fn speech(&self) -> &Speech {
        &self.speech
    }

    pub fn length_of(&self, cue: Sfx) -> Millis {
        self.durations.sfx(cue)
    }

    /// When the last sound of a group will have ended.
    pub fn ends_at(&self, group: Group) -> Millis {
        self.effects.ends_at(group)
    }

    pub fn echo(&self) -> Option<EchoView> {
        self.effects.echo()
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.effects.deadline().into_iter().chain(self.speech.deadline()).min()
    }

    /// Starts whatever is due.
    pub fn advance(&mut self, out: &mut Timeline) {
        self.effects.advance(out);
        self.speech.advance(out);
    }

    /// Ends a moment. Returns the lines whose explanation has begun since the last one.
    pub fn end_moment(&mut self, out: &mut Timeline) -> Vec<Line> {
        self.advance(out);
        self.speech.release_duck(out);
        self.speech.take_begun_topics()
    }

    pub fn sound<'a>(&'a mut self, out: &'a mut Timeline, player: &'a Preferences) -> Sound<'a> {
        Sound { audio: self, out, player }
    }
}

/// Makes things heard now, for one player.
pub(crate) struct Sound<'a> {
    audio: &'a mut Audio,
    out: &'a mut Timeline,
    player: &'a Preferences,
}

impl Sound<'_> {
    pub fn play(&mut self, effect: impl Into<Effect>) {
        let mut effect = effect.into();
        let is_mono = self.player.settings.mono;
        match side_of(effect.cue).or(effect.side.filter(|_| effect.points)) {
            Some(Side::Left) if is_mono => effect.rate /= MONO_PITCH,
            Some(Side::Right) if is_mono => effect.rate *= MONO_PITCH,
            Some(Side::Behind) if effect.points => effect.rate /= BEHIND_PITCH,
            _ => {}
        }
        let length = self.audio.length_of(effect.cue);
        self.audio.effects.plan(self.out, effect, length);
    }

    /// Plays a sound that repeats, a little higher or lower each time.
    pub fn play_varied(&mut self, effect: Effect) {
        let thousandths = self.audio.wobble.between([1000 - STEP_WOBBLE, 1000 + STEP_WOBBLE]);
        self.play(Effect { rate: effect.rate * thousandths as f32 / 1000.0, ..effect });
    }

    /// Drops the sounds of a group that have not begun.
    pub fn cancel(&mut self, group: Group) {
        self.audio.effects.cancel(group);
    }

    /// Drops the sounds of a group that have not begun, and fades those that have.
    pub fn silence(&mut self, group: Group) {
        self.audio.effects.silence(self.out, group);
    }

    /// Takes the last echo out of the view.
    pub fn forget_echo(&mut self) {
        self.audio.effects.forget_echo();
    }

    pub fn music(&mut self, music: Music) {
        if self.audio.music.replace(music) != Some(music) {
            self.out.push(Output::Music(music));
        }
    }

    pub fn ambience(&mut self, ambience: Music) {
        if self.audio.ambience.replace(ambience) != Some(ambience) {
            self.out.push(Output::Ambience(ambience));
        }
    }

    /// Makes these the only landmarks that sound.
    pub fn landmarks(&mut self, landmarks: Vec<Landmark>) {
        if self.audio.landmarks != landmarks {
            self.audio.landmarks.clone_from(&landmarks);
            self.out.push(Output::Landmarks(landmarks));
        }
    }

    pub fn rumble(&mut self, strength: f32, duration: Millis) {
        self.out.push(Output::Rumble { strength, duration });
    }

    /// Offers lines, whose category decides what they cut and whether they are dropped. Returns
    /// whether they will be heard.
    pub fn say(&mut self, lines: &[Line], scope: Scope) -> bool {
        self.offer(self.utterance(lines, scope))
    }

    /// Queues lines of any category behind what is being said, and no sooner than `delay`.
    pub fn tell(&mut self, lines: &[Line], scope: Scope, delay: Millis) {
        if lines.is_empty() {
            return;
        }
        let mut utterance = self.utterance(lines, scope);
        if utterance.category != Category::Critical {
            utterance.category = Category::Content;
        }
        self.offer(Utterance { not_before: self.out.now() + delay, ..utterance });
    }

    /// Queues a line behind all others, even a critical one, which would otherwise go ahead.
    pub fn tell_last(&mut self, line: Line) {
        let utterance = self.utterance(&[line], Scope::Screen);
        self.audio.speech.append(self.out, utterance);
    }

    /// Marks a line that is being said as one that [`Sound::repeat_owed`] brings back if it is cut.
    pub fn owe(&mut self, line: Line) {
        self.audio.speech.owe(line);
    }

    pub fn repeat_owed(&mut self) {
        if let Some(line) = self.audio.speech.lapsed() {
            self.tell_last(line);
        }
    }

    /// Queues a line that a sound already tells, unless speech is terse.
    pub fn remark(&mut self, line: Line, scope: Scope, delay: Millis) {
        if !self.player.settings.terse {
            self.tell(&[line], scope, delay);
        }
    }

    /// Queues lines, of which [`Audio::end_moment`] reports the last once they have begun. Returns
    /// whether they will be heard.
    pub fn explain(&mut self, lines: &[Line], scope: Scope, delay: Millis) -> bool {
        let (not_before, topic) = (self.out.now() + delay, lines.last().copied());
        let category = Category::Content;
        self.offer(Utterance { not_before, topic, category, ..self.utterance(lines, scope) })
    }

    /// Speaks at once what the player asked for.
    pub fn answer(&mut self, lines: &[Line]) {
        let utterance = self.reply(lines);
        self.audio.speech.answer(self.out, utterance);
    }

    /// Answers a hold: the `ok` receipt, and the lines at once.
    pub fn help(&mut self, lines: &[Line]) {
        self.play(Sfx::Ok);
        self.answer(lines);
    }

    /// Says again what was said `back` utterances ago. Returns whether there was one.
    pub fn repeat(&mut self, back: usize) -> bool {
        let Some(lines) = self.audio.speech.recall(back) else { return false };
        let utterance = Utterance { remembered: false, ..self.reply(lines) };
        self.audio.speech.answer(self.out, utterance);
        true
    }

    /// The player skips the utterance that is being spoken.
    pub fn skip(&mut self) {
        self.play(Sfx::Ok);
        self.audio.speech.skip(self.out);
    }

    /// The player moves on, cutting short any description. A correction or a critical line stays.
    pub fn interrupt(&mut self) {
        self.audio.speech.interrupt(self.out);
    }

    /// The player has acted on what was being said, so all of it is over, critical or not.
    pub fn hush(&mut self) {
        self.audio.speech.clear(self.out, Scope::Screen);
    }

    /// Cuts and drops the lines that were true only within `scope`.
    pub fn end(&mut self, scope: Scope) {
        self.audio.speech.end(self.out, scope);
    }

    /// How long `lines` take to say on the device in use.
    pub fn length_of(&self, lines: &[Line]) -> Millis {
        self.reply(lines).length()
    }

    /// Fits what is still to be said to a new language, voice or rate.
    pub fn retime_speech(&mut self) {
        let Audio { speech, durations, .. } = self.audio;
        speech.retime(self.out, |line| spoken_length(durations.as_ref(), self.player, line));
    }

    fn offer(&mut self, utterance: Utterance) -> bool {
        self.audio.speech.offer(self.out, utterance)
    }

    fn reply(&self, lines: &[Line]) -> Utterance {
        Utterance { category: Category::Content, ..self.utterance(lines, Scope::Moment) }
    }

    /// Words `lines` for the device in use. The first line gives the category.
    fn utterance(&self, lines: &[Line], scope: Scope) -> Utterance {
        let Preferences { settings, device, .. } = self.player;
        let worded = lines.iter().flat_map(|line| reword(*line, *device, &settings.keys));
        let length = |line| spoken_length(self.audio.durations.as_ref(), self.player, line);
        Utterance {
            lines: worded.map(|line| (line, length(line))).collect(),
            category: lines.first().map_or(Category::Hint, |line| line.category()),
            scope,
            not_before: 0,
            topic: None,
            remembered: true,
        }
    }
}

fn spoken_length(durations: &dyn Durations, player: &Preferences, line: Line) -> Millis {
    durations.line(player.locale(), player.settings.voice, line) * 100
        / Millis::from(player.settings.speech_rate.max(1))
}
