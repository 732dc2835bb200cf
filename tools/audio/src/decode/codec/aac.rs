//! AAC. symphonia's own decoder would drop the upper half of HE-AAC without a word.

use rusty_aac::sbr::SbrSupport;

use crate::Audio;
use crate::decode::error::{DecodeError, malformed, unread_coding};

pub struct AacDecoder {
    decoder: rusty_aac::AacDecoder,
    /// Mono HE-AAC may turn to stereo at any packet, so it decodes to two channels. This holds
    /// for as long as they are one signal.
    pub doubles_mono: bool,
}

impl AacDecoder {
    /// Without a `setup`, each packet has a header of its own.
    pub fn new(setup: Option<&[u8]>) -> Result<Self, DecodeError> {
        let Some(setup) = setup else {
            return Ok(Self { decoder: rusty_aac::AacDecoder::new(), doubles_mono: true });
        };
        let decoder = rusty_aac::AacDecoder::with_config_bytes(setup).map_err(explain)?;
        let config = rusty_aac::parse_audio_specific_config(setup);
        Ok(Self { decoder, doubles_mono: config.is_ok_and(|config| config.channels == 1) })
    }

    pub fn decode(&mut self, packet: &[u8]) -> Result<Audio, DecodeError> {
        let decoded = self.decoder.decode(packet, None).map_err(explain)?;
        if self.decoder.sbr_support() == SbrSupport::CoreOnly {
            return Err(unread_coding("AAC-ELD with SBR"));
        }
        let audio =
            Audio::of_interleaved(decoded.sample_rate, decoded.channels.into(), &decoded.samples);
        self.doubles_mono = self.doubles_mono
            && matches!(&audio.channels[..], [left, right] if left == right)
            && !rusty_aac::parse_adts(packet).is_ok_and(|header| header.channels != 1);
        Ok(audio)
    }
}

fn explain(error: rusty_aac::Error) -> DecodeError {
    match error {
        rusty_aac::Error::Unsupported(what) => unread_coding(what),
        other => malformed(other),
    }
}
