//! Long audio goes to disk, and comes back the same.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

use cavern_audio::{Loudness, Reservation, Tape, decode, loudness, trim_silence, with_decoded};

use crate::{fixture, sine};

#[test]
fn a_tape_too_long_for_memory_gives_what_audio_does() {
    let mut audio = sine(48_000, 440.0, 0.5, 1.0);
    audio.channels[0] =
        [vec![0.0; 20_000], audio.channels[0].repeat(180), vec![0.0; 20_000]].concat();
    let mut tape = Tape::new(48_000, 1);
    for block in audio.channels[0].chunks(1_000_000) {
        tape.append(&[block.to_vec()]).unwrap();
    }
    assert_eq!(tape.trim_silence().unwrap(), trim_silence(&mut audio));
    assert!(tape.read(0..tape.frames()).unwrap() == audio);
    assert_eq!(
        tape.loudness(Loudness::Integrated).unwrap(),
        loudness(&audio, Loudness::Integrated)
    );
}

#[test]
fn reservations_that_do_not_fit_together_take_turns() {
    let holders = &AtomicUsize::new(0);
    std::thread::scope(|scope| {
        for bytes in [300 << 20, 400 << 20, usize::MAX].repeat(3) {
            scope.spawn(move || {
                let _room = Reservation::wait_for(bytes);
                assert_eq!(holders.fetch_add(1, SeqCst), 0);
                (0..100).for_each(|_| std::thread::yield_now());
                holders.fetch_sub(1, SeqCst);
            });
        }
    });
}

#[test]
fn a_file_decodes_within_the_budget_as_its_bytes_do() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/loop-tags.flac");
    let wanted = decode(&fixture("loop-tags.flac")).unwrap();
    let found = with_decoded(path.as_ref(), Clone::clone).unwrap();
    assert!(found.audio == wanted.audio && found.loop_points == wanted.loop_points);
}
