//! Files from other programs' encoders. `fixtures/make.sh` wrote them.

use cavern_audio::{decode, encode_ogg};

use crate::tinker::crc;
use crate::{assert_near, assert_refused, fixture, largest_difference, sine};

/// Each with the most that a sample may be off. A shift of one frame would be 0.039.
const FIXTURES: [(&str, f32); 10] = [
    ("flac.oga", 1e-4),
    ("tone.aiff", 1e-4),
    ("tone.flac", 1e-4),
    ("alac.m4a", 1e-4),
    ("broadcast-rf64.wav", 1e-4),
    ("mu-law.wav", 0.003),
    ("a-law.wav", 0.003),
    ("tone.ogg", 0.015),
    ("tone.mp3", 0.015),
    ("aac.m4a", 0.015),
];

#[test]
fn every_format_decodes_to_the_tone_with_no_delay_or_padding() {
    let tone = sine(16_000, 1000.0, 0.1, 0.5);
    for (name, tolerance) in FIXTURES {
        let audio = decode(&fixture(name)).unwrap().audio;
        assert_eq!((audio.sample_rate, audio.frames()), (16_000, 8000), "{name}");
        let middle = 1000..7000;
        let error =
            largest_difference(&audio.channels[0][middle.clone()], &tone.channels[0][middle]);
        assert!(error < tolerance, "{name}: {error}");
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    for (name, _) in FIXTURES {
        let bytes = fixture(name);
        for percent in 1..100 {
            let cut = decode(&bytes[..bytes.len() * percent / 100]);
            assert!(cut.is_err(), "{name} at {percent}%: {}", cut.unwrap().audio.frames());
        }
    }
}

#[test]
fn tags_before_and_after_the_audio_are_skipped() {
    let (front, back) = (b"ID3\x04\0\0\0\0\0\x04\0\0\0\0", [&b"TAG"[..], &[b' '; 125]].concat());
    for (name, _) in FIXTURES {
        let plain = fixture(name);
        let tagged = decode(&[front, &plain[..], &back].concat()).expect(name);
        assert!(tagged.audio == decode(&plain).unwrap().audio, "{name}");
    }
}

#[test]
fn an_ogg_file_with_a_damaged_page_is_refused() {
    let whole = encode_ogg(&sine(48_000, 5432.0, 0.5, 8.0), 10.0).unwrap();
    for twentieth in 1..20 {
        let mut bytes = whole.clone();
        bytes[whole.len() * twentieth / 20] ^= 1;
        assert!(decode(&bytes).is_err(), "{twentieth}");
    }
}

#[test]
fn our_own_ogg_files_keep_their_length() {
    for frames in [1, 100, 1024, 5000, 100_000] {
        let tone = sine(24_000, 440.0, 0.5, f64::from(frames) / 24_000.0);
        let decoded = decode(&encode_ogg(&tone, 5.0).unwrap()).unwrap();
        assert_eq!(decoded.audio.frames(), frames as usize);
    }
}

#[test]
fn what_is_not_read_is_called_by_its_name() {
    assert_refused(b"", "empty");
    assert_refused(b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull");
    assert_refused(b"caff\0\x01\0\0", "CAF is not read");
    assert_refused(b"<!doctype html>", "not audio");
}

#[test]
fn he_aac_keeps_its_rate_its_level_and_its_one_channel() {
    let audio = decode(&fixture("he-aac.aac")).unwrap().audio;
    assert_eq!((audio.sample_rate, audio.channels.len()), (32_000, 1));
    assert_near(audio.slice(8000..16_000).sample_peak().into(), 0.1, 0.01);
}

/// Three frames of 16-bit mono at 48 kHz, stored verbatim and numbered by their first sample.
fn flac_with_varying_blocks(samples: &[i16; 112], blocking_bit: u8) -> Vec<u8> {
    let format: u64 = 48_000 << 44 | 15 << 36 | 112;
    let mut file =
        [&b"fLaC\x80\0\0\x22\0\x10\0\x40"[..], &[0; 6], &format.to_be_bytes(), &[0; 16]].concat();
    for block in [0..32, 32..96, 96..112] {
        let mut frame =
            vec![0xff, 0xf8 | blocking_bit, 0x6a, 0x08, block.start as u8, block.len() as u8 - 1];
        frame.extend([crc(&frame, 8, 0x07) as u8, 0x02]);
        frame.extend(samples[block].iter().flat_map(|sample| sample.to_be_bytes()));
        frame.extend((crc(&frame, 16, 0x8005) as u16).to_be_bytes());
        file.extend(frame);
    }
    file
}

#[test]
fn flac_blocks_may_vary_with_or_without_the_bit_that_says_so() {
    let samples = std::array::from_fn(|frame| frame as i16 * 100);
    for bit in [0, 1] {
        let audio = decode(&flac_with_varying_blocks(&samples, bit)).unwrap().audio;
        assert_eq!(audio.channels, [samples.map(|sample| f32::from(sample) / 32_768.0)]);
    }
}
