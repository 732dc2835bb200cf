use std::io::{self, Cursor};
use std::num::{NonZeroU8, NonZeroU32};
use std::sync::Once;

use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder};

use crate::signal::{IN_MEMORY, Signal, split};
use crate::{Audio, Tape, ogg};

/// libvorbis moves its whole buffer for each packet, so long blocks cost quadratic time.
const BLOCK_FRAMES: usize = 4096;
/// Any fixed number makes the bytes repeatable.
const STREAM_SERIAL: i32 = 1;

/// The encoder refused the audio's rate or channels, or the quality.
#[derive(Debug, thiserror::Error)]
#[error("cannot encode the audio: {0}")]
pub struct EncodeError(String);

impl EncodeError {
    fn from(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

/// A Vorbis stream without its container.
pub struct VorbisPackets {
    /// The identification header, then the setup header.
    pub setup: Vec<u8>,
    /// The audio packets.
    pub packets: Vec<Vec<u8>>,
}

/// An Ogg Vorbis file. `quality` runs from −1 to 10, as oggenc's does.
pub fn encode_ogg(audio: &Audio, quality: f32) -> Result<Vec<u8>, EncodeError> {
    ogg_file(audio, 1.0, quality).expect(IN_MEMORY)
}

/// The packets of [`encode_ogg`].
pub fn encode_vorbis(audio: &Audio, quality: f32) -> Result<VorbisPackets, EncodeError> {
    VorbisPackets::of(&encode_ogg(audio, quality)?)
}

impl Tape {
    /// As [`encode_vorbis`], with every sample multiplied by `gain`. The outer error is the tape's.
    pub fn encode_vorbis(
        &self,
        gain: f32,
        quality: f32,
    ) -> io::Result<Result<VorbisPackets, EncodeError>> {
        Ok(ogg_file(self, gain, quality)?.and_then(|file| VorbisPackets::of(&file)))
    }
}

impl VorbisPackets {
    fn of(file: &[u8]) -> Result<Self, EncodeError> {
        let mut packets = ogg::packets(file).into_iter();
        let (Some(identification), Some(_comments), Some(setup)) =
            (packets.next(), packets.next(), packets.next())
        else {
            return Err(EncodeError::from("libvorbis wrote no headers"));
        };
        Ok(Self { setup: [identification, setup].concat(), packets: packets.collect() })
    }
}

/// The first encoder fills a table that all share, with no lock. One that another thread starts
/// meanwhile can read it half filled, and write other bytes for the same audio.
fn fill_shared_table() {
    static FILLED: Once = Once::new();
    FILLED.call_once(|| {
        let rate = NonZeroU32::new(48_000).expect("it is above 0");
        VorbisEncoderBuilder::new_with_serial(rate, NonZeroU8::MIN, io::sink(), STREAM_SERIAL)
            .build()
            .expect("libvorbis encodes mono at 48 kHz");
    });
}

fn ogg_file(
    signal: &dyn Signal,
    gain: f32,
    quality: f32,
) -> io::Result<Result<Vec<u8>, EncodeError>> {
    let channels = u8::try_from(signal.channel_count()).ok().and_then(NonZeroU8::new);
    let (Some(rate), Some(channels)) = (NonZeroU32::new(signal.sample_rate()), channels) else {
        return Ok(Err(EncodeError::from("it has no rate or no channels")));
    };
    fill_shared_table();
    let strategy = VorbisBitrateManagementStrategy::QualityVbr { target_quality: quality / 10.0 };
    let mut encoder =
        VorbisEncoderBuilder::new_with_serial(rate, channels, Vec::new(), STREAM_SERIAL)
            .bitrate_management_strategy(strategy)
            .build();
    for range in split(0..signal.frames(), BLOCK_FRAMES) {
        let Ok(open) = &mut encoder else { break };
        let mut block = signal.read(range)?;
        block.amplify(gain);
        if let Err(refusal) = open.encode_audio_block(block.channels) {
            encoder = Err(refusal);
        }
    }
    Ok(encoder.and_then(|encoder| encoder.finish()).map_err(EncodeError::from))
}

/// A 16-bit WAV file. `loop_points` go in a `smpl` chunk.
pub fn encode_wav(
    audio: &Audio,
    loop_points: Option<std::ops::Range<usize>>,
) -> Result<Vec<u8>, EncodeError> {
    let spec = hound::WavSpec {
        channels: audio.channels.len() as u16,
        sample_rate: audio.sample_rate,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut file, spec).map_err(EncodeError::from)?;
    let mut samples = writer.get_i16_writer((audio.frames() * audio.channels.len()) as u32);
    for frame in 0..audio.frames() {
        for channel in &audio.channels {
            samples.write_sample((channel[frame] * 32_768.0).round() as i16);
        }
    }
    samples.flush().and_then(|()| writer.finalize()).map_err(EncodeError::from)?;

    let mut bytes = file.into_inner();
    if let Some(points) = loop_points {
        const MIDDLE_C: u32 = 60;
        let sampler = [0, 0, 1_000_000_000 / audio.sample_rate, MIDDLE_C, 0, 0, 0, 1, 0];
        // A sampler's loop includes its last frame.
        let repeat = [0, 0, points.start as u32, points.end.saturating_sub(1) as u32, 0, 0];
        bytes.extend(b"smpl");
        bytes.extend((4 * (sampler.len() + repeat.len()) as u32).to_le_bytes());
        bytes.extend(sampler.into_iter().chain(repeat).flat_map(u32::to_le_bytes));
        let riff_size = bytes.len() as u32 - 8;
        bytes[4..8].copy_from_slice(&riff_size.to_le_bytes());
    }
    Ok(bytes)
}
