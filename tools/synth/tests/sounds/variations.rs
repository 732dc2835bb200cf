//! Variations differ from each other, and are still one cue.

use crate::assert_within;
use crate::character::Character;
use crate::clip::{BIN_HZ, Clip, centre, mean_square, spectrum};
use crate::project::{effect_files, list, matching};
use crate::version::Version;

const OFTEN: &str = "step_* atk_* parry hurt";
const MONSTERS: &str = "mob_step_* snore_* stalker_* growl_* call_* foe_*";

/// Compares each two variations of each effect.
fn within(
    patterns: &str,
    compare: impl Fn(&Clip, &Clip) -> f32,
) -> impl Fn(Version) -> Vec<(String, f32)> {
    move |version| {
        let (clips, mut pairs) = (version.effects(patterns), Vec::new());
        for (i, one) in clips.iter().enumerate() {
            for other in clips[..i].iter().filter(|other| other.name() == one.name()) {
                pairs.push((format!("{}/{}", other.id, one.id), compare(one, other)));
            }
        }
        pairs
    }
}

#[test]
fn what_is_heard_often_has_variations() {
    for (patterns, least) in [(OFTEN, 3), (MONSTERS, 2)] {
        for id in matching(&list().sfx, patterns) {
            assert!(effect_files(&id).len() >= least, "{id} needs {least} variations");
        }
    }
}

#[test]
fn cues_that_carry_timing_have_no_variations() {
    for id in matching(&list().sfx, "pulse* echo_* mat_* side_* tel_* turn_* metronome") {
        assert_eq!(effect_files(&id).len(), 1, "{id}");
    }
}

#[test]
fn variations_have_one_length() {
    let longer = |one: &Clip, other: &Clip| one.millis() - other.millis();
    assert_within("ms between variations", 0.0..=0.0, within("*", longer));
}

#[test]
fn variations_differ_and_stay_the_same_cue() {
    let likeness = |one: &Clip, other: &Clip| {
        let shared: f32 = one.mono.iter().zip(&other.mono).map(|(a, b)| a * b).sum();
        let most = (mean_square(&one.mono) * mean_square(&other.mono)).sqrt();
        shared.abs() / (most * one.mono.len() as f32)
    };
    assert_within("correlation of variations", 0.0..=0.8, within("*", likeness));
    let distance = |one: &Clip, other: &Clip| {
        let [one, other] = [one, other].map(|clip| Character::of(clip, clip.millis() / 1000.0));
        one.distance(&other)
    };
    assert_within("distance between variations", 0.0..=1.0_f32.next_down(), within("*", distance));
}

/// In one ear, a semitone tells a side.
#[test]
fn the_variations_of_a_monster_s_footstep_have_one_pitch() {
    let pitch = |clip: &Clip| centre(&spectrum(&clip.mono)[..(330.0 / BIN_HZ) as usize]);
    let interval = |one: &Clip, other: &Clip| (pitch(one) - pitch(other)).abs();
    assert_within("semitones between variations", 0.0..=0.3, within("mob_step_*", interval));
}
