//! The audio thread's part: the game and its mixer.
//!
//! The clock is the count of rendered frames, so each sound starts on its own sample however busy
//! the page is. It stands still while a sound that is due has not been downloaded, so nobody has to
//! fight deaf, and the game goes the same way on any connection.

mod controls;
mod request;
mod saving;
mod screen;
mod sound;
mod supply;

use std::sync::Arc;
use std::time::Duration;

use cavern_front::Stick;
use cavern_play::{
    Content, Device, Input, Millis, Notice, Output, Play, Pointer, Setup, SoundId, Timed,
};
use cavern_sound::{FRAMES_PER_MILLI, KeepAwake};
use cues::{Line, Sfx};

pub use request::Request;

use crate::address::query_of;
use crate::catalog::Catalog;
use crate::news::News;
use crate::orders::{Delivery, Order};
use crate::post::{Kind, Outbox};
use crate::visit::{Arrival, Choices};
use controls::Move;
use request::{Start, StartedWith, Storage};
use saving::Saving;
use screen::Screen;
use sound::Sound;
use supply::Supply;

const FRAMES_PER_MILLI_U64: u64 = FRAMES_PER_MILLI as u64;
/// The answer to a move while the game waits for a download. No sound of the game's has this ID.
const BUSY: Output = Output::Sfx { id: SoundId(u64::MAX), cue: Sfx::Busy, gain: 1.0, rate: 1.0 };

pub struct Game {
    play: Play,
    sound: Sound,
    screen: Screen,
    saving: Saving,
    stick: Stick,
    /// Frames of the game's time.
    clock: u64,
    keep_awake: KeepAwake,
    /// Frames for which the game and its sound still wait, while a wireless link wakes.
    lead_in: usize,
    /// Whether a screen reader can be trusted to say lines. A page has no way to ask.
    has_reader: bool,
    /// The places in the catalog of the banks that could not be downloaded.
    failed_banks: Vec<usize>,
    /// Whether the player has been told why the game has stopped.
    is_stop_explained: bool,
    news: Vec<News>,
    orders: Vec<Order>,
}

impl Game {
    pub fn start(start: &Start, catalog: Arc<Catalog>) -> Game {
        let content = Content::builtin();
        let Arrival { loaded, address, overrides, system_locale } = start.visit.read(&content);
        let mut saving = Saving::new(loaded.writer, overrides);
        let notices = [
            saving.follow(start.storage),
            start.has_imported_save.then_some(Notice::SaveImported),
            (!address.ignored.is_empty()).then_some(Notice::BadLink),
        ];
        let setup = Setup {
            entropy: start.entropy,
            today: start.today,
            system_locale,
            device: match start.device {
                StartedWith::Touch => Device::Touch,
                StartedWith::Keyboard => Device::Keyboard,
                StartedWith::Gamepad => Device::Gamepad,
            },
            settings: loaded.settings,
            save: loaded.save,
            notices: notices.into_iter().flatten().chain(loaded.notices).collect(),
            content,
            ..Setup::default()
        };
        let play = Play::visit(setup, catalog.durations(), address.link);
        let mut game = Game {
            sound: Sound::new(&play, Supply::new(catalog.clone(), start.entropy)),
            screen: Screen::new(catalog),
            play,
            saving,
            stick: Stick::default(),
            clock: 0,
            keep_awake: KeepAwake::default(),
            lead_in: 0,
            has_reader: start.has_reader,
            failed_banks: Vec::new(),
            is_stop_explained: false,
            news: Vec::new(),
            orders: vec![Order::Begin],
        };
        game.choose(start.visit.choices);
        game.wake_link();
        game.deliver();
        game
    }

    pub fn handle(&mut self, request: Request) {
        let now = self.now();
        match request {
            Request::Start(_) => unreachable!("a game starts only once"),
            Request::Pause => {
                self.play.notify(now, Notice::AudioLost);
                self.news.extend(self.saving.store_save(&self.play));
            }
            Request::Resume { choices, has_reader, storage } => {
                self.has_reader = has_reader;
                self.choose(choices);
                self.wake_link();
                self.play.notify(now, Notice::AudioBack);
                // Only a write that works can show that a fault is over.
                if storage != Storage::Working {
                    self.follow_storage(storage);
                }
            }
            Request::FocusLost => self.play.notify(now, Notice::FocusLost),
            Request::PadLost => {
                self.stick = Stick::default();
                self.play.notify(now, Notice::PadLost);
            }
            Request::Control { control } => {
                let Some(made) = Move::of(control, &mut self.stick) else { return };
                self.make(made);
            }
            Request::Stored { storage } => self.follow_storage(storage),
            Request::Downloads { failed } => {
                let has_begun = self.failed_banks.is_empty() && !failed.is_empty();
                self.failed_banks = failed;
                if has_begun && self.sound.awaited_bank().is_none() {
                    self.play.notify(now, Notice::DownloadFailed);
                }
            }
            Request::Shared { is_copied } => {
                let notice = if is_copied { Notice::LinkCopied } else { Notice::LinkShown };
                self.play.notify(now, notice);
            }
        }
        self.deliver();
    }

    pub fn accept(&mut self, delivery: Delivery) {
        let was_waiting = self.sound.is_waiting();
        self.sound.accept(delivery);
        if was_waiting {
            self.deliver();
        }
    }

    /// Fills `samples`, left and right in turn, and starts each sound at its own frame.
    pub fn render(&mut self, samples: &mut [f32]) {
        let held = self.lead_in.min(samples.len() / 2);
        self.lead_in -= held;
        samples[..2 * held].fill(0.0);
        self.play_on(&mut samples[2 * held..]);
        self.keep_awake.add_to(samples);
    }

    /// The page plays nothing while it is paused, so the link may have gone to sleep.
    fn wake_link(&mut self) {
        self.lead_in = KeepAwake::lead_in(self.play.settings()) as usize * FRAMES_PER_MILLI;
    }

    fn play_on(&mut self, mut samples: &mut [f32]) {
        while !samples.is_empty() {
            if self.sound.is_waiting() {
                return self.sound.render(samples);
            }
            let until_due = |due: Millis| (due * FRAMES_PER_MILLI_U64).saturating_sub(self.clock);
            let until_due = self.play.next_deadline().map_or(u64::MAX, until_due);
            let frames = until_due.min(samples.len() as u64 / 2);
            let (part, rest) = samples.split_at_mut(2 * frames as usize);
            self.sound.render(part);
            (samples, self.clock) = (rest, self.clock + frames);
            if frames == until_due || self.screen.is_due(Duration::from_millis(self.now())) {
                self.play.advance(self.now());
                self.deliver();
            }
        }
    }

    /// Sends what the decoder and the page have to be told.
    pub fn post(&mut self, outbox: &mut Outbox) {
        self.sound.order(&mut self.orders);
        outbox.send_all(Kind::Orders, &mut self.orders);
        outbox.send_all(Kind::News, &mut self.news);
    }

    fn now(&self) -> Millis {
        self.clock / FRAMES_PER_MILLI_U64
    }

    /// Has what the player has changed on the page applied and stored.
    fn choose(&mut self, choices: Choices) {
        if choices != Choices::default() {
            self.play.change_settings(self.now(), |settings| choices.apply(settings));
        }
    }

    fn make(&mut self, made: Move) {
        let now = self.now();
        if self.sound.awaited_bank().is_none() {
            // Someone who asks for their reader has one, unless it is off to let gestures through.
            let may_ask = !self.play.settings().screen_reader && !made.is_touch();
            made.make(&mut self.play, now);
            self.has_reader |= may_ask && self.play.settings().screen_reader;
            return;
        }
        // A finger that was down when the clock stopped would become a hold when it goes on.
        self.play.input(now, Input::Pointer(Pointer::Cancelled));
        if made.is_fresh() {
            self.sound.interject(&BUSY);
            self.is_stop_explained = false;
        }
    }

    fn follow_storage(&mut self, storage: Storage) {
        if let Some(notice) = self.saving.follow(storage) {
            self.play.notify(self.now(), notice);
        }
    }

    /// Sounds, stores and shows everything that is due.
    fn deliver(&mut self) {
        let outputs = self.play.drain();
        self.news.extend(self.saving.store(&outputs, &self.play));
        if outputs.iter().any(|timed| timed.output == Output::Quit) {
            self.news.push(News::Quit);
        }
        if self.play.take_share_request() {
            self.news
                .extend(self.play.shareable().map(|link| News::Share { query: query_of(link) }));
        }
        self.sound.configure(&self.play, self.has_reader);
        let started = self.sound.start(outputs);
        started
            .iter()
            .for_each(|timed| self.screen.tell(timed, &self.play, self.has_reader, &mut self.news));
        let (awaited_bank, now) = (self.sound.awaited_bank(), Duration::from_millis(self.now()));
        self.news.extend(self.screen.update(&self.play, &started, awaited_bank, now));
        match awaited_bank {
            Some(bank) if self.failed_banks.contains(&bank) => self.do_without_download(),
            _ => self.is_stop_explained = false,
        }
    }

    /// Goes on in a voice that is there, or else says why the game has stopped.
    fn do_without_download(&mut self) {
        let now = self.now();
        if let Some((locale, voice)) = self.sound.understudy() {
            let is_same_locale = locale == self.play.locale();
            self.play.change_settings(now, |settings| {
                settings.locale = if is_same_locale { settings.locale } else { Some(locale) };
                settings.voice = voice;
            });
            self.play.notify(now, Notice::VoiceUnavailable);
            self.deliver();
        } else if !std::mem::replace(&mut self.is_stop_explained, true) {
            // The game's own queue of lines has stopped with its clock.
            for output in [Output::Hush, Output::Speak(Line::FaultDownloadFailed)] {
                if self.sound.interject(&output) {
                    self.screen.tell(
                        &Timed { t: now, output },
                        &self.play,
                        self.has_reader,
                        &mut self.news,
                    );
                }
            }
        }
    }
}
