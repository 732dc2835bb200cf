//! The speech queue: one line at a time, timed by the lengths in the banks.

use std::collections::{BTreeMap, VecDeque};

use cues::{Category, Line};

use crate::output::{Output, Timeline};
use crate::time::Millis;

/// The breath between two lines of one utterance.
const LINE_GAP: Millis = 60;
const HISTORY: usize = 20;

/// How long an utterance stays true. Ending one scope ends the narrower ones too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    /// Until the player moves, turns or strikes, or a blow falls.
    Moment,
    Screen,
    Always,
}

/// Lines that are spoken, skipped and dropped together.
#[derive(Clone, Debug)]
pub(crate) struct Utterance {
    /// Each line with its length at the player's speech rate.
    pub lines: VecDeque<(Line, Millis)>,
    pub category: Category,
    pub scope: Scope,
    /// Leaves room for a sound that should be heard first.
    pub not_before: Millis,
    /// What counts as explained once this has begun.
    pub topic: Option<Line>,
    /// False for a repeat, which would otherwise bury the lines it repeats.
    pub remembered: bool,
}

impl Utterance {
    /// With a breath for each line.
    pub fn length(&self) -> Millis {
        self.lines.iter().map(|(_, ms)| ms + LINE_GAP).sum()
    }
}

struct Speaking {
    rest: Utterance,
    /// `None` in the breath between two lines.
    line: Option<Line>,
    until: Millis,
}

#[derive(Default)]
pub(crate) struct Speech {
    speaking: Option<Speaking>,
    queue: VecDeque<Utterance>,
    ducked: bool,
    /// Newest first.
    history: VecDeque<Vec<Line>>,
    caption: Vec<Line>,
    begun_topics: Vec<Line>,
    /// A line that has still to be heard to its end.
    owed: Option<Line>,
    /// When each line was last heard to its end.
    finished: BTreeMap<Line, Millis>,
}

impl Speech {
    /// Returns whether the utterance was taken.
    pub fn offer(&mut self, out: &mut Timeline, utterance: Utterance) -> bool {
        let current = self.speaking.as_ref().map(|speaking| speaking.rest.category);
        let criticals = self.queue.iter().take_while(|u| u.category == Category::Critical).count();
        let (cuts, place) = match utterance.category {
            Category::Critical => (current != Some(Category::Critical), criticals),
            Category::Feedback if current == Some(Category::Critical) => return false,
            Category::Feedback => (true, 0),
            Category::Content => (current == Some(Category::Hint), self.queue.len()),
            Category::Hint if self.is_busy() => return false,
            Category::Hint => (false, 0),
        };
        if cuts {
            self.cut(out);
        }
        self.enqueue(out, place, utterance);
        true
    }

    /// Queues an utterance behind all others, whatever its category.
    pub fn append(&mut self, out: &mut Timeline, utterance: Utterance) {
        self.enqueue(out, self.queue.len(), utterance);
    }

    /// Speaks what the player asked for, now.
    pub fn answer(&mut self, out: &mut Timeline, utterance: Utterance) {
        self.cut(out);
        self.queue.retain(|u| u.category == Category::Critical || u.scope == Scope::Always);
        self.enqueue(out, 0, utterance);
    }

    fn enqueue(&mut self, out: &mut Timeline, place: usize, utterance: Utterance) {
        for (line, _) in &utterance.lines {
            out.push(Output::Prepare(*line));
        }
        self.queue.insert(place, utterance);
        self.advance(out);
    }

    /// Times and prepares afresh every line that has not begun.
    pub fn retime(&mut self, out: &mut Timeline, length_of: impl Fn(Line) -> Millis) {
        let begun = self.speaking.iter_mut().map(|speaking| &mut speaking.rest);
        for (line, length) in begun.chain(&mut self.queue).flat_map(|u| &mut u.lines) {
            *length = length_of(*line);
            out.push(Output::Prepare(*line));
        }
    }

    /// The player skips what is being said.
    pub fn skip(&mut self, out: &mut Timeline) {
        self.cut(out);
        self.advance(out);
    }

    pub fn interrupt(&mut self, out: &mut Timeline) {
        let is_description =
            |u: &Utterance| u.category == Category::Content && u.scope < Scope::Always;
        if self.speaking.as_ref().is_some_and(|speaking| is_description(&speaking.rest)) {
            self.cut(out);
        }
    }

    /// Cuts and drops whatever was true only within `scope`. Critical lines are never dropped.
    pub fn end(&mut self, out: &mut Timeline, scope: Scope) {
        self.keep(out, |u| u.scope > scope || u.category == Category::Critical);
    }

    /// The player skips everything within `scope`.
    pub fn clear(&mut self, out: &mut Timeline, scope: Scope) {
        self.keep(out, |u| u.scope > scope);
    }

    fn keep(&mut self, out: &mut Timeline, stays: impl Fn(&Utterance) -> bool) {
        self.queue.retain(&stays);
        if self.speaking.as_ref().is_some_and(|speaking| !stays(&speaking.rest)) {
            self.cut(out);
        }
    }

    fn cut(&mut self, out: &mut Timeline) {
        if self.speaking.take().is_some_and(|speaking| speaking.line.is_some()) {
            out.push(Output::Hush);
        }
    }

    pub fn advance(&mut self, out: &mut Timeline) {
        let now = out.now();
        if let Some(mut speaking) = self.speaking.take_if(|speaking| speaking.until <= now) {
            match speaking.line.take() {
                Some(line) => {
                    out.push(Output::Spoken(line));
                    self.owed.take_if(|owed| *owed == line);
                    self.finished.insert(line, now);
                    speaking.until = now + LINE_GAP;
                    self.speaking = (!speaking.rest.lines.is_empty()).then_some(speaking);
                }
                None => self.speak_next_line(out, speaking.rest),
            }
        }
        if self.speaking.is_none()
            && let Some(utterance) = self.queue.pop_front_if(|next| next.not_before <= now)
        {
            let lines: Vec<Line> = utterance.lines.iter().map(|(line, _)| *line).collect();
            if utterance.remembered {
                self.history.push_front(lines.clone());
                self.history.truncate(HISTORY);
            }
            out.push(Output::Utterance(lines));
            self.begun_topics.extend(utterance.topic);
            self.caption.clear();
            self.speak_next_line(out, utterance);
        }
    }

    fn speak_next_line(&mut self, out: &mut Timeline, mut rest: Utterance) {
        let Some((line, length)) = rest.lines.pop_front() else { return };
        self.duck(out, true);
        out.push(Output::Speak(line));
        self.caption.push(line);
        self.speaking = Some(Speaking { rest, line: Some(line), until: out.now() + length.max(1) });
    }

    /// Called once a moment is over, so that one line cutting another does not pump the music.
    pub fn release_duck(&mut self, out: &mut Timeline) {
        if self.speaking.is_none() {
            self.duck(out, false);
        }
    }

    fn duck(&mut self, out: &mut Timeline, ducked: bool) {
        if std::mem::replace(&mut self.ducked, ducked) != ducked {
            out.push(Output::Duck(ducked));
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        let next = self.queue.front().map(|next| next.not_before);
        self.speaking.as_ref().map(|speaking| speaking.until).or(next)
    }

    /// When everything said so far will have been spoken.
    pub fn ends_at(&self, now: Millis) -> Millis {
        // Each line is counted with the breath before it, which a first line does not have.
        let start = self.speaking.as_ref().map_or(now, |speaking| {
            speaking.until + speaking.rest.length()
                - if speaking.line.is_some() { 0 } else { LINE_GAP }
        });
        self.queue.iter().fold(start, |at, next| {
            at.max(next.not_before) + next.length().saturating_sub(LINE_GAP)
        })
    }

    /// Whether a line can be heard right now.
    pub fn is_audible(&self) -> bool {
        self.speaking.is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.speaking.is_some() || !self.queue.is_empty()
    }

    pub fn awaits(&self, topic: Line) -> bool {
        self.begun_topics.contains(&topic) || self.queue.iter().any(|u| u.topic == Some(topic))
    }

    pub fn finished_at(&self, line: Line) -> Option<Millis> {
        self.finished.get(&line).copied()
    }

    pub fn owe(&mut self, line: Line) {
        self.owed = Some(line);
    }

    /// The owed line, if it has been cut or dropped.
    pub fn lapsed(&self) -> Option<Line> {
        let utterances = self.speaking.iter().map(|speaking| &speaking.rest).chain(&self.queue);
        let waiting = utterances.flat_map(|u| &u.lines).map(|(line, _)| *line);
        let mut coming = waiting.chain(self.speaking.as_ref().and_then(|speaking| speaking.line));
        self.owed.filter(|owed| coming.all(|line| line != *owed))
    }

    pub fn take_begun_topics(&mut self) -> Vec<Line> {
        std::mem::take(&mut self.begun_topics)
    }

    /// What was said `back` utterances ago.
    pub fn recall(&self, back: usize) -> Option<&[Line]> {
        self.history.get(back).map(Vec::as_slice)
    }

    pub fn caption(&self) -> &[Line] {
        &self.caption
    }
}
