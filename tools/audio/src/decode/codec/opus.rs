//! Opus, which always decodes to 48 kHz.

use opus_pure::{ChannelLayout, MAX_PACKET_SAMPLES, OpusMSDecoder};

use crate::decode::error::{DecodeError, malformed, unread_coding};
use crate::{Audio, db_to_gain};

pub const MAGIC: &[u8] = b"OpusHead";
const SAMPLE_RATE: u32 = 48_000;

/// The identification header.
pub struct OpusHead<'a> {
    channels: usize,
    pre_skip: usize,
    /// The rate of the encoder's input, or 0.
    pub original_rate: u32,
    /// In 256ths of a decibel.
    gain: i16,
    family: u8,
    /// For a family other than 0: the streams, the coupled ones, and each channel's place.
    table: &'a [u8],
}

impl<'a> OpusHead<'a> {
    pub fn parse(bytes: &'a [u8]) -> Result<Self, DecodeError> {
        let Some(&[_version, channels, s0, s1, r0, r1, r2, r3, g0, g1, family, ref table @ ..]) =
            bytes.strip_prefix(MAGIC)
        else {
            return Err(malformed("its Opus header is cut short"));
        };
        Ok(Self {
            channels: channels.into(),
            pre_skip: u16::from_le_bytes([s0, s1]).into(),
            original_rate: u32::from_le_bytes([r0, r1, r2, r3]),
            gain: i16::from_le_bytes([g0, g1]),
            family,
            table,
        })
    }

    /// MP4 has the same fields, most significant byte first.
    pub fn of_mp4(bytes: &'a [u8]) -> Result<Self, DecodeError> {
        Self::parse(bytes).map(|head| Self {
            pre_skip: (head.pre_skip as u16).swap_bytes().into(),
            original_rate: head.original_rate.swap_bytes(),
            gain: head.gain.swap_bytes(),
            ..head
        })
    }

    fn has_usual_layout(&self) -> bool {
        ChannelLayout::surround(self.channels, self.family).is_ok_and(|usual| {
            let streams = [usual.nb_streams as u8, usual.nb_coupled_streams as u8];
            self.family == 0 || self.table.starts_with(&[&streams[..], &usual.mapping].concat())
        })
    }
}

pub struct OpusDecoder {
    decoder: OpusMSDecoder,
    channels: usize,
    gain: f32,
    pub pre_skip: usize,
    interleaved: Vec<f32>,
}

impl OpusDecoder {
    pub fn new(head: &OpusHead) -> Result<Self, DecodeError> {
        let &OpusHead { channels, pre_skip, family, .. } = head;
        if !head.has_usual_layout() {
            return Err(unread_coding("Opus that is not mono, stereo or surround"));
        }
        Ok(Self {
            decoder: OpusMSDecoder::new(SAMPLE_RATE as i32, channels, family).map_err(malformed)?,
            channels,
            gain: db_to_gain(f64::from(head.gain) / 256.0) as f32,
            pre_skip,
            interleaved: vec![0.0; MAX_PACKET_SAMPLES * channels],
        })
    }

    pub fn decode(&mut self, packet: &[u8]) -> Result<Audio, DecodeError> {
        let room = opus_pure::packet::samples_48k(packet).map_err(malformed)?;
        let room = room.min(MAX_PACKET_SAMPLES);
        let frames = self.decoder.decode(packet, room, &mut self.interleaved).map_err(malformed)?;
        let samples = &self.interleaved[..frames * self.channels];
        let mut audio = Audio::of_interleaved(SAMPLE_RATE, self.channels, samples);
        audio.amplify(self.gain);
        in_wav_order(&mut audio.channels);
        Ok(audio)
    }
}

/// Opus has the centre second and the LFE last. The meter expects them third and fourth.
fn in_wav_order(channels: &mut [Vec<f32>]) {
    if channels.len() == 3 || channels.len() >= 5 {
        channels.swap(1, 2);
    }
    if channels.len() >= 6 {
        channels[3..].rotate_right(1);
    }
}
