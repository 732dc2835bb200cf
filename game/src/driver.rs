//! Carries the game's outputs to the mixer and the data folder, in real time and offline alike.

use std::sync::Arc;

use cavern_front::{Overrides, Record};
use cavern_play::{Millis, Notice, Play, Settings, Timed};
use cavern_sound::{Banks, Job, Mixer, Renderer};

use crate::error::report;

/// What differs between playing in real time and on a virtual clock.
pub trait Host {
    type Error;

    /// Comes just before an output is mixed. Returns whether the mixer is to have it.
    fn before_mixing(&mut self, timed: &Timed, settings: &Settings) -> Result<bool, Self::Error>;

    fn decode(&mut self, jobs: Vec<Job>);

    /// Returns what the player must be told, if that is known at once.
    fn store(&mut self, record: Record) -> Option<Notice>;
}

pub struct Driver {
    pub play: Play,
    banks: Arc<Banks>,
    overrides: Overrides,
    /// `None` where nobody listens.
    mixer: Option<Mixer>,
}

impl Driver {
    pub fn new(play: Play, banks: Arc<Banks>, overrides: Overrides) -> Driver {
        Driver { play, banks, overrides, mixer: None }
    }

    pub fn banks(&self) -> &Arc<Banks> {
        &self.banks
    }

    pub fn set_banks(&mut self, banks: Arc<Banks>) {
        if let Some(mixer) = &mut self.mixer {
            mixer.set_banks(banks.clone());
        }
        self.play.set_durations(banks.durations());
        self.banks = banks;
    }

    /// Turns the sound on. Returns its source, and the decoding that can start at once.
    pub fn start_mixer(&mut self) -> (Renderer, Vec<Job>) {
        let (mixer, renderer) =
            Mixer::new(self.banks.clone(), self.play.settings(), self.play.locale());
        (renderer, self.mixer.insert(mixer).take_jobs())
    }

    /// Mixes and stores every output that is due, and returns them.
    pub fn deliver<H: Host>(&mut self, now: Millis, host: &mut H) -> Result<Vec<Timed>, H::Error> {
        let mut outputs = self.play.drain();
        // Sound goes first, since a key is waiting for it. Progress is stored even if it fails.
        let mixed = self.mix(&outputs, host);
        let records = Record::asked_by(&outputs, &self.play, &mut self.overrides);
        let notices: Vec<Notice> =
            records.into_iter().filter_map(|record| host.store(record)).collect();
        mixed?;
        if !notices.is_empty() {
            notices.into_iter().for_each(|notice| self.play.notify(now, notice));
            outputs.extend(self.deliver(now, host)?);
        }
        Ok(outputs)
    }

    /// Stores the last save. There is nobody left to tell of a fault.
    pub fn finish(&self, host: &mut impl Host) {
        host.store(Record::save_of(&self.play));
    }

    fn mix<H: Host>(&mut self, outputs: &[Timed], host: &mut H) -> Result<(), H::Error> {
        let Some(mixer) = &mut self.mixer else { return Ok(()) };
        let settings = self.play.settings();
        mixer.configure(settings, self.play.locale());
        host.decode(mixer.take_jobs());
        for timed in outputs {
            if host.before_mixing(timed, settings)? {
                mixer.apply(&timed.output).unwrap_or_else(report);
                host.decode(mixer.take_jobs());
            }
        }
        Ok(())
    }
}
