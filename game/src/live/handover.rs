//! Decides which lines a screen reader says in place of the recorded voice, and when it is cut.
//!
//! The game times speech by its recordings, and a reader keeps a pace of its own. So a reader gets
//! each utterance whole, and is cut whenever what it may still be saying is no longer wanted.

use cavern_play::{Output, needs_recorded_voice};
use cues::Line;

#[derive(Debug, PartialEq)]
pub enum Request {
    Say(Vec<Line>),
    Hush,
}

#[derive(Default)]
pub struct Handover {
    requests: Vec<Request>,
    /// How many lines of the reader's utterance the game has still to begin.
    unbegun: usize,
    /// Whether the reader has been given words since it was last cut.
    may_be_speaking: bool,
    /// Whether the game, by its recordings' lengths, takes a line to be under way.
    is_timing: bool,
    is_answering: bool,
}

impl Handover {
    /// The outputs up to the next [`Handover::take`] answer the player, and must not wait for a
    /// reader that has fallen behind.
    pub fn expect_answer(&mut self) {
        self.is_answering = true;
    }

    /// Returns whether the mixer is to have this output.
    pub fn route(&mut self, output: &Output, has_reader: bool) -> bool {
        match output {
            Output::Utterance(lines) => {
                let is_read = has_reader && !lines.iter().copied().any(needs_recorded_voice);
                if self.unbegun > 0 || self.is_answering || !is_read {
                    self.hush();
                }
                if is_read {
                    (self.unbegun, self.may_be_speaking) = (lines.len(), true);
                    self.requests.push(Request::Say(lines.clone()));
                }
            }
            Output::Prepare(line) => return !has_reader || needs_recorded_voice(*line),
            Output::Speak(_) if self.unbegun > 0 => {
                self.unbegun -= 1;
                return !has_reader;
            }
            Output::Hush => self.hush(),
            Output::Duck(is_timing) => {
                self.is_timing = *is_timing;
                // An utterance that is dropped between two of its lines ends with no `Hush`.
                if !is_timing && self.unbegun > 0 {
                    self.hush();
                }
            }
            _ => {}
        }
        true
    }

    pub fn take(&mut self) -> Vec<Request> {
        // A reader that has fallen behind must not talk over an answer that is only a sound.
        if std::mem::take(&mut self.is_answering) && !self.is_timing {
            self.hush();
        }
        std::mem::take(&mut self.requests)
    }

    fn hush(&mut self) {
        self.unbegun = 0;
        if std::mem::take(&mut self.may_be_speaking) {
            self.requests.push(Request::Hush);
        }
    }
}

#[cfg(test)]
mod tests {
    use cavern_play::{Device, FixedDurations, Input, Key, Millis, Play, Setup};

    use super::Request::{Hush, Say};
    use super::*;

    /// A game at Title, with a reader that is there whenever the setting is on.
    struct Listener {
        play: Play,
        handover: Handover,
        now: Millis,
    }

    impl Listener {
        fn new() -> Listener {
            let mut setup = Setup { device: Device::Keyboard, ..Setup::default() };
            setup.settings.screen_reader = true;
            let play = Play::new(setup, Box::new(FixedDurations));
            Listener { play, handover: Handover::default(), now: 0 }
        }

        /// What the reader is asked, and the lines that the recorded voice says.
        fn wait(&mut self, millis: Millis) -> (Vec<Request>, Vec<Line>) {
            self.now += millis;
            self.play.advance(self.now);
            let (has_reader, mut recorded) = (self.play.settings().screen_reader, Vec::new());
            for timed in self.play.drain() {
                if let (true, Output::Speak(line)) =
                    (self.handover.route(&timed.output, has_reader), &timed.output)
                {
                    recorded.push(*line);
                }
            }
            (self.handover.take(), recorded)
        }

        fn press(&mut self, key: Key) -> (Vec<Request>, Vec<Line>) {
            self.handover.expect_answer();
            self.play.input(self.now, Input::Key { position: Some(key), label: None });
            self.wait(0)
        }
    }

    #[test]
    fn a_reader_gets_each_utterance_whole_and_in_turn() {
        let prompt = vec![Line::CtlStart, Line::PressSpace, Line::CtlMenu, Line::PressEscape];
        let requests = vec![Say(vec![Line::Intro]), Say(prompt)];
        assert_eq!(Listener::new().wait(9000), (requests, vec![]));
    }

    #[test]
    fn an_answer_cuts_a_reader_that_may_have_fallen_behind() {
        let mut listener = Listener::new();
        listener.wait(60_000);
        let requests = vec![Hush, Say(vec![Line::MenuOpen, Line::MenuBack])];
        assert_eq!(listener.press(Key::Escape), (requests, vec![]));
    }

    #[test]
    fn an_answer_with_no_words_cuts_a_reader_once_the_line_s_time_is_up() {
        let mut handover = Handover::default();
        let line = Line::Intro;
        for output in [Output::Utterance(vec![line]), Output::Duck(true), Output::Speak(line)] {
            handover.route(&output, true);
        }
        handover.expect_answer();
        assert_eq!(handover.take(), [Say(vec![line])]);
        handover.route(&Output::Duck(false), true);
        assert_eq!(handover.take(), []);
        handover.expect_answer();
        assert_eq!(handover.take(), [Hush]);
    }

    #[test]
    fn an_utterance_that_is_dropped_between_two_lines_is_cut() {
        let mut handover = Handover::default();
        let lines = vec![Line::CtlStart, Line::PressSpace];
        for output in
            [Output::Utterance(lines.clone()), Output::Speak(lines[0]), Output::Duck(false)]
        {
            handover.route(&output, true);
        }
        assert_eq!(handover.take(), [Say(lines), Hush]);
    }

    #[test]
    fn a_switch_is_said_once_and_the_way_back_is_in_the_recorded_voice() {
        let mut listener = Listener::new();
        listener.press(Key::Escape);
        let menu = listener.play.view().menu.unwrap();
        let speech = menu.items.iter().position(|item| item[0] == Line::SetSpeech).unwrap();
        listener.play.accept(0, speech);
        listener.press(Key::Left);
        listener.press(Key::Left);
        listener.wait(60_000);
        assert_eq!(listener.press(Key::Space), (vec![Hush, Say(vec![Line::ValOn])], vec![]));

        listener.press(Key::Right);
        listener.wait(60_000);
        assert_eq!(listener.press(Key::Space), (vec![Hush], vec![Line::ValOff]));
        listener.wait(60_000);
        assert_eq!(listener.press(Key::Space), (vec![], vec![Line::ValOn]));
        assert_eq!(listener.wait(60_000), (vec![], vec![Line::SetupReader]));
    }
}
