//! Renders the mixer into a WAV file, on the game's clock.

use std::io;
use std::path::{Path, PathBuf};

use cavern_play::Millis;
use cavern_sound::{DELAY, FRAMES_PER_MILLI, Job, OnDemand, Renderer};

use crate::error::{Error, Result, report};
use crate::wav;

/// A WAV file ends at 4 GB, a little over six hours.
const LONGEST: Millis = 6 * 60 * 60 * 1000;

/// The mixer runs this far ahead of the file, so that its delay moves no sound.
const LEAD: Millis = (DELAY / FRAMES_PER_MILLI) as Millis;

pub struct Recorder {
    path: PathBuf,
    writer: wav::Writer,
    mix: OnDemand,
    rendered: Millis,
}

impl Recorder {
    pub fn create(path: &Path, renderer: Renderer) -> Result<Recorder> {
        let writer = wav::Writer::create(path).map_err(|cause| unwritable(path, cause))?;
        Ok(Recorder { path: path.to_owned(), writer, mix: OnDemand::new(renderer), rendered: 0 })
    }

    pub fn add_jobs(&mut self, jobs: Vec<Job>) {
        self.mix.add(jobs);
    }

    pub fn render_until(&mut self, t: Millis) -> Result<()> {
        if t > LONGEST + LEAD {
            return Err(Error::file(&self.path, "a recording cannot pass six hours"));
        }
        while self.rendered < t {
            let block = self.mix.next_millisecond(report);
            self.rendered += 1;
            if self.rendered > LEAD {
                self.writer.write(&block).map_err(|cause| unwritable(&self.path, cause))?;
            }
        }
        Ok(())
    }

    /// Brings the header up to date, so that a kill leaves a file that opens.
    pub fn flush(&mut self) -> Result<()> {
        self.writer.flush().map_err(|cause| unwritable(&self.path, cause))
    }

    /// Ends the file, exactly `t` long.
    pub fn finish(mut self, t: Millis) -> Result<()> {
        self.render_until(t + LEAD)?;
        self.writer.finish().map_err(|cause| unwritable(&self.path, cause))
    }
}

fn unwritable(path: &Path, cause: io::Error) -> Error {
    Error::file(path, format!("cannot write the recording: {cause}"))
}
