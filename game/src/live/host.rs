//! Where outputs go in real time: to other threads, so that the game waits for nothing.

use std::convert::Infallible;

use cavern_front::Record;
use cavern_play::{Notice, Output, Settings, Timed};
use cavern_sound::Job;

use super::background::Writer;
use super::decoding::Decoders;
use super::gamepad::Rumble;
use super::reader::Reader;
use crate::driver::Host;

pub struct LiveHost {
    pub decoders: Decoders,
    pub writer: Writer,
    pub rumble: Rumble,
    pub reader: Reader,
}

impl Host for LiveHost {
    type Error = Infallible;

    fn before_mixing(&mut self, timed: &Timed, settings: &Settings) -> Result<bool, Infallible> {
        Ok(match timed.output {
            Output::Rumble { strength, duration } => {
                self.rumble.play(strength, duration);
                false
            }
            _ => self.reader.route(&timed.output, settings),
        })
    }

    fn decode(&mut self, jobs: Vec<Job>) {
        self.decoders.run(jobs);
    }

    /// The writer's notices come later, as events.
    fn store(&mut self, record: Record) -> Option<Notice> {
        self.writer.write(record);
        None
    }
}
