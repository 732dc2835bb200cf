//! The two kinds of ADPCM in WAV. Both come in blocks, and the last is filled up or cut short.

use symphonia::core::audio::Channels;
use symphonia::core::codecs::audio::AudioCodecParameters;
use symphonia::core::codecs::audio::well_known::{CODEC_ID_ADPCM_IMA_WAV, CODEC_ID_ADPCM_MS};

use crate::decode::codec::Codec;
use crate::decode::error::{DecodeError, malformed};
use crate::decode::input::Input;
use crate::decode::output::Output;

pub(super) const MICROSOFT: u64 = 2;
pub(super) const IMA: u64 = 0x11;

pub(super) struct Blocks {
    pub tag: u64,
    pub sample_rate: u32,
    pub channels: usize,
    pub len: usize,
}

impl Blocks {
    /// Decodes `data`, which the `fact` chunk says has `stated` frames. Gives the coding's name,
    /// and whether the last block's filling is still there.
    pub fn read(
        &self,
        data: Input,
        stated: Option<usize>,
        output: &mut Output,
    ) -> Result<(&'static str, bool), DecodeError> {
        let per_block = self.frames_in(self.len);
        if per_block == 0 {
            return Err(malformed("its blocks are too short"));
        }
        let mut parameters = AudioCodecParameters::new();
        parameters
            .for_codec(if self.tag == IMA { CODEC_ID_ADPCM_IMA_WAV } else { CODEC_ID_ADPCM_MS })
            .with_sample_rate(self.sample_rate)
            .with_channels(Channels::Discrete(self.channels as u16))
            .with_frames_per_block(per_block as u64)
            .with_max_frames_per_packet(per_block as u64);
        let mut codec = Codec::new(&parameters)?;
        for at in (0..data.len()).step_by(self.len) {
            let mut block = data.skip(at).peek(self.len).into_owned();
            let frames = self.frames_in(block.len());
            if frames > 0 {
                block.resize(self.len, 0);
                output.push(&codec.decode_frames(&block, per_block as u64)?.slice(0..frames))?;
            }
        }
        // Some writers count bytes or samples there, so it is believed only within the last block.
        let frames = output.frames();
        let stated = stated.filter(|stated| *stated <= frames && frames - stated <= per_block);
        output.keep(0..stated.unwrap_or(frames))?;
        Ok((codec.name(), stated.is_none()))
    }

    /// A block is each channel's header, which holds its first frames, then four bits a sample.
    fn frames_in(&self, bytes: usize) -> usize {
        let (header_len, header_frames) = if self.tag == IMA { (4, 1) } else { (7, 2) };
        let samples = bytes.checked_sub(header_len * self.channels).map(|bytes| 2 * bytes);
        samples.map_or(0, |samples| header_frames + samples / self.channels)
    }
}
