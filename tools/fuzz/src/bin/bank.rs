//! The bank reader, and the decoding of whatever it accepts.
#![no_main]

use cavern_bank::{Bank, Sound};

libfuzzer_sys::fuzz_target!(
    // The reader turns a panic in symphonia into an error, so only one that escapes counts.
    init: drop(std::panic::take_hook()),
    |input: &[u8]| read(input)
);

fn read(input: &[u8]) {
    let Ok(bank) = Bank::from_bytes("fuzz", resealed(input.to_vec())) else { return };
    for cue in bank.cues() {
        cue.duration();
        cue.sound.iter().for_each(play);
    }
    let again =
        cavern_bank::write(bank.id_hash(), bank.cues()).expect("what is read can be written");
    Bank::from_bytes("again", again).expect("what is written can be read");
}

fn play(sound: &Sound) {
    if let Ok(channels) = sound.decode() {
        assert!(channels.iter().all(|channel| channel.len() == sound.frames()));
    }
    let Ok(mut stream) = sound.stream() else { return };
    for frame in [sound.frames() / 2, 0] {
        stream.seek(frame);
        let _ = stream.next_block();
    }
}

/// Mends the index's checksum, which would stop nearly every change at the door. A sound's
/// checksum is mended too where it is the last thing in the index, as in a bank of one cue.
fn resealed(mut bytes: Vec<u8>) -> Vec<u8> {
    let Some(&len) = bytes.get(24..).and_then(<[u8]>::first_chunk) else { return bytes };
    let end = 32 + u32::from_le_bytes(len) as usize;
    if end <= bytes.len() {
        if bytes[12] == 1 {
            let audio = crc32fast::hash(&bytes[end..]);
            bytes[end - 4..end].copy_from_slice(&audio.to_le_bytes());
        }
        let index = crc32fast::hash(&[&bytes[..28], &bytes[32..end]].concat());
        bytes[28..32].copy_from_slice(&index.to_le_bytes());
    }
    bytes
}
