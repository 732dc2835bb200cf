//! The length that a file states, and what happens where it states none.

use cavern_audio::{Recording, decode, encode_ogg};

use crate::tinker::{id3, open, overwrite, with_mp4_tag, with_pages};
use crate::{assert_refused, fixture, largest_difference, sine};

fn itunes_tag(delay: usize, total: usize) -> String {
    format!(" 00000000 {delay:08X} {:08X} {:016X} 00000000", total - delay - 8000, 8000)
}

#[track_caller]
fn assert_is_the_tone(Recording { tape, padded, .. }: Recording) {
    assert_eq!((tape.frames(), padded), (8000, false));
    let tone = sine(16_000, 1000.0, 0.1, 0.5).slice(1000..7000);
    assert!(
        largest_difference(&tape.read(1000..7000).unwrap().channels[0], &tone.channels[0]) < 0.015
    );
}

#[test]
fn only_lossy_files_that_state_no_length_are_padded() {
    for name in ["bare.mp3", "bare.aac", "unedited.m4a", "chromium.webm"] {
        assert!(open(&fixture(name)).padded, "{name}");
    }
    for name in
        ["tone.mp3", "aac.m4a", "alac.m4a", "tone.ogg", "tone.opus", "opus.webm", "opus.mp4"]
    {
        assert!(!open(&fixture(name)).padded, "{name}");
    }
}

#[test]
fn apples_tag_states_the_length_of_m4a_and_mp3() {
    let m4a = fixture("unedited.m4a");
    assert_is_the_tone(open(&with_mp4_tag(&m4a, "iTunSMPB", &itunes_tag(1024, 9216))));

    let mp3 = fixture("bare.mp3");
    for delay in [576, 1105] {
        let comment = format!("\0engiTunSMPB\0{}", itunes_tag(delay, open(&mp3).tape.frames()));
        assert_is_the_tone(open(&[&id3(b"COMM", comment.as_bytes()), &mp3[..]].concat()));
    }
}

#[test]
fn a_tag_copied_from_another_encoding_is_not_believed() {
    let stale = " 00000000 00000840 000001C0 0000000000000600";
    assert_is_the_tone(open(&with_mp4_tag(&fixture("aac.m4a"), "iTunSMPB", stale)));
}

#[test]
fn a_xing_count_of_zero_or_far_too_few_loses_nothing() {
    for count in [0u32, 3] {
        let mut file = fixture("tone.mp3");
        overwrite(&mut file, b"Info", 8, &count.to_be_bytes());
        let Recording { tape, padded, .. } = open(&file);
        assert!(padded && (8000..8000 + 2 * 576).contains(&tape.frames()), "{count}");
    }
}

#[test]
fn adpcm_ends_where_its_fact_chunk_says_if_that_can_be_true() {
    for name in ["ms-adpcm.wav", "ima-adpcm.wav"] {
        let stating = |frames: u32| {
            let mut file = fixture(name);
            overwrite(&mut file, b"fact", 8, &frames.to_le_bytes());
            open(&file)
        };
        assert_is_the_tone(stating(8000));
        for wrong in [0, 4000, 16_000].map(stating) {
            assert!(wrong.padded && wrong.tape.frames() > 8000, "{name}");
        }
    }
}

#[test]
fn an_ogg_may_start_at_any_position_but_not_lose_a_page() {
    let file = encode_ogg(&sine(48_000, 5432.0, 0.5, 8.0), 10.0).unwrap();
    let late = with_pages(&file, |page| {
        let position = u64::from_le_bytes(*page[6..].first_chunk().unwrap());
        if (1..u64::MAX).contains(&position) {
            page[6..14].copy_from_slice(&(position + 1_000_000).to_le_bytes());
        }
    });
    let whole = decode(&file).unwrap().audio;
    assert!(decode(&late).unwrap().audio == whole);

    let without = |number| {
        with_pages(&file, |page| {
            if page[18] == number {
                page.clear()
            }
        })
    };
    let joined_late = decode(&without(2)).unwrap().audio;
    assert!(joined_late.frames() > 48_000 && whole.channels[0].ends_with(&joined_late.channels[0]));
    assert_refused(&without(4), "truncated");
}
