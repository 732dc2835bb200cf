//! The containers that symphonia takes apart: AIFF, FLAC and MP4.

use std::io::{self, Read, Seek, SeekFrom};

use symphonia::core::formats::TrackType;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::{MediaSource, MediaSourceStream};

use crate::decode::codec::Codec;
use crate::decode::error::{DecodeError, from_symphonia, missing_frames, no_audio_track};
use crate::decode::input::Input;
use crate::decode::output::Output;

/// A track that has been decoded.
pub(super) struct Track {
    pub codec: Codec,
    stated_frames: Option<usize>,
    /// The sum of its packets' stated durations.
    pub seconds: f64,
    pub last_packet_frames: usize,
}

impl Track {
    /// symphonia takes an early end for the end.
    pub fn check_whole(&self, output: &Output) -> Result<(), DecodeError> {
        match self.stated_frames {
            Some(stated) if stated > output.frames() => {
                Err(missing_frames(output.frames(), stated))
            }
            _ => Ok(()),
        }
    }
}

/// Decodes the audio track of the file that `head` and `body` make together.
pub(super) fn read(head: &[u8], body: Input, output: &mut Output) -> Result<Track, DecodeError> {
    let file = Joined { head: Input::of_bytes(head), body, position: 0 };
    let source = MediaSourceStream::new(Box::new(file), Default::default());
    let mut reader = symphonia::default::get_probe()
        .probe(&Hint::new(), source, Default::default(), Default::default())
        .map_err(from_symphonia)?;
    let track = reader.default_track(TrackType::Audio).ok_or_else(no_audio_track)?;
    let parameters = track.codec_params.as_ref().and_then(|all| all.audio());
    let mut codec = Codec::new(parameters.ok_or_else(no_audio_track)?)?;
    let (id, stated_frames) = (track.id, track.num_frames.map(|frames| frames as usize));
    let tick = (track.time_base)
        .map_or(0.0, |base| f64::from(base.numer.get()) / f64::from(base.denom.get()));

    let (mut ticks, mut last_packet_frames) = (0, 0);
    while let Some(packet) = reader.next_packet().map_err(from_symphonia)? {
        if packet.track_id == id && !packet.data.is_empty() {
            let block = codec.decode_frames(&packet.data, packet.dur.get())?;
            (ticks, last_packet_frames) = (ticks + packet.dur.get(), block.frames());
            output.push(&block)?;
        }
    }
    Ok(Track { codec, stated_frames, seconds: ticks as f64 * tick, last_packet_frames })
}

struct Joined<'a> {
    head: Input<'a>,
    body: Input<'a>,
    position: u64,
}

impl Read for Joined<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let position = usize::try_from(self.position).unwrap_or(usize::MAX);
        let bytes = match position.checked_sub(self.head.len()) {
            Some(at) => self.body.skip(at).peek(buffer.len()),
            None => self.head.skip(position).peek(buffer.len()),
        };
        buffer[..bytes.len()].copy_from_slice(&bytes);
        self.position += bytes.len() as u64;
        Ok(bytes.len())
    }
}

impl Seek for Joined<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::Current(by) => self.position.checked_add_signed(by),
            SeekFrom::End(by) => self.byte_len().and_then(|len| len.checked_add_signed(by)),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}

impl MediaSource for Joined<'_> {
    fn is_seekable(&self) -> bool {
        true
    }

    fn byte_len(&self) -> Option<u64> {
        Some((self.head.len() + self.body.len()) as u64)
    }
}
