//! A recording of hours, from which pieces are copied sample for sample.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use super::container::{self, wav};
use super::error::DecodeError;
use super::input::{self, OpenFile};
use super::marker::Marker;
use super::output::Limits;
use crate::signal::{self, BLOCK_FRAMES};
use crate::{Audio, Tape};

/// A file of up to 12 hours, of any size, in little memory. It is only ever read.
#[non_exhaustive]
pub struct SessionFile {
    source: Source,
    /// That of its pieces.
    format: wav::Format,
    frames: usize,
    markers: Vec<Marker>,
}

enum Source {
    /// An uncompressed WAV is read where it lies.
    Plain {
        file: Mutex<File>,
        first_byte: usize,
    },
    Decoded(Tape),
}

impl SessionFile {
    /// Opens a file in any format that [`decode`](crate::decode) reads.
    pub fn open(path: &Path) -> Result<Self, DecodeError> {
        let (file, len) = input::open(path).map_err(DecodeError::Io)?;
        let whole = OpenFile::new(file.try_clone().map_err(DecodeError::Io)?, len as usize);
        let read = || {
            let markers = wav::markers(whole.input());
            if let Some((format, data)) = wav::plain_frames(whole.input()) {
                let frames = data.len() / format.frame_len;
                Limits::SESSION.check(format.sample_rate, format.channels, frames)?;
                let source = Source::Plain { file: file.into(), first_byte: data.position() };
                return Ok(Self { source, format, frames, markers });
            }
            let mut tape = Tape::new(0, 0);
            container::decode(whole.input(), &mut tape, Limits::SESSION)?;
            let width = exact_width(&tape).map_err(DecodeError::Scratch)?;
            let format = wav::Format::of_width(width, tape.channel_count(), tape.sample_rate());
            Ok(Self { frames: tape.frames(), source: Source::Decoded(tape), format, markers })
        };
        let session = read();
        whole.close().map_err(DecodeError::Io).and(session)
    }

    /// Frames a second.
    pub fn sample_rate(&self) -> u32 {
        self.format.sample_rate
    }

    /// The length in frames.
    pub fn frames(&self) -> usize {
        self.frames
    }

    /// The cue points and regions of a WAV, in the file's order.
    pub fn markers(&self) -> &[Marker] {
        &self.markers
    }

    /// The samples of the frames in `range`, which must be inside the audio.
    pub fn read(&self, range: Range<usize>) -> io::Result<Audio> {
        if let Source::Decoded(tape) = &self.source {
            return tape.read(range);
        }
        let (mut channels, _) =
            self.format.samples(&self.bytes(range)?, false).expect("the format is a plain one");
        // One bad sample would spoil every measure after it.
        for sample in channels.iter_mut().flatten() {
            *sample = if sample.is_finite() { *sample } else { 0.0 };
        }
        Ok(Audio { sample_rate: self.sample_rate(), channels })
    }

    /// Whether [`Self::write_wav`] can write this many frames.
    pub fn fits_a_wav(&self, frames: usize) -> bool {
        self.format.header(frames * self.format.frame_len).is_some()
    }

    /// Writes the frames in `range` as a WAV file, with the session's rate, channels and depth.
    pub fn write_wav(&self, range: Range<usize>, out: &mut dyn Write) -> io::Result<()> {
        let bytes = range.len() * self.format.frame_len;
        let too_long = || io::Error::other("the piece is over a WAV's limit of 4 GiB");
        out.write_all(&self.format.header(bytes).ok_or_else(too_long)?)?;
        for block in signal::split(range, BLOCK_FRAMES) {
            out.write_all(&self.bytes(block)?)?;
        }
        out.write_all(&[0][..bytes % 2])
    }

    /// Frames as a WAV holds them.
    fn bytes(&self, range: Range<usize>) -> io::Result<Vec<u8>> {
        assert!(range.end <= self.frames, "{range:?} is outside the session");
        let frame_len = self.format.frame_len;
        let mut bytes = vec![0; range.len() * frame_len];
        match &self.source {
            Source::Plain { file, first_byte } => {
                let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
                file.seek(SeekFrom::Start((first_byte + range.start * frame_len) as u64))?;
                file.read_exact(&mut bytes)?;
            }
            Source::Decoded(tape) => {
                let width = frame_len / self.format.channels;
                for (index, channel) in tape.read(range)?.channels.iter().enumerate() {
                    for (frame, sample) in bytes.chunks_exact_mut(frame_len).zip(channel) {
                        let all = match width {
                            4 => sample.to_le_bytes(),
                            _ => ((sample * 2_147_483_648.0) as i32).to_le_bytes(),
                        };
                        frame[index * width..][..width].copy_from_slice(&all[4 - width..]);
                    }
                }
            }
        }
        Ok(bytes)
    }
}

/// The fewest bytes that hold each sample exactly: 2 or 3 as an integer, or 4 as it is.
fn exact_width(tape: &Tape) -> io::Result<usize> {
    const FULL_SCALE: f32 = 8_388_608.0;
    let mut low_bits = 0;
    for block in signal::blocks(tape) {
        for sample in block?.channels.iter().flatten().map(|sample| sample * FULL_SCALE) {
            if sample as i32 as f32 != sample || !(-FULL_SCALE..FULL_SCALE).contains(&sample) {
                return Ok(4);
            }
            low_bits |= sample as i32 & 0xff;
        }
    }
    Ok(if low_bits == 0 { 2 } else { 3 })
}
