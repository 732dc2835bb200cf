//! Where outputs go in real time: to other threads, so that the game waits for nothing.

use std::convert::Infallible;

use cavern_front::Record;
use cavern_play::{Notice, Output, Settings, Timed};
use cavern_sound::Job;

use super::background::Writer;
use super::decoding::Decoders;
use super::gamepad::Rumble;
use crate::driver::Host;

pub struct LiveHost {
    pub decoders: Decoders,
    pub writer: Writer,
    pub rumble: Rumble,
    /// Whether a screen reader could read out lines.
    pub has_reader: bool,
}

impl Host for LiveHost {
    type Error = Infallible;

    fn before_mixing(&mut self, timed: &Timed, settings: &Settings) -> Result<bool, Infallible> {
        Ok(match timed.output {
            // With no reader to take over, the recorded voice goes on: silence would strand the player.
            Output::Prepare(_) | Output::Speak(_) => !(settings.screen_reader && self.has_reader),
            Output::Rumble { strength, duration } => {
                self.rumble.play(strength, duration);
                false
            }
            _ => true,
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
