//! Which of an effect's variations is heard.

use std::sync::Arc;

use cavern_bank::{Sound, variation_id};
use cavern_play::Output;
use cavern_sound::{BankId, Banks, Clip, Decoder, SAMPLE_RATE};
use cues::Sfx;

use crate::jobs::render;
use crate::support::{Recording, bank_of, effect, mixer, peak};

/// Each variation is a millisecond at a level that tells its number.
fn varied(cues: &[Sfx], count: usize) -> Banks {
    let mut banks = Banks::default();
    cues.iter().for_each(|cue| vary(&mut banks, *cue, count));
    banks
}

fn vary(banks: &mut Banks, cue: Sfx, count: usize) {
    let ids: Vec<_> = (1..=count).map(|number| variation_id(cue.id(), number)).collect();
    let sound = |number: u8| Sound::pcm(SAMPLE_RATE, &[vec![f32::from(number) / 100.0; 48]]);
    banks.overlay(BankId::Sfx, &bank_of(ids.iter().map(|id| &**id).zip((1..).map(sound))));
}

fn variation_in(samples: &[f32]) -> usize {
    (peak(samples) * 100.0).round() as usize - 1
}

fn heard(banks: Banks, outputs: impl Iterator<Item = Output>) -> Vec<usize> {
    let mut recording = Recording::new(banks);
    outputs.map(|output| variation_in(&recording.play(&[output], 4))).collect()
}

fn coins(count: usize, times: usize) -> Vec<usize> {
    heard(varied(&[Sfx::Coin], count), std::iter::repeat_n(effect(Sfx::Coin), times))
}

#[test]
fn none_is_heard_twice_running_and_all_are_heard_about_as_often() {
    assert_eq!(coins(1, 3), [0, 0, 0]);
    for count in [2, 3, 4, 11] {
        let played = coins(count, 60 * count);
        assert!(played.windows(2).all(|pair| pair[0] != pair[1]), "{played:?}");
        for variation in 0..count {
            let times = played.iter().filter(|it| **it == variation).count();
            assert!((40..=80).contains(&times), "{variation} of {count}: {times} times");
        }
    }
}

#[test]
fn three_do_not_go_round_in_a_cycle_but_the_choices_repeat() {
    let played = coins(3, 100);
    assert!((1..=30).all(|period| played[period..] != played[..100 - period]));
    assert_eq!(played, coins(3, 100));
}

#[test]
fn the_sides_of_a_family_are_one_sound() {
    let sides = [Sfx::GlintL, Sfx::GlintC, Sfx::GlintR, Sfx::GlintB];
    let played = heard(varied(&sides, 3), sides.map(effect).into_iter().cycle().take(100));
    assert!(played.windows(2).all(|pair| pair[0] != pair[1]), "{played:?}");
}

#[test]
fn an_overlay_replaces_all_of_an_effects_variations() {
    let mut banks = varied(&[Sfx::Coin, Sfx::Bump], 4);
    vary(&mut banks, Sfx::Coin, 2);
    assert_eq!([Sfx::Coin, Sfx::Bump, Sfx::Pulse].map(|cue| banks.variations(cue)), [2, 4, 1]);

    let mut recording = Recording::new(varied(&[Sfx::Coin], 4));
    recording.mixer.apply_variation(&effect(Sfx::Coin), 3).unwrap();
    recording.play(&[], 4);
    recording.mixer.set_banks(Arc::new(banks));
    assert!(variation_in(&recording.play(&[effect(Sfx::Coin)], 4)) < 2);
}

#[test]
fn a_host_can_ask_for_one() {
    let mut recording = Recording::new(varied(&[Sfx::Coin], 3));
    let played = [2, 2, 0, 4].map(|variation| {
        recording.mixer.apply_variation(&effect(Sfx::Coin), variation).unwrap();
        variation_in(&recording.play(&[], 4))
    });
    assert_eq!(played, [2, 2, 0, 1]);
}

#[test]
fn a_mixer_without_banks_chooses_the_same_from_frames_decoded_elsewhere() {
    let mut outline = Banks::default();
    outline.expect_variations(Sfx::Coin, 3);
    let (mut mixer, mut renderer) = mixer(outline);
    let mut jobs = mixer.take_jobs();
    jobs.retain(|job| job.clip().effect() == Some(Sfx::Coin));
    assert_eq!(jobs[2].clip(), Clip::Variation(Sfx::Coin, 2));
    for mut job in jobs {
        let elsewhere = Decoder::new(&varied(&[Sfx::Coin], 3), job.clip());
        elsewhere.for_each(|frames| _ = job.supply(&frames.unwrap()));
        job.finish();
    }
    let played = (0..20).map(|_| {
        mixer.apply(&effect(Sfx::Coin)).unwrap();
        variation_in(&render(&mut renderer, 4))
    });
    assert_eq!(Vec::from_iter(played), coins(3, 20));
}
