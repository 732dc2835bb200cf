//! Samples as bytes that no lossless conversion changes. Their hash is stored, so they are fixed.

use crate::Audio;

/// Every integer format up to 24 bits is exact at this scale.
const FULL_SCALE: f32 = (1 << 23) as f32;
const BLOCK: usize = 4096;

/// Gives `sink` the rate, the number of channels, and then each channel as 32-bit integers, all
/// little-endian. Equal channels count as one, as they do in a bank.
pub fn canonical_bytes(audio: &Audio, sink: &mut dyn FnMut(&[u8])) {
    let is_mono = audio.channels.len() > 1 && audio.channels.windows(2).all(|two| two[0] == two[1]);
    let channels = if is_mono { &audio.channels[..1] } else { &audio.channels };
    sink(&audio.sample_rate.to_le_bytes());
    sink(&[channels.len() as u8]);
    let mut words = [[0; 4]; BLOCK];
    for block in channels.iter().flat_map(|channel| channel.chunks(BLOCK)) {
        for (word, sample) in words.iter_mut().zip(block) {
            *word = ((sample * FULL_SCALE).round() as i32).to_le_bytes();
        }
        sink(words[..block.len()].as_flattened());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bytes_are_those_that_stored_hashes_were_made_from() {
        let audio = Audio { sample_rate: 48_000, channels: vec![vec![0.5, -1.0 / 32_768.0]; 2] };
        let mut bytes = Vec::new();
        canonical_bytes(&audio, &mut |part| bytes.extend_from_slice(part));
        assert_eq!(bytes, [0x80, 0xbb, 0, 0, 1, 0, 0, 0x40, 0, 0, 0xff, 0xff, 0xff]);
    }
}
