//! Renders the mixer into a WAV file, on the game's clock.

use std::fs::File;
use std::io::BufWriter;
use std::path::{Path, PathBuf};

use cavern_play::Millis;
use hound::{SampleFormat, WavSpec, WavWriter};
use kira::backend::Renderer;

use crate::error::{Error, Result};
use crate::mixer::{self, SAMPLE_RATE};

/// A WAV file ends at 4 GB, a little over six hours.
pub const LONGEST: Millis = 6 * 60 * 60 * 1000;

const FRAMES_PER_MILLI: usize = SAMPLE_RATE as usize / 1000;
/// The mixer runs this far ahead of the file, so that its delay moves no sound.
const LEAD: Millis = (mixer::DELAY / FRAMES_PER_MILLI) as Millis;

pub struct Recorder {
    path: PathBuf,
    writer: WavWriter<BufWriter<File>>,
    renderer: Renderer,
    rendered: Millis,
}

impl Recorder {
    pub fn create(path: &Path, renderer: Renderer) -> Result<Recorder> {
        let spec = WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let writer = WavWriter::create(path, spec).map_err(|cause| unwritable(path, cause))?;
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
                let mut samples = self.writer.get_i16_writer(block.len() as u32);
                for sample in block {
                    samples.write_sample((sample * f32::from(i16::MAX)).round() as i16);
                }
                samples.flush().map_err(|cause| unwritable(&self.path, cause))?;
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
        self.flush()
    }
}

fn unwritable(path: &Path, cause: hound::Error) -> Error {
    Error::file(path, format!("cannot write the recording: {cause}"))
}
