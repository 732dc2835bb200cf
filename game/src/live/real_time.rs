//! The loop of the game's thread: wait for an event or a deadline, act, and show the result.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use cavern_play::{Input, Millis, Notice, Output};

use super::background::{self, Writer};
use super::decoding::Decoders;
use super::device::Speaker;
use super::event::Event;
use super::gamepad;
use super::host::LiveHost;
use super::snapshot::Snapshot;
use crate::driver::Driver;
use crate::performer::Performer;
use crate::startup::Startup;

/// How long the opening words wait for a device that is slow to open.
const DEVICE_PATIENCE: Duration = Duration::from_secs(3);
const READER_PATIENCE: Duration = Duration::from_secs(2);

pub struct Live {
    driver: Driver,
    host: LiveHost,
    performer: Performer,
    speaker: Speaker,
    sender: Sender<Event>,
    events: Receiver<Event>,
    audible: bool,
    focused: bool,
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
            has_reader: false,
        };
        Live { driver, host, performer, speaker, sender, events, audible: true, focused: true }
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Plays until the player or the game quits. The last save is on disk when this returns.
    pub fn run(mut self, mut show: impl FnMut(Snapshot)) {
        if !self.speaker.wait_for_first_try(DEVICE_PATIENCE) {
            self.audible = false;
            self.driver.play.notify(0, Notice::NoAudio);
        }
        let mut event = self.wait_for_reader();
        let started = Instant::now();
        loop {
            let now = started.elapsed().as_millis() as Millis;
            self.driver.play.advance(now);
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

    /// Gives a screen reader that is to say the opening words time to find the window. Returns
    /// the input or the wish to quit that cut the wait short.
    fn wait_for_reader(&mut self) -> Option<Event> {
        while self.driver.play.settings().screen_reader && !self.host.has_reader {
            match self.events.recv_timeout(READER_PATIENCE).ok()? {
                event @ (Event::Input(_) | Event::Quit) => return Some(event),
                event => self.handle(0, event),
            }
        }
        None
    }

    /// Waits for an event, or returns `None` when the game or a bot has something due.
    fn next_event(&self, started: Instant) -> Option<Event> {
        let due = self.driver.play.next_deadline().into_iter().chain(self.performer.wake()).min();
        let wait = due.map_or(Duration::MAX, |due| {
            Duration::from_millis(due).saturating_sub(started.elapsed())
        });
        let event = self.events.recv_timeout(wait).ok()?;
        let from_player = matches!(event, Event::Input(_) | Event::SpareButton | Event::Focus(_));
        (self.performer.is_player() || !from_player).then_some(event)
    }

    fn handle(&mut self, now: Millis, event: Event) {
        let play = &mut self.driver.play;
        match event {
            // A gamepad reports to every program, whichever has the focus.
            Event::Input(Input::Pad(_)) | Event::SpareButton if !self.focused => {}
            Event::SpareButton => play.refuse_control(now),
            Event::Input(input) => play.input(now, input),
            Event::Notice(notice) => play.notify(now, notice),
            Event::Focus(focused) => {
                if std::mem::replace(&mut self.focused, focused) && !focused {
                    play.notify(now, Notice::FocusLost);
                }
            }
            Event::Audible(audible) => {
                // A pause would strand a bot or a replay, which nobody can resume.
                if std::mem::replace(&mut self.audible, audible) != audible
                    && self.performer.is_player()
                {
                    play.notify(now, if audible { Notice::AudioBack } else { Notice::AudioLost });
                }
            }
            Event::Reader(reader) => self.host.has_reader = reader,
            Event::Banks(banks) => self.driver.set_banks(banks),
            Event::Quit => {}
        }
    }

    /// Sounds and stores everything that is due, and returns it.
    fn deliver(&mut self, now: Millis) -> Vec<Output> {
        let Ok(outputs) = self.driver.deliver(now, &mut self.host);
        self.performer.hear(&outputs);
        outputs.into_iter().map(|timed| timed.output).collect()
    }

    fn snapshot(&self, outputs: Vec<Output>) -> Snapshot {
        let play = &self.driver.play;
        Snapshot {
            view: play.view(),
            outputs,
            settings: play.settings().clone(),
            locale: play.locale(),
            banks: self.driver.banks().clone(),
            audible: self.audible,
        }
    }
}
