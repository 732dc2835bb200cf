//! Files joined end to end, as `cat` and streaming speech servers make them.

use cavern_audio::{decode, encode_wav};

use crate::tinker::{id3, overwrite};
use crate::{assert_refused, fixture, sine};

fn samples(bytes: &[u8]) -> Vec<f32> {
    decode(bytes).unwrap().audio.channels.remove(0)
}

#[test]
fn every_piece_of_every_format_is_read_as_it_is_alone() {
    let mut streamed = encode_wav(&sine(16_000, 1000.0, 0.1, 0.5), None).unwrap();
    let tagged = [&id3(b"TIT2", b"\0A part")[..], &streamed].concat();
    assert!(samples(&tagged.repeat(2)) == samples(&streamed).repeat(2));
    overwrite(&mut streamed, b"data", 4, &[0xff; 4]);
    assert!(samples(&streamed.repeat(2)) == samples(&streamed).repeat(2));

    let tags = [&b"TAG"[..], &[b' '; 125], &id3(b"TIT2", b"\0Part two")].concat();
    let names = "tone.mp3 tone.ogg tone.opus tone.flac tone.aiff flac.oga aac.m4a opus.webm \
        chromium.webm mu-law.wav ms-adpcm.wav";
    for name in names.split_whitespace() {
        let one = fixture(name);
        let joined = [&one[..], &one, &tags, &one].concat();
        assert!(samples(&joined) == samples(&one).repeat(3), "{name}");
    }
}

#[test]
fn pieces_that_state_no_length_follow_those_that_do() {
    let frames = |names: &[&str]| {
        samples(&names.iter().flat_map(|name| fixture(name)).collect::<Vec<_>>()).len()
    };
    let bare = frames(&["bare.mp3"]);
    assert_eq!(frames(&["tone.mp3", "bare.mp3"]), 8000 + bare);
    assert_eq!(frames(&["bare.mp3", "tone.mp3"]), bare + 8000);
    assert_eq!(frames(&["bare.mp3", "bare.mp3"]), 2 * bare);
    assert_eq!(frames(&["bare.aac", "bare.aac"]), 2 * frames(&["bare.aac"]));
}

#[test]
fn junk_between_mp3s_loses_nothing() {
    let one = fixture("tone.mp3");
    assert_eq!(samples(&[&one[..], b"\r\n--boundary\xff\r\n", &one].concat()).len(), 16_000);
}

#[test]
fn a_cut_piece_and_a_change_of_rate_are_refused() {
    for name in ["tone.mp3", "tone.ogg", "tone.flac", "mu-law.wav", "opus.webm"] {
        let one = fixture(name);
        assert!(decode(&[&one[..], &one[..one.len() * 3 / 4]].concat()).is_err(), "{name}");
    }
    assert_refused(&[fixture("tone.ogg"), fixture("tone.opus")].concat(), "change part way");
}
