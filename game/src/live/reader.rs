//! The player's screen reader: whether one is known to be speaking, and getting lines to it.

use std::sync::mpsc::Sender;

use cavern_front::words::{self, Captions};
use cavern_play::{Notice, Output, Settings};
use cavern_system::{Reach, ReaderLink, Speech};

use super::event::Event;
use super::handover::{Handover, Request};

pub struct Reader {
    events: Sender<Event>,
    /// Open for as long as the setting is on.
    link: Option<ReaderLink>,
    /// Counts the links, so that a late word from a closed one is ignored.
    link_number: u32,
    is_searching: bool,
    reach: Option<Reach>,
    /// Whether the window or the terminal has a way to announce lines.
    can_announce: bool,
    handover: Handover,
}

impl Reader {
    pub fn new(events: Sender<Event>) -> Reader {
        Reader {
            events,
            link: None,
            link_number: 0,
            is_searching: false,
            reach: None,
            can_announce: false,
            handover: Handover::default(),
        }
    }

    /// Looks for a reader while the setting is on.
    pub fn follow(&mut self, settings: &Settings) {
        if settings.screen_reader == self.link.is_some() {
            return;
        }
        self.link_number += 1;
        (self.is_searching, self.reach) = (settings.screen_reader, None);
        let (events, link) = (self.events.clone(), self.link_number);
        self.link = settings
            .screen_reader
            .then(|| ReaderLink::open(move |reach| _ = events.send(Event::Reader { link, reach })));
    }

    /// Whether a reader may be about to take the lines, or has them.
    pub fn is_expected(&self) -> bool {
        self.is_searching || self.reach.is_some()
    }

    /// With no reader known to be speaking, the recorded voice goes on: silence would strand the player.
    pub fn has_lines(&self) -> bool {
        self.is_direct() || (self.reach.is_some() && self.can_announce)
    }

    pub fn is_direct(&self) -> bool {
        self.reach == Some(Reach::Direct)
    }

    pub fn set_can_announce(&mut self, can_announce: bool) {
        self.can_announce = can_announce;
    }

    /// Returns what the player must be told.
    pub fn set_reach(&mut self, link: u32, reach: Option<Reach>) -> Option<Notice> {
        if link != self.link_number {
            return None;
        }
        self.reach = reach;
        let was_searching = std::mem::take(&mut self.is_searching);
        reach.is_none().then_some(if was_searching { Notice::NoReader } else { Notice::ReaderLost })
    }

    pub fn expect_answer(&mut self) {
        self.handover.expect_answer();
    }

    /// Returns whether the mixer is to have this output.
    pub fn route(&mut self, output: &Output, settings: &Settings) -> bool {
        self.follow(settings);
        self.handover.route(output, self.has_lines())
    }

    /// Sends what has been routed to the reader. Returns what has to be announced to it instead.
    pub fn flush(&mut self, captions: &impl Captions, settings: &Settings) -> Vec<String> {
        let mut announcements = Vec::new();
        for request in self.handover.take() {
            match (request, &self.link) {
                // Also one that has hung, which would go on with its queue when it wakes.
                (Request::Hush, link) => {
                    link.iter().for_each(ReaderLink::hush);
                    announcements.clear();
                }
                (Request::Say(lines), Some(link)) if self.is_direct() => {
                    let text = words::sentence(captions, &lines);
                    link.say(Speech::new(&text, captions.locale().id(), settings.speech_rate));
                }
                (Request::Say(lines), _) => announcements.push(words::sentence(captions, &lines)),
            }
        }
        announcements
    }
}

#[cfg(test)]
mod tests {
    use cavern_play::Locale;
    use cues::Line;

    use super::*;

    struct Ids;

    impl Captions for Ids {
        fn locale(&self) -> Locale {
            Locale::En
        }

        fn caption(&self, line: Line) -> &str {
            line.id()
        }
    }

    #[test]
    fn a_reader_that_takes_no_calls_has_the_lines_only_if_they_can_be_announced() {
        for (can_announce, announced) in [(true, &["intro"][..]), (false, &[])] {
            let (mut reader, settings) =
                (Reader::new(std::sync::mpsc::channel().0), Settings::default());
            reader.set_reach(0, Some(Reach::Announcements));
            reader.set_can_announce(can_announce);
            reader.route(&Output::Utterance(vec![Line::Intro]), &settings);
            let is_recorded = reader.route(&Output::Speak(Line::Intro), &settings);
            assert_eq!(reader.flush(&Ids, &settings), announced);
            assert_ne!(is_recorded, can_announce);
        }
    }
}
