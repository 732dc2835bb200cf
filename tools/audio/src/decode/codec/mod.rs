//! Packets to frames. No codec here removes a delay or padding: the containers know those.

mod aac;
pub(super) mod opus;

use symphonia::core::codecs::audio::well_known::{CODEC_ID_AAC, CODEC_ID_OPUS};
use symphonia::core::codecs::audio::{AudioCodecId, AudioCodecParameters, AudioDecoder};
use symphonia::core::packet::PacketRef;
use symphonia::core::units::{Duration, Timestamp};

use super::error::{DecodeError, from_symphonia};
use crate::Audio;
use aac::AacDecoder;
use opus::{OpusDecoder, OpusHead};

pub(super) enum Codec {
    Symphonia(Box<dyn AudioDecoder>),
    Aac(Box<AacDecoder>),
    Opus(Box<OpusDecoder>),
}

impl Codec {
    pub fn new(parameters: &AudioCodecParameters) -> Result<Self, DecodeError> {
        let setup = parameters.extra_data.as_deref();
        match (parameters.codec, setup) {
            (CODEC_ID_AAC, _) => Ok(Self::Aac(Box::new(AacDecoder::new(setup)?))),
            // Only MP4 describes Opus this way.
            (CODEC_ID_OPUS, Some(setup)) => Self::opus(&OpusHead::of_mp4(setup)?),
            _ => symphonia::default::get_codecs()
                .make_audio_decoder(parameters, &Default::default())
                .map(Self::Symphonia)
                .map_err(from_symphonia),
        }
    }

    /// A codec that needs to know nothing but its `setup`, if that.
    pub fn of(codec: AudioCodecId, setup: Option<&[u8]>) -> Result<Self, DecodeError> {
        let mut parameters = AudioCodecParameters::new();
        parameters.for_codec(codec).extra_data = setup.map(Into::into);
        Self::new(&parameters)
    }

    pub fn opus(head: &OpusHead) -> Result<Self, DecodeError> {
        Ok(Self::Opus(Box::new(OpusDecoder::new(head)?)))
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Symphonia(decoder) => decoder.codec_info().short_name,
            Self::Aac(_) => "aac",
            Self::Opus(_) => "opus",
        }
    }

    /// The frames at the start that the codec's own header calls a delay.
    pub fn pre_skip(&self) -> usize {
        if let Self::Opus(decoder) = self { decoder.pre_skip } else { 0 }
    }

    /// Whether the stream is mono, and has been decoded to two equal channels.
    pub fn doubles_mono(&self) -> bool {
        matches!(self, Self::Aac(decoder) if decoder.doubles_mono)
    }

    pub fn decode(&mut self, packet: &[u8]) -> Result<Audio, DecodeError> {
        self.decode_frames(packet, 0)
    }

    /// Decodes a packet that its container says has this many `frames`.
    pub fn decode_frames(&mut self, packet: &[u8], frames: u64) -> Result<Audio, DecodeError> {
        match self {
            Self::Symphonia(decoder) => {
                // PCM and ADPCM take their length from the packet's, and the others know their own.
                let packet = PacketRef::new(0, Timestamp::ZERO, Duration::new(frames), packet);
                let decoded = decoder.decode_ref(&packet).map_err(from_symphonia)?;
                let mut channels = Vec::new();
                decoded.copy_to_vecs_planar(&mut channels);
                Ok(Audio { sample_rate: decoded.spec().rate(), channels })
            }
            Self::Aac(decoder) => decoder.decode(packet),
            Self::Opus(decoder) => decoder.decode(packet),
        }
    }
}
