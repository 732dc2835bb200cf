//! Opus as encoders, messengers and browsers write it.

use cavern_audio::{Audio, decode, integrated_loudness};

use crate::tinker::{overwrite, position, with_pages};
use crate::{assert_near, fixture, largest_difference, sine};

fn audio(bytes: &[u8]) -> Audio {
    decode(bytes).unwrap().audio
}

#[test]
fn the_pre_skip_and_the_padding_are_removed_in_every_container() {
    let tone = sine(48_000, 1000.0, 0.1, 0.5).slice(3000..21_000);
    for name in ["tone.opus", "opus.webm", "opus.mp4"] {
        let found = audio(&fixture(name));
        assert_eq!((found.sample_rate, found.frames()), (48_000, 24_000), "{name}");
        // A shift of one frame would be 0.013.
        let error = largest_difference(&found.channels[0][3000..21_000], &tone.channels[0]);
        assert!(error < 0.006, "{name}: {error}");
    }
}

#[test]
fn the_output_gain_is_applied() {
    let gain = -6 * 256i16;
    let ogg = with_pages(&fixture("tone.opus"), |page| {
        if page[28..].starts_with(b"OpusHead") {
            overwrite(page, b"OpusHead", 16, &gain.to_le_bytes());
        }
    });
    let (mut webm, mut mp4) = (fixture("opus.webm"), fixture("opus.mp4"));
    overwrite(&mut webm, b"OpusHead", 16, &gain.to_le_bytes());
    overwrite(&mut mp4, b"dOps", 12, &gain.to_be_bytes());
    for file in [ogg, webm, mp4] {
        assert_near(integrated_loudness(&audio(&file)).unwrap(), -29.0, 0.2);
    }
}

#[test]
fn a_voice_message_needs_no_mark_on_its_last_page() {
    let unmarked = with_pages(&fixture("voice-message.ogg"), |page| page[5] &= !4);
    let found = audio(&unmarked);
    assert_eq!(found.frames(), 24_000);
    assert_near(integrated_loudness(&found).unwrap(), -23.0, 1.0);
}

#[test]
fn a_browsers_recordings_are_read_to_their_ends() {
    // The lengths are ffmpeg's.
    for (name, frames, lufs) in
        [("chromium.webm", 118_080, -23.0), ("chromium.mp4", 114_240, -20.0)]
    {
        let found = audio(&fixture(name));
        assert_eq!(found.frames(), frames, "{name}");
        assert_near(integrated_loudness(&found).unwrap(), lufs, 0.3);
    }
}

#[test]
fn a_file_cut_inside_its_audio_is_refused() {
    for name in
        ["tone.opus", "opus.webm", "opus.mp4", "chromium.webm", "chromium.mp4", "vorbis.webm"]
    {
        let file = fixture(name);
        assert!(decode(&file).is_ok() && decode(&file[..file.len() - 101]).is_err(), "{name}");
    }
}

#[test]
fn packets_may_share_a_block_in_each_of_the_three_ways() {
    // Two packets of 20 ms, which hold silence.
    const PACKETS: [u8; 6] = [0xf8, 0xff, 0xfe, 0xf8, 0xff, 0xfe];
    let file = fixture("chromium.webm");
    let headers = &file[..position(&file, b"\x1f\x43\xb6\x75")];
    for lacing in [&[2, 1, 3][..], &[4, 1], &[6, 1, 0x83]] {
        let block = [&[0x81, 0, 0], lacing, &PACKETS].concat();
        let start = b"\x1f\x43\xb6\x75\xff\xa3";
        let laced = [headers, start, &[0x80 | block.len() as u8], &block].concat();
        assert_eq!(audio(&laced).frames(), 1920, "{lacing:?}");
    }
}
