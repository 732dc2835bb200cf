//! Channels to file bytes. Files are only peak-normalized: the bank build sets their loudness.

use std::io::Cursor;
use std::num::{NonZeroU8, NonZeroU32};

use vorbis_rs::{VorbisBitrateManagementStrategy, VorbisEncoderBuilder, VorbisError};

use crate::kit::{RATE, Sound};

/// -3 dBFS, which leaves room for peaks between samples and for Vorbis's error.
const PEAK: f32 = 0.708;
/// Fixed, because a random serial would change the file on every run.
const OGG_SERIAL: i32 = 0x4543_484F;
const OGG_RATE: NonZeroU32 = NonZeroU32::new(RATE as u32).unwrap();

fn normalize(channels: Vec<Sound>) -> Vec<Vec<f32>> {
    let peak = channels.iter().map(Sound::peak).fold(0.0, f32::max);
    channels.into_iter().map(|channel| channel.gain(PEAK / peak).0).collect()
}

/// A 16-bit WAV file.
pub fn wav(channels: Vec<Sound>) -> hound::Result<Vec<u8>> {
    let channels = normalize(channels);
    let spec = hound::WavSpec {
        channels: channels.len() as u16,
        sample_rate: RATE as u32,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec)?;
    for frame in 0..channels[0].len() {
        for channel in &channels {
            writer.write_sample((channel[frame] * f32::from(i16::MAX)).round() as i16)?;
        }
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

/// An Ogg Vorbis file at quality 6.
pub fn ogg(channels: Vec<Sound>) -> Result<Vec<u8>, VorbisError> {
    let channels = normalize(channels);
    let count = NonZeroU8::new(channels.len() as u8).expect("a loop has a channel");
    let mut encoder =
        VorbisEncoderBuilder::new_with_serial(OGG_RATE, count, Vec::new(), OGG_SERIAL)
            .bitrate_management_strategy(VorbisBitrateManagementStrategy::QualityVbr {
                target_quality: 0.6,
            })
            .build()?;
    let frames = channels[0].len();
    for start in (0..frames).step_by(4096) {
        let block = channels.iter().map(|channel| &channel[start..frames.min(start + 4096)]);
        encoder.encode_audio_block(block.collect::<Vec<_>>())?;
    }
    encoder.finish()
}
