//! Finding cues, their lengths and their captions.

use std::sync::Arc;

use cavern_play::{Locale, Output, Voice};
use cavern_sound::{BankId, Banks};
use cues::Sfx;

use crate::support::{LINE, PIECE, PULSE, Recording, VOICE, bank, banks, only, peak, tone};

#[test]
fn an_overlay_replaces_what_it_has_and_names_what_it_lacks() {
    let mut banks = banks();
    let missing = banks.overlay(BankId::Sfx, &bank("coin", "", Some(tone())));
    assert_eq!(missing.len(), Sfx::ALL.len() - 1);
    assert!(missing.contains(&"pulse") && !missing.contains(&"coin"));
    banks.overlay(VOICE, &bank(LINE.id(), "Again.", Some(tone())));
    assert_eq!(banks.caption(Locale::En, LINE), "Again.");

    let lengths = Arc::new(banks).durations();
    assert_eq!([Sfx::Pulse, Sfx::Coin, Sfx::Bump].map(|cue| lengths.sfx(cue)), [1000, 1000, 0]);
    assert_eq!(lengths.line(Locale::En, Voice::Female, LINE), 1000);
}

#[test]
fn one_voice_is_enough_for_its_languages_captions() {
    let banks = only(BankId::Voice(Locale::En, Voice::Male), bank(LINE.id(), "Hello.", None));
    assert_eq!([Locale::En, Locale::Zh].map(|locale| banks.caption(locale, LINE)), ["Hello.", ""]);
}

#[test]
fn cues_that_have_not_arrived_are_silent_and_no_fault() {
    let mut recording = Recording::new(Banks::default());
    let samples = recording.play(&[PULSE, Output::Speak(LINE), Output::Music(PIECE)], 50);
    assert_eq!((peak(&samples), recording.faults.len()), (0.0, 0));

    recording.mixer.set_banks(Arc::new(banks()));
    assert!(peak(&recording.play(&[], 1000)) > 0.2, "the music starts when its bank comes");
}
