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
            match (request, self.link.as_ref().filter(|_| self.is_direct())) {
                (Request::Hush, Some(link)) => link.hush(),
                (Request::Hush, None) => announcements.clear(),
                (Request::Say(lines), Some(link)) => {
                    let text = words::sentence(captions, &lines);
                    link.say(Speech::new(&text, captions.locale().id(), settings.speech_rate));
                }
                (Request::Say(lines), None) => {
                    announcements.push(words::sentence(captions, &lines))
                }
            }
        }
        announcements
    }
}
