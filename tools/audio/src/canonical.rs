//! Samples as bytes that no lossless conversion changes. Their hash is stored, so they are fixed.

use std::io;

use crate::Tape;

/// Every integer format up to 24 bits is exact at this scale.
const FULL_SCALE: f32 = (1 << 23) as f32;

/// Gives `sink` the rate, the number of channels, and then each frame as 32-bit integers, all
/// little-endian. Equal channels count as one, as they do in a bank.
pub fn canonical_bytes(tape: &Tape, sink: &mut dyn FnMut(&[u8])) -> io::Result<()> {
    let channels = if has_equal_channels(tape)? { 1 } else { tape.channel_count() };
    sink(&tape.sample_rate().to_le_bytes());
    sink(&[channels as u8]);
    for block in tape.blocks(0..tape.frames()) {
        let block = block?;
        let mut words = vec![[0; 4]; block.frames() * channels];
        for (index, channel) in block.channels.iter().take(channels).enumerate() {
            for (word, sample) in words.iter_mut().skip(index).step_by(channels).zip(channel) {
                *word = ((sample * FULL_SCALE).round() as i32).to_le_bytes();
            }
        }
        sink(words.as_flattened());
    }
    Ok(())
}

fn has_equal_channels(tape: &Tape) -> io::Result<bool> {
    for block in tape.blocks(0..tape.frames()).take_while(|_| tape.channel_count() > 1) {
        if block?.channels.windows(2).any(|two| two[0] != two[1]) {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Audio;

    #[test]
    fn the_bytes_are_those_that_stored_hashes_were_made_from() {
        let audio = Audio { sample_rate: 48_000, channels: vec![vec![0.5, -1.0 / 32_768.0]; 2] };
        let mut bytes = Vec::new();
        canonical_bytes(&Tape::of(&audio).unwrap(), &mut |part| bytes.extend_from_slice(part))
            .unwrap();
        assert_eq!(bytes, [0x80, 0xbb, 0, 0, 1, 0, 0, 0x40, 0, 0, 0xff, 0xff, 0xff]);
    }
}
