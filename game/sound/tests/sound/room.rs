//! The room in which the player's steps ring.

use cavern_bank::Sound;
use cavern_play::{Output, Settings};
use cavern_sound::{BankId, Banks, FRAMES_PER_MILLI};
use cues::Sfx;

use crate::measure::{assert_near, ears, level};
use crate::support::{Recording, bank_of, click, effect, only, peak};

const MILLI: usize = 2 * FRAMES_PER_MILLI;

/// A step that is all above 500 Hz, a click for the pulse, and a silent footstep.
fn banks() -> Banks {
    let chirp = (0..480).map(|n| 0.1 * (0.1 * n as f32 + 0.0004 * (n * n) as f32).sin());
    let sounds = [
        ("mob_step_small_b", Sound::pcm(48_000, &[vec![0.0]])),
        ("pulse", click(10)),
        ("step_own", Sound::pcm(48_000, &[chirp.collect()])),
    ];
    only(BankId::Sfx, bank_of(sounds))
}

fn step(size: f32, change: impl FnOnce(&mut Settings)) -> Vec<f32> {
    let mut recording = Recording::new(banks()).with(change);
    recording.play(&[], 50);
    recording.play(&[Output::Space(size), effect(Sfx::StepOwn)], 1500)
}

/// Milliseconds until all but a thousandth of the energy has been heard.
fn length(samples: &[f32]) -> usize {
    let whole = level(samples);
    let starts = (0..samples.len() / MILLI).step_by(5);
    starts.take_while(|start| level(&samples[start * MILLI..]) > whole - 30.0).count() * 5
}

#[test]
fn each_of_four_sizes_rings_longer_and_louder_also_in_one_ear() {
    for mono in [false, true] {
        let rooms = [0.0, 0.33, 0.67, 1.0].map(|size| {
            let samples = step(size, |settings| settings.mono = mono);
            // The game's next cue may cut the room short after 200 ms.
            let early = level(&samples[20 * MILLI..200 * MILLI]) - level(&samples[..12 * MILLI]);
            (length(&samples), early)
        });
        println!("one ear {mono}: {rooms:?}");
        for pair in rooms.windows(2) {
            assert!(10 * pair[1].0 > 15 * pair[0].0 && pair[1].1 > pair[0].1 + 2.5, "{rooms:?}");
        }
    }
}

#[test]
fn a_passage_is_narrow_and_a_hall_is_wide() {
    let width = |size| {
        let [left, right] = ears(&step(size, |_| {})[20 * MILLI..]);
        level(&Vec::from_iter(left.iter().zip(&right).map(|(l, r)| l - r))) - level(&left)
    };
    assert!(width(0.0) < -60.0 && width(1.0) > 0.0, "{} and {}", width(0.0), width(1.0));
}

#[test]
fn the_step_itself_and_every_other_effect_stay_dry() {
    assert_eq!(step(1.0, |_| {})[..6 * MILLI], step(0.5, |_| {})[..6 * MILLI]);
    let pulse = |outputs: &[Output]| Recording::new(banks()).play(outputs, 200);
    let in_a_hall = pulse(&[Output::Space(1.0), effect(Sfx::Pulse)]);
    assert_eq!(in_a_hall, pulse(&[effect(Sfx::Pulse)]));
    assert_eq!(in_a_hall.iter().filter(|sample| sample.abs() > 1e-6).count(), 2);
}

#[test]
fn the_tail_gives_way_to_a_footstep_until_the_next_step() {
    let (alone, mut recording) = (step(1.0, |_| {}), Recording::new(banks()));
    recording.play(&[Output::Space(1.0), effect(Sfx::StepOwn)], 200);
    let under = recording.play(&[effect(Sfx::MobStepSmallB)], 300);
    assert_near(level(&alone[220 * MILLI..500 * MILLI]) - level(&under[20 * MILLI..]), 26.0, 0.5);
    recording.play(&[], 2000);
    assert_near(level(&recording.play(&[effect(Sfx::StepOwn)], 1500)), level(&alone), 0.1);
}

#[test]
fn it_follows_the_effects_volume() {
    let tail = |steps| level(&step(1.0, |it| it.volumes.effects = steps)[100 * MILLI..]);
    assert_near(tail(10) - tail(6), 12.0, 0.01);
}

#[test]
fn it_ends_in_true_silence_whatever_the_size() {
    for size in [0.0, 1.0, 7.0, -1.0, f32::NAN] {
        let mut recording = Recording::new(banks());
        assert!(peak(&recording.play(&[Output::Space(size), effect(Sfx::StepOwn)], 3500)) < 0.2);
        assert!(recording.play(&[], 100).iter().all(|sample| *sample == 0.0), "{size}");
    }
}
