//! The game on a virtual clock, with no window and no device.

use std::path::Path;

use cavern_play::{Input, Millis, Output, Timed};

use crate::banks::BankFolder;
use crate::cli::Options;
use crate::error::Result;
use crate::mixer::{Mixer, Pace};
use crate::recorder::Recorder;
use crate::session::{Launch, Role, Session};
use crate::store::Store;
use crate::{overwrite, wav};

pub struct Offline {
    pub session: Session,
    store: Option<Store>,
    bank_folder: Option<BankFolder>,
    recording: Option<(Mixer, Recorder)>,
    now: Millis,
    quit: bool,
}

impl Offline {
    pub fn new(options: &Options, role: Role, wav: Option<&Path>) -> Result<Offline> {
        if let Some(path) = wav {
            overwrite::check(path, options.overwrite, wav::provenance)?;
        }
        let Launch { session, store, bank_folder } = Launch::new(options, role)?;
        let record = |path| {
            let Session { play, banks, .. } = &session;
            let (mixer, renderer) =
                Mixer::new(banks.clone(), Pace::Offline, play.settings(), play.locale());
            Recorder::create(path, renderer).map(|recorder| (mixer, recorder))
        };
        let recording = wav.map(record).transpose()?;
        Ok(Offline { session, store, bank_folder, recording, now: 0, quit: false })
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
        self.session.play.input(self.now, input);
        outputs.extend(self.settle()?);
        Ok(outputs)
    }

    pub fn advance(&mut self, t: Millis) -> Result<Vec<Timed>> {
        self.now = t;
        self.session.play.advance(t);
        self.settle()
    }

    /// Takes up any banks that have changed on disk.
    pub fn reload_banks(&mut self) {
        if let Some(banks) = self.bank_folder.as_mut().and_then(BankFolder::reload) {
            if let Some((mixer, _)) = &mut self.recording {
                mixer.set_banks(banks.clone());
            }
            self.session.set_banks(banks);
        }
    }

    /// Saves, and ends the recording.
    pub fn finish(self) -> Result<()> {
        if let Some(mut store) = self.store {
            store.write(self.session.save());
        }
        self.recording.map_or(Ok(()), |(_, recorder)| recorder.finish(self.now))
    }

    /// Stores and mixes everything that is due, and returns it.
    fn settle(&mut self) -> Result<Vec<Timed>> {
        let mut outputs = self.session.play.drain();
        if let Some(store) = &mut self.store {
            for notice in
                self.session.records(&outputs).into_iter().filter_map(|record| store.write(record))
            {
                self.session.play.notify(self.now, notice);
            }
            outputs.extend(self.session.play.drain());
        }
        self.quit |= outputs.iter().any(|timed| timed.output == Output::Quit);
        if let Some((mixer, recorder)) = &mut self.recording {
            mixer.configure(self.session.play.settings(), self.session.play.locale());
            for timed in &outputs {
                recorder.render_until(timed.t)?;
                mixer.apply(&timed.output);
            }
            recorder.render_until(self.now)?;
            recorder.flush()?;
        }
        Ok(outputs)
    }
}
