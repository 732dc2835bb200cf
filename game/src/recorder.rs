//! Renders the mixer into a WAV file, on the game's clock.

use std::io;
use std::path::{Path, PathBuf};

use cavern_play::Millis;
use kira::backend::Renderer;

use crate::error::{Error, Result};
use crate::mixer::{self, SAMPLE_RATE};
use crate::wav;

/// A WAV file ends at 4 GB, a little over six hours.
pub const LONGEST: Millis = 6 * 60 * 60 * 1000;

const FRAMES_PER_MILLI: usize = SAMPLE_RATE as usize / 1000;
/// The mixer runs this far ahead of the file, so that its delay moves no sound.
const LEAD: Millis = (mixer::DELAY / FRAMES_PER_MILLI) as Millis;

pub struct Recorder {
    path: PathBuf,
    writer: wav::Writer,
    renderer: Renderer,
    rendered: Millis,
}

impl Recorder {
    pub fn create(path: &Path, renderer: Renderer) -> Result<Recorder> {
        let writer = wav::Writer::create(path).map_err(|cause| unwritable(path, cause))?;
        Ok(Recorder { path: path.to_owned(), writer, renderer, rendered: 0 })
    }

    /// Renders up to `t`, always a millisecond at a time: kira moves its fades once a block, so
    /// only a fixed grid gives the same bytes however a script splits its waits.
    pub fn render_until(&mut self, t: Millis) -> Result<()> {
        if t > LONGEST + LEAD {
            return Err(Error::file(&self.path, "a recording cannot pass six hours"));
        }
        let mut block = [0.0; 2 * FRAMES_PER_MILLI];
        while self.rendered < t {
            self.renderer.on_start_processing();
            self.renderer.process(&mut block, 2);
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
