//! Loops as samplers, taggers and game engines mark them.

use cavern_audio::{LoopMark, decode, encode_wav};

use crate::tinker::{chunk, id3, open, position, with_mp4_tag};
use crate::{fixture, sine};

fn wav_with(chunks: &[Vec<u8>]) -> Vec<u8> {
    [encode_wav(&sine(16_000, 1000.0, 0.1, 0.5), None).unwrap(), chunks.concat()].concat()
}

/// Each loop is its kind, its first and last frame, and how often it plays.
fn sampler(loops: &[[u32; 4]]) -> Vec<u8> {
    let head = [0, 0, 0, 60, 0, 0, 0, loops.len() as u32, 0];
    let loops =
        loops.iter().flat_map(|&[kind, first, last, plays]| [0, kind, first, last, 0, plays]);
    chunk(b"smpl", &head.into_iter().chain(loops).flat_map(u32::to_le_bytes).collect::<Vec<_>>())
}

#[test]
fn only_a_samplers_repeating_forward_loop_counts() {
    let mark = |loops: &[[u32; 4]]| open(&wav_with(&[sampler(loops)])).loop_mark.unwrap();
    assert_eq!(mark(&[[0, 0, 0, 0]]), LoopMark::Idle("is empty"));
    assert_eq!(mark(&[[0, 100, 999, 1]]), LoopMark::Idle("plays only once"));
    for kind in [1, 2, 1024] {
        assert!(matches!(mark(&[[kind, 100, 999, 0]]), LoopMark::Unplayable(_)), "{kind}");
    }
    assert_eq!(mark(&[[2, 0, 99, 0], [0, 100, 999, 0]]), LoopMark::Forward(100..1000));
}

#[test]
fn tags_mark_a_loop_in_every_container() {
    for kind in ["ogg", "opus", "flac", "mp3", "webm"] {
        let file = decode(&fixture(&format!("loop-tags.{kind}"))).unwrap();
        let eighth = file.audio.sample_rate as usize / 8;
        assert_eq!(file.loop_points, Some(eighth..3 * eighth), "{kind}");
    }
    let m4a = with_mp4_tag(&fixture("aac.m4a"), "LOOPSTART", "2000");
    assert_eq!(decode(&m4a).unwrap().loop_points, Some(2000..8000));

    let utf_16 = "\u{feff}Loop Start\0\u{feff}2000".encode_utf16().flat_map(u16::to_le_bytes);
    let tag = id3(b"TXXX", &[1].into_iter().chain(utf_16).collect::<Vec<_>>());
    assert_eq!(decode(&wav_with(&[chunk(b"id3 ", &tag)])).unwrap().loop_points, Some(2000..8000));
}

#[test]
fn tags_that_do_not_fit_the_audio_are_not_believed() {
    let mark = |start: &str, length: &str| {
        let fields = [format!("\0LOOPSTART\0{start}"), format!("\0LOOPLENGTH\0{length}")];
        let tags = fields.map(|field| id3(b"TXXX", field.as_bytes()));
        open(&[tags.concat(), fixture("tone.mp3")].concat()).loop_mark.unwrap()
    };
    assert_eq!(mark("1000", "3000"), LoopMark::Forward(1000..4000));
    assert_eq!(mark("1000", "0"), LoopMark::Forward(1000..8000));
    assert_eq!(mark("1000", "8000"), LoopMark::Unplayable("lies outside the audio"));
    assert!(matches!(mark("bar 3", "3000"), LoopMark::Unplayable(_)));
}

#[test]
fn aiff_has_its_instruments_loop() {
    let markers = b"MARK\0\0\0\x14\0\x02\0\x01\0\0\0\x64\x02in\0\0\x02\0\0\x03\xe8\0\0";
    let instrument = b"INST\0\0\0\x14\x3c\0\0\x7f\x01\x7f\0\0\0\x01\0\x01\0\x02\0\0\0\0\0\0";
    let mut file = [&fixture("tone.aiff")[..], markers, instrument].concat();
    let size = file.len() as u32 - 8;
    file[4..8].copy_from_slice(&size.to_be_bytes());
    assert_eq!(decode(&file).unwrap().loop_points, Some(100..1000));
}

#[test]
fn flac_keeps_the_loop_of_the_wav_that_it_was_made_from() {
    let (mut file, kept) = (fixture("tone.flac"), sampler(&[[0, 100, 999, 0]]));
    let after_stream_info = position(&file, b"fLaC") + 42;
    let block = [&[2, 0, 0, kept.len() as u8 + 4], b"riff", &kept[..]].concat();
    file.splice(after_stream_info..after_stream_info, block);
    assert_eq!(decode(&file).unwrap().loop_points, Some(100..1000));
}
