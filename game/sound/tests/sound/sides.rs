//! An effect with no side of its own, heard from one.

use cavern_play::{Output, Side, SoundId};
use cavern_sound::{BankId, DELAY};
use cues::Sfx;

use crate::measure::{assert_near, brightness, ears, level};
use crate::support::{Recording, bank, banks, click, effect, effect_from, only, peak};

fn heard(output: Output, mono: bool) -> Vec<f32> {
    let banks = only(BankId::Sfx, bank("coin", "", Some(click(10))));
    Recording::new(banks).with(|settings| settings.mono = mono).play(&[output], 10)
}

#[test]
fn left_and_right_are_in_one_channel_and_as_loud_as_ahead() {
    let plain = heard(effect(Sfx::Coin), false);
    assert_eq!(heard(effect_from(Sfx::Coin, Side::Front), false), plain);
    for (side, other) in [(Side::Left, 1), (Side::Right, 0)] {
        let samples = heard(effect_from(Sfx::Coin, side), false);
        assert_eq!(peak(&ears(&samples)[other]), 0.0);
        assert_near(level(&samples), level(&plain), 0.01);
        assert_near(level(&heard(effect_from(Sfx::Coin, side), true)), level(&plain), 0.01);
    }
}

#[test]
fn behind_is_darker_and_two_decibels_quieter_but_no_later() {
    let [ahead, behind] =
        [Side::Front, Side::Behind].map(|side| heard(effect_from(Sfx::Coin, side), true));
    assert_near(level(&ahead) - level(&behind), 2.0, 0.05);
    assert!(brightness(&ears(&behind)[0]) < brightness(&ears(&ahead)[0]) - 2.0);
    assert_eq!(behind.iter().position(|sample| *sample != 0.0), Some(2 * DELAY));
}

#[test]
fn it_fades_as_any_other_effect() {
    for binaural in [false, true] {
        let mut recording = Recording::new(banks()).with(|settings| settings.binaural = binaural);
        assert!(peak(&recording.play(&[effect_from(Sfx::Pulse, Side::Right)], 100)) > 0.2);
        recording.play(&[Output::Fade(SoundId(1))], 30);
        assert_eq!(peak(&recording.play(&[], 100)), 0.0);
    }
}

#[test]
fn a_cue_that_has_not_come_is_silent_from_every_side() {
    for side in Side::ALL {
        assert!(heard(effect_from(Sfx::Bump, side), false).iter().all(|sample| *sample == 0.0));
    }
}
