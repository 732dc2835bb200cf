//! The game on a virtual clock, with no window and no device.

use std::path::Path;

use cavern_front::Record;
use cavern_play::{Input, Millis, Notice, Output, Settings, Timed};
use cavern_sound::Job;

use crate::bank_folder::BankFolder;
use crate::cli::Options;
use crate::driver::{Driver, Host};
use crate::error::{Error, Result};
use crate::recorder::Recorder;
use crate::startup::{Role, Startup};
use crate::store::Store;
use crate::{overwrite, wav};

pub struct Offline {
    pub driver: Driver,
    host: OfflineHost,
    bank_folder: Option<BankFolder>,
    now: Millis,
    quit: bool,
}

impl Offline {
    pub fn new(options: &Options, role: Role, wav: Option<&Path>) -> Result<Offline> {
        if let Some(path) = wav {
            overwrite::check(path, options.overwrite, wav::provenance)?;
        }
        let Startup { mut driver, store, bank_folder } = Startup::new(options, role)?;
        let mut host = OfflineHost { store, recorder: None };
        if let Some(path) = wav {
            let (renderer, jobs) = driver.start_mixer();
            host.recorder = Some(Recorder::create(path, renderer)?);
            host.decode(jobs);
        }
        Ok(Offline { driver, host, bank_folder, now: 0, quit: false })
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    /// Whether the game has asked to end.
    pub fn has_quit(&self) -> bool {
        self.quit
    }

    pub fn input(&mut self, input: Input) -> Result<Vec<Timed>> {
        let mut outputs = self.advance(self.now)?;
        self.driver.play.input(self.now, input);
        outputs.extend(self.catch_up()?);
        Ok(outputs)
    }

    pub fn advance(&mut self, t: Millis) -> Result<Vec<Timed>> {
        self.now = t;
        self.driver.play.advance(t);
        self.catch_up()
    }

    /// Takes up any banks that have changed on disk.
    pub fn reload_banks(&mut self) {
        if let Some(banks) = self.bank_folder.as_mut().and_then(BankFolder::reload) {
            self.driver.set_banks(banks);
        }
    }

    /// Saves, and ends the recording.
    pub fn finish(mut self) -> Result<()> {
        self.driver.finish(&mut self.host);
        self.host.recorder.map_or(Ok(()), |recorder| recorder.finish(self.now))
    }

    /// Brings the data folder and the recording up to the clock, and returns what was due.
    fn catch_up(&mut self) -> Result<Vec<Timed>> {
        let outputs = self.driver.deliver(self.now, &mut self.host)?;
        self.quit |= outputs.iter().any(|timed| timed.output == Output::Quit);
        if let Some(recorder) = &mut self.host.recorder {
            recorder.render_until(self.now)?;
            recorder.flush()?;
        }
        Ok(outputs)
    }
}

/// Does everything on the spot, since the clock waits.
struct OfflineHost {
    store: Option<Store>,
    recorder: Option<Recorder>,
}

impl Host for OfflineHost {
    type Error = Error;

    fn before_mixing(&mut self, timed: &Timed, _: &Settings) -> Result<bool> {
        let Some(recorder) = &mut self.recorder else { return Ok(false) };
        recorder.render_until(timed.t).map(|()| true)
    }

    fn decode(&mut self, jobs: Vec<Job>) {
        if let Some(recorder) = &mut self.recorder {
            recorder.add_jobs(jobs);
        }
    }

    fn store(&mut self, record: Record) -> Option<Notice> {
        self.store.as_mut()?.write(record)
    }
}
