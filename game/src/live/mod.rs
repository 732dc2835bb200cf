//! The game in real time. One thread runs it; input, the device and the disk each have their own,
//! so that none of them can hold up a sound.

mod background;
mod device;
mod gamepad;
mod health;

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use cavern_play::{Input, Locale, Millis, Notice, Output, Settings, View};

use crate::banks::Banks;
use crate::cli::Options;
use crate::error::{Error, Result};
use crate::mixer::{Mixer, Pace};
use crate::performer::Performer;
use crate::session::{Launch, Role, Session};
use crate::{terminal, window};
use background::Writer;
use device::Speaker;
use gamepad::Rumble;

/// How long the opening words wait for a device that is slow to open.
const DEVICE_PATIENCE: Duration = Duration::from_secs(3);
const READER_PATIENCE: Duration = Duration::from_secs(2);

/// Something for the game to act on.
pub enum Event {
    Input(Input),
    /// A gamepad button that has no meaning.
    SpareButton,
    Notice(Notice),
    Focus(bool),
    /// Whether there is an audio device.
    Audible(bool),
    /// Whether a screen reader could read out lines.
    Reader(bool),
    Banks(Arc<Banks>),
    Quit,
}

/// What a window or a terminal has to show.
pub struct Report {
    pub view: View,
    /// The outputs since the last report.
    pub outputs: Vec<Output>,
    pub settings: Settings,
    pub locale: Locale,
    pub banks: Arc<Banks>,
    pub audible: bool,
}

pub struct Live {
    session: Session,
    performer: Performer,
    mixer: Mixer,
    speaker: Speaker,
    writer: Writer,
    rumble: Rumble,
    sender: Sender<Event>,
    events: Receiver<Event>,
    audible: bool,
    focused: bool,
    reader: bool,
}

/// Plays in a window, or failing that in the terminal.
pub fn start(options: &Options, role: Role, performer: Performer) -> Result<()> {
    let display = if options.terminal { None } else { window::Display::connect() };
    let keyboard = io::stdin().is_terminal() && io::stdout().is_terminal();
    if display.is_none() && !keyboard && performer.is_player() {
        return Err(Error::NowhereToPlay);
    }
    let live = Live::new(Launch::new(options, role)?, performer);
    match display {
        Some(display) => display.run(live),
        None => terminal::run(live, keyboard),
    }
}

impl Live {
    fn new(Launch { session, store, bank_folder }: Launch, performer: Performer) -> Live {
        let (sender, events) = mpsc::channel();
        let Session { play, banks, .. } = &session;
        let (mixer, renderer) =
            Mixer::new(banks.clone(), Pace::Live, play.settings(), play.locale());
        let speaker = Speaker::open(renderer, sender.clone());
        if let Some(folder) = bank_folder {
            background::watch_banks(folder, sender.clone());
        }
        #[cfg(unix)]
        background::quit_on_signals(sender.clone());
        Live {
            writer: Writer::start(store, sender.clone()),
            rumble: gamepad::listen(sender.clone()),
            session,
            performer,
            mixer,
            speaker,
            sender,
            events,
            audible: true,
            focused: true,
            reader: false,
        }
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// Plays until the player or the game quits. The last save is on disk when this returns.
    pub fn run(mut self, mut show: impl FnMut(Report)) {
        if !self.speaker.wait_for_first_try(DEVICE_PATIENCE) {
            self.audible = false;
            self.session.play.notify(0, Notice::NoAudio);
        }
        let mut event = self.wait_for_reader();
        let started = Instant::now();
        loop {
            let now = started.elapsed().as_millis() as Millis;
            self.session.play.advance(now);
            let mut outputs = self.settle();
            let mut quit = matches!(event, Some(Event::Quit));
            if let Some(event) =
                event.or_else(|| self.performer.act(now).map(|g| Event::Input(Input::Gesture(g))))
            {
                self.handle(now, event);
                outputs.extend(self.settle());
            }
            quit |= outputs.contains(&Output::Quit) || self.performer.is_done(now);
            show(self.report(outputs));
            if quit {
                return self.writer.write(self.session.save());
            }
            event = self.next_event(started);
        }
    }

    /// Gives a screen reader that is to say the opening words time to find the window. Returns
    /// the input or the wish to quit that cut the wait short.
    fn wait_for_reader(&mut self) -> Option<Event> {
        while self.session.play.settings().screen_reader && !self.reader {
            match self.events.recv_timeout(READER_PATIENCE).ok()? {
                event @ (Event::Input(_) | Event::Quit) => return Some(event),
                event => self.handle(0, event),
            }
        }
        None
    }

    /// Waits for an event, or returns `None` when the game or a bot has something due.
    fn next_event(&self, started: Instant) -> Option<Event> {
        let due = self.session.play.next_deadline().into_iter().chain(self.performer.wake()).min();
        let wait = due.map_or(Duration::MAX, |due| {
            Duration::from_millis(due).saturating_sub(started.elapsed())
        });
        let event = self.events.recv_timeout(wait).ok()?;
        let from_player = matches!(event, Event::Input(_) | Event::SpareButton | Event::Focus(_));
        (self.performer.is_player() || !from_player).then_some(event)
    }

    fn handle(&mut self, now: Millis, event: Event) {
        let play = &mut self.session.play;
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
            Event::Reader(reader) => self.reader = reader,
            Event::Banks(banks) => {
                self.mixer.set_banks(banks.clone());
                self.session.set_banks(banks);
            }
            Event::Quit => {}
        }
    }

    /// Sounds and stores everything that is due, and returns it.
    fn settle(&mut self) -> Vec<Output> {
        let outputs = self.session.play.drain();
        let settings = self.session.play.settings();
        // With no screen reader to take over, the recorded voice goes on: silence would strand the player.
        let voiced = !(settings.screen_reader && self.reader);
        self.mixer.configure(settings, self.session.play.locale());
        for timed in &outputs {
            match timed.output {
                Output::Prepare(_) | Output::Speak(_) if !voiced => {}
                Output::Rumble { strength, duration } => self.rumble.play(strength, duration),
                _ => self.mixer.apply(&timed.output),
            }
        }
        self.performer.hear(&outputs);
        for record in self.session.records(&outputs) {
            self.writer.write(record);
        }
        outputs.into_iter().map(|timed| timed.output).collect()
    }

    fn report(&self, outputs: Vec<Output>) -> Report {
        let Session { play, banks, .. } = &self.session;
        Report {
            view: play.view(),
            outputs,
            settings: play.settings().clone(),
            locale: play.locale(),
            banks: banks.clone(),
            audible: self.audible,
        }
    }
}
