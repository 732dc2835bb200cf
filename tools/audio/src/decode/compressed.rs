//! Everything but plain WAV goes through symphonia. It takes an early end for the end, so each
//! container's own promise of a length is checked here.

use std::io::{Cursor, ErrorKind};

use symphonia::core::codecs::audio::AudioDecoderOptions;
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::formats::probe::Hint;
use symphonia::core::io::MediaSourceStream;

use super::{DecodeError, Decoded, big_endian, check_limits, missing_frames, mp4, truncated};
use crate::{Audio, ogg};

#[derive(Clone, Copy, PartialEq)]
enum Container {
    Wav,
    Aiff,
    Flac,
    Ogg,
    Mp4,
    Mpeg,
}

impl Container {
    fn of(bytes: &[u8]) -> Result<Self, DecodeError> {
        let unsupported = |what: &str| Err(DecodeError::Unsupported(what.to_owned()));
        let at =
            |offset: usize, magic: &[u8]| bytes.get(offset..).is_some_and(|b| b.starts_with(magic));
        // An MP3 may have zeros between its tags and its first frame.
        let zeros = bytes.iter().take_while(|byte| **byte == 0).count();
        match () {
            () if super::wav::is_wav(bytes) => Ok(Self::Wav),
            () if at(0, b"FORM") && at(8, b"AIF") => Ok(Self::Aiff),
            () if at(0, b"fLaC") => Ok(Self::Flac),
            () if at(0, b"OggS") && at(28, b"OpusHead") => unsupported("Opus is not read"),
            () if at(0, b"OggS") => Ok(Self::Ogg),
            () if at(4, b"ftyp") => Ok(Self::Mp4),
            () if matches!(bytes[zeros..], [0xff, 0xe0..=0xfd, ..]) => Ok(Self::Mpeg),
            () if at(0, b"caff") => unsupported("CAF is not read"),
            () if at(0, b"riff") => unsupported("Wave64 is not read"),
            () if at(0, b"\x1a\x45\xdf\xa3") => unsupported("WebM and Matroska are not read"),
            () => unsupported("this is not audio in a known format"),
        }
    }

    fn is_whole(self, bytes: &[u8]) -> bool {
        match self {
            Self::Aiff => big_endian(&bytes[4..8]) <= bytes.len() as u64,
            Self::Ogg => ogg::pages(bytes).last().is_some_and(|page| page.ends_stream),
            Self::Mp4 => mp4::is_whole(bytes),
            Self::Wav | Self::Flac | Self::Mpeg => true,
        }
    }

    /// Whether the track's frame count is a fact. For an MP3 with no header it is a guess.
    fn states_length(self, bytes: &[u8]) -> bool {
        match self {
            Self::Aiff | Self::Flac | Self::Ogg => true,
            Self::Mpeg => bytes.windows(4).take(64).any(|tag| tag == b"Xing" || tag == b"Info"),
            Self::Wav | Self::Mp4 => false,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Wav => "WAV",
            Self::Aiff => "AIFF",
            Self::Flac => "FLAC",
            Self::Ogg => "Ogg",
            Self::Mp4 => "M4A",
            Self::Mpeg => "MPEG",
        }
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Decoded, DecodeError> {
    let container = Container::of(bytes)?;
    let bytes = if container == Container::Flac { without_id3v1(bytes) } else { bytes };
    if !container.is_whole(bytes) {
        return Err(truncated("its end is missing"));
    }
    // One damaged file must not take a whole build down with it.
    let (mut audio, codec, promised) = std::panic::catch_unwind(|| read_track(bytes))
        .map_err(|_| DecodeError::Malformed("the decoder failed on it".into()))??;

    let mut kept = 0..audio.frames();
    let mut promised = promised.filter(|_| container.states_length(bytes));
    if container == Container::Ogg {
        // The last page's position is the length, also where all the audio is on one page.
        let end = ogg::pages(bytes).last().map_or(usize::MAX, |page| page.granule as usize);
        kept.end = kept.end.min(end);
        // symphonia skips a damaged page, and then may state no length of its own.
        promised = Some(promised.map_or(end, |frames| frames.min(end)));
    }
    if let Some(promised) = promised.filter(|promised| *promised > audio.frames()) {
        return Err(missing_frames(audio.frames(), promised));
    }
    if let Some(edit) = (container == Container::Mp4).then(|| mp4::edit(bytes)).flatten() {
        let frame = |seconds: f64| (seconds * f64::from(audio.sample_rate)).round() as usize;
        if frame(edit.start) < kept.end {
            kept = frame(edit.start)..frame(edit.end).min(kept.end);
        }
    }
    for channel in &mut audio.channels {
        channel.truncate(kept.end);
        channel.drain(..kept.start);
    }
    Ok(Decoded { audio, format: format!("{}, {codec}", container.name()), loop_points: None })
}

/// FLAC's last frame ends where the file does, so a tag after it would be taken for part of it.
fn without_id3v1(bytes: &[u8]) -> &[u8] {
    match bytes.split_last_chunk::<128>() {
        Some((audio, tag)) if tag.starts_with(b"TAG") => audio,
        _ => bytes,
    }
}

/// The audio, the codec's name and the stated number of frames.
fn read_track(bytes: &[u8]) -> Result<(Audio, &'static str, Option<usize>), DecodeError> {
    let source = MediaSourceStream::new(Box::new(Cursor::new(bytes)), Default::default());
    let mut reader = symphonia::default::get_probe()
        .probe(&Hint::new(), source, Default::default(), Default::default())
        .map_err(explain)?;
    let no_audio = || DecodeError::Unsupported("it holds no audio track that can be read".into());
    let track = reader.default_track(TrackType::Audio).ok_or_else(no_audio)?;
    let parameters =
        track.codec_params.as_ref().and_then(|all| all.audio()).ok_or_else(no_audio)?;
    let mut decoder = symphonia::default::get_codecs()
        .make_audio_decoder(parameters, &AudioDecoderOptions::default())
        .map_err(explain)?;
    let (track_id, promised) = (track.id, track.num_frames.map(|frames| frames as usize));
    let mut audio = Audio {
        sample_rate: parameters.sample_rate.unwrap_or(0),
        channels: vec![Vec::new(); parameters.channels.as_ref().map_or(1, |all| all.count())],
    };

    let mut block: Vec<Vec<f32>> = Vec::new();
    while let Some(packet) = reader.next_packet().map_err(explain)? {
        if packet.track_id != track_id {
            continue;
        }
        let decoded = decoder.decode(&packet).map_err(explain)?;
        let shape = (decoded.spec().rate(), decoded.num_planes());
        if audio.frames() == 0 {
            audio = Audio { sample_rate: shape.0, channels: vec![Vec::new(); shape.1] };
        } else if shape != (audio.sample_rate, audio.channels.len()) {
            return Err(DecodeError::Unsupported("its rate or channels change part way".into()));
        }
        check_limits(shape.0, shape.1, audio.frames() + decoded.frames())?;
        decoded.copy_to_vecs_planar(&mut block);
        audio.channels.iter_mut().zip(&block).for_each(|(channel, block)| channel.extend(block));
    }
    check_limits(audio.sample_rate, audio.channels.len(), audio.frames())?;
    Ok((audio, decoder.codec_info().short_name, promised))
}

fn explain(error: Error) -> DecodeError {
    match error {
        Error::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            truncated("its end is missing")
        }
        Error::Unsupported(what) => {
            DecodeError::Unsupported(format!("its coding is not read ({what})"))
        }
        Error::ResetRequired => DecodeError::Unsupported("it is several streams in a chain".into()),
        Error::DecodeError(cause) => DecodeError::Malformed(cause.to_owned()),
        other => DecodeError::Malformed(other.to_string()),
    }
}
