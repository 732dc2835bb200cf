//! The loop of the game's thread: wait for an event or a deadline, act, and show the result.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use cavern_play::{Input, Millis, Notice, Output, Pointer};
use cavern_sound::KeepAwake;

use super::background::{self, Writer};
use super::decoding::Decoders;
use super::device::Speaker;
use super::event::Event;
use super::gamepad;
use super::host::LiveHost;
use super::reader::Reader;
use super::snapshot::Snapshot;
use crate::driver::Driver;
use crate::performer::Performer;
use crate::startup::Startup;

/// How long the opening words wait for a device that is slow to open.
const DEVICE_PATIENCE: Duration = Duration::from_secs(3);
const READER_PATIENCE: Duration = Duration::from_secs(2);
/// A screen reader cuts its speech when it sees a window take the focus, which takes it a moment.
const READER_SETTLING: Millis = 400;

pub struct Live {
    driver: Driver,
    host: LiveHost,
    performer: Performer,
    speaker: Speaker,
    sender: Sender<Event>,
    events: Receiver<Event>,
    audible: bool,
    focused: bool,
    /// When to tell a screen reader's user, who is back at the window, where they are.
    welcome_back: Option<Millis>,
}

impl Live {
    pub fn new(Startup { mut driver, store, bank_folder }: Startup, performer: Performer) -> Live {
        let (sender, events) = mpsc::channel();
        let (renderer, jobs) = driver.start_mixer();
        let decoders = Decoders::start();
        decoders.run(jobs);
        let speaker = Speaker::open(renderer, sender.clone());
        if let Some(folder) = bank_folder {
            background::watch_banks(folder, sender.clone());
        }
        #[cfg(unix)]
        background::quit_on_signals(sender.clone());
        let host = LiveHost {
            decoders,
            writer: Writer::start(store, sender.clone()),
            rumble: gamepad::listen(sender.clone()),
            reader: Reader::new(sender.clone()),
        };
        let (audible, focused, welcome_back) = (true, true, None);
        Live { driver, host, performer, speaker, sender, events, audible, focused, welcome_back }
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Plays until the player or the game quits. The last save is on disk when this returns.
    pub fn run(mut self, mut show: impl FnMut(Snapshot)) {
        if self.speaker.wait_for_first_try(DEVICE_PATIENCE) {
            thread::sleep(Duration::from_millis(KeepAwake::lead_in(self.driver.play.settings())));
        } else {
            self.audible = false;
            self.driver.play.notify(0, Notice::NoAudio);
        }
        let mut event = self.wait_for_reader();
        let started = Instant::now();
        loop {
            let now = started.elapsed().as_millis() as Millis;
            self.driver.play.advance(now);
            if self.welcome_back.take_if(|at| *at <= now).is_some() {
                self.driver.play.notify(now, Notice::FocusBack);
            }
            let mut outputs = self.deliver(now);
            let mut quit = matches!(event, Some(Event::Quit));
            if let Some(event) =
                event.or_else(|| self.performer.act(now).map(|g| Event::Input(Input::Gesture(g))))
            {
                self.handle(now, event);
                outputs.extend(self.deliver(now));
            }
            quit |= outputs.contains(&Output::Quit) || self.performer.is_done(now);
            show(self.snapshot(outputs));
            if quit {
                return self.driver.finish(&mut self.host);
            }
            event = self.next_event(started);
        }
    }

    /// Gives a screen reader that is to say the opening words time to be found, and to see the
    /// window. Returns the input or the wish to quit that cut the wait short.
    fn wait_for_reader(&mut self) -> Option<Event> {
        self.host.reader.follow(self.driver.play.settings());
        let (mut until, mut is_shown) = (Instant::now() + READER_PATIENCE, false);
        while self.host.reader.is_expected() {
            if is_shown && self.host.reader.has_lines() {
                until = until.min(Instant::now() + Duration::from_millis(READER_SETTLING));
            }
            match self.events.recv_timeout(until.saturating_duration_since(Instant::now())).ok()? {
                event if !self.is_heeded(&event) => {}
                event @ (Event::Input(_) | Event::Quit) => return Some(event),
                // The recorded voice shows by itself that there is no reader, at every launch.
                Event::Reader { link, reach } => _ = self.host.reader.set_reach(link, reach),
                event => {
                    is_shown |= matches!(event, Event::Focus(true));
                    self.handle(0, event);
                }
            }
        }
        None
    }

    /// Waits for an event, or returns `None` when the game or a bot has something due.
    fn next_event(&self, started: Instant) -> Option<Event> {
        let deadlines =
            [self.driver.play.next_deadline(), self.performer.wake(), self.welcome_back];
        let due = deadlines.into_iter().flatten().min();
        let wait = due.map_or(Duration::MAX, |due| {
            Duration::from_millis(due).saturating_sub(started.elapsed())
        });
        self.events.recv_timeout(wait).ok().filter(|event| self.is_heeded(event))
    }

    /// While a bot or a replay plays, the listener can only bring the recorded voice back.
    fn is_heeded(&self, event: &Event) -> bool {
        match event {
            Event::Input(Input::RecordedVoice) => true,
            Event::Input(_) | Event::SpareButton | Event::Click { .. } | Event::Focus(_) => {
                self.performer.is_player()
            }
            _ => true,
        }
    }

    fn handle(&mut self, now: Millis, event: Event) {
        let (play, reader) = (&mut self.driver.play, &mut self.host.reader);
        match event {
            // A gamepad reports to every program, whichever has the focus.
            Event::Input(Input::Pad(_)) | Event::SpareButton if !self.focused => {}
            Event::SpareButton => play.refuse_control(now),
            Event::Input(input @ Input::Pointer(Pointer::Moved { .. })) => play.input(now, input),
            Event::Input(input) => {
                self.welcome_back = None;
                reader.expect_answer();
                play.input(now, input);
            }
            // A key may have turned the page since the reader saw it.
            Event::Click { page, index } => {
                if play.view().menu.is_some_and(|menu| menu.title == page) {
                    reader.expect_answer();
                    play.accept(now, index);
                }
            }
            Event::Notice(notice) => play.notify(now, notice),
            Event::Focus(focused) => {
                let was_focused = std::mem::replace(&mut self.focused, focused);
                if was_focused && !focused {
                    play.notify(now, Notice::FocusLost);
                }
                let is_back = focused && !was_focused && reader.has_lines();
                self.welcome_back = is_back.then_some(now + READER_SETTLING);
            }
            Event::Audible(audible) => {
                // A pause would strand a bot or a replay, which nobody can resume.
                if std::mem::replace(&mut self.audible, audible) != audible
                    && self.performer.is_player()
                {
                    play.notify(now, if audible { Notice::AudioBack } else { Notice::AudioLost });
                }
            }
            Event::OneChannel if self.performer.is_player() => play.notify(now, Notice::OneChannel),
            Event::Reader { link, reach } => {
                if let Some(notice) = reader.set_reach(link, reach) {
                    play.notify(now, notice);
                }
            }
            Event::CanAnnounce(can_announce) => reader.set_can_announce(can_announce),
            Event::Banks(banks) => self.driver.set_banks(banks),
            Event::OneChannel | Event::Quit => {}
        }
    }

    /// Sounds and stores everything that is due, and returns it.
    fn deliver(&mut self, now: Millis) -> Vec<Output> {
        let Ok(outputs) = self.driver.deliver(now, &mut self.host);
        self.performer.hear(&outputs);
        outputs.into_iter().map(|timed| timed.output).collect()
    }

    /// Ends a turn of the loop: the reader gets its lines, and the rest is for showing.
    fn snapshot(&mut self, outputs: Vec<Output>) -> Snapshot {
        let (play, reader) = (&self.driver.play, &mut self.host.reader);
        let mut snapshot = Snapshot {
            view: play.view(),
            outputs,
            settings: play.settings().clone(),
            locale: play.locale(),
            banks: self.driver.banks().clone(),
            audible: self.audible,
            is_read_directly: reader.is_direct(),
            announcements: Vec::new(),
        };
        snapshot.announcements = reader.flush(&snapshot, play.settings());
        snapshot
    }
}
