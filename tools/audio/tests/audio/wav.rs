//! WAV in the shapes that recorders and editors give it.

use cavern_audio::{decode, encode_wav};

use crate::tinker::chunk;
use crate::{assert_refused, sine};

const SAMPLES: [f32; 4] = [0.0, 0.5, -0.25, -1.0];
const INTEGER: u16 = 1;
const FLOAT: u16 = 3;

fn format(tag: u16, channels: u16, rate: u32, bits: u16, extra: &[u8]) -> Vec<u8> {
    let frame_len = channels * bits / 8;
    let shorts = |pair: [u16; 2]| pair.map(u16::to_le_bytes).concat();
    let rates = [rate, rate * u32::from(frame_len)].map(u32::to_le_bytes).concat();
    chunk(b"fmt ", &[&shorts([tag, channels]), &rates, &shorts([frame_len, bits]), extra].concat())
}

fn riff(chunks: &[&[u8]]) -> Vec<u8> {
    chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat())
}

fn integers(bits: u16) -> Vec<u8> {
    let top = |x: f32| ((f64::from(x) * 2f64.powi(63)) as i64).to_le_bytes();
    SAMPLES.iter().flat_map(|x| top(*x)[8 - usize::from(bits / 8)..].to_vec()).collect()
}

fn plain_chunks() -> (Vec<u8>, Vec<u8>) {
    (format(INTEGER, 1, 48_000, 16, &[]), chunk(b"data", &integers(16)))
}

#[track_caller]
fn assert_reads(file: &[u8]) {
    assert_eq!(decode(file).unwrap().audio.channels, [SAMPLES]);
}

#[test]
fn every_sample_format_is_read_plain_and_extensible() {
    let mut codings = [16, 24, 32, 64].map(|bits| (INTEGER, bits, integers(bits))).to_vec();
    codings.push((INTEGER, 8, vec![128, 192, 96, 0]));
    codings.push((FLOAT, 32, SAMPLES.map(f32::to_le_bytes).concat()));
    codings.push((FLOAT, 64, SAMPLES.map(|x| f64::from(x).to_le_bytes()).concat()));
    for (tag, bits, data) in codings {
        let extension = [22, bits, 4, 0, tag, 0, 0, 0, 0, 0, 0, 0].map(u16::to_le_bytes).concat();
        for (tag, extra) in [(tag, &[][..]), (tag, &[0; 24]), (0xfffe, &extension)] {
            assert_reads(&riff(&[&format(tag, 1, 48_000, bits, extra), &chunk(b"data", &data)]));
        }
    }
}

#[test]
fn big_endian_is_read() {
    let header =
        b"RIFX\0\0\0\x2cWAVEfmt \0\0\0\x10\0\x01\0\x01\0\0\xbb\x80\0\x01\x77\0\0\x02\0\x10";
    assert_reads(&[&header[..], b"data\0\0\0\x08\0\0\x40\0\xe0\0\x80\0"].concat());
}

#[test]
fn other_chunks_may_be_odd_unpadded_or_anywhere() {
    let (format, data) = plain_chunks();
    let odd = chunk(b"iXML", b"<a/>\n");
    assert_reads(&riff(&[&odd, &format, &odd, &data, &odd]));
    assert_reads(&riff(&[&format, &odd[..odd.len() - 1], &data]));
    assert_reads(&riff(&[&data, &format]));
}

#[test]
fn wrong_and_streamed_sizes_are_put_up_with() {
    let (format, data) = plain_chunks();
    for (riff_size, data_size) in [(36, 8), (9999, 8), (u32::MAX, u32::MAX), (0, 0)] {
        let mut file = riff(&[&format, &data]);
        file[4..8].copy_from_slice(&riff_size.to_le_bytes());
        file[40..44].copy_from_slice(&data_size.to_le_bytes());
        assert_reads(&file);
    }
}

#[test]
fn float_may_pass_full_scale_but_must_be_a_number() {
    let file = |sample: f32| {
        let data = [0.0, sample].map(f32::to_le_bytes).concat();
        riff(&[&format(FLOAT, 1, 48_000, 32, &[]), &chunk(b"data", &data)])
    };
    assert_eq!(decode(&file(2.0)).unwrap().audio.channels, [[0.0, 2.0]]);
    assert_refused(&file(f32::NAN), "the sample at frame 1 is NaN");
    assert_refused(&file(f32::NEG_INFINITY), "the sample at frame 1 is -inf");
}

#[test]
fn a_sampler_loop_includes_its_last_frame() {
    let (format, data) = plain_chunks();
    let sampler = [0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, 1, 2, 0, 0].map(u32::to_le_bytes).concat();
    let file = riff(&[&format, &chunk(b"smpl", &sampler), &data]);
    assert_eq!(decode(&file).unwrap().loop_points, Some(1..3));
    let written = encode_wav(&sine(48_000, 100.0, 0.5, 0.1), Some(480..4800)).unwrap();
    assert_eq!(decode(&written).unwrap().loop_points, Some(480..4800));
}

#[test]
fn each_limit_is_named() {
    let file = |channels, rate, data: &[u8]| {
        riff(&[&format(INTEGER, channels, rate, 8, &[]), &chunk(b"data", data)])
    };
    assert_refused(&file(1, 0, &[0; 4]), "4 to 768 kHz");
    assert_refused(&file(1, 768_001, &[0; 4]), "4 to 768 kHz");
    assert_refused(&file(0, 48_000, &[0; 4]), "1 to 16");
    assert_refused(&file(17, 48_000, &[0; 17]), "1 to 16");
    assert_refused(&file(1, 4000, &vec![0; 4000 * 3600]), "one hour");
}
