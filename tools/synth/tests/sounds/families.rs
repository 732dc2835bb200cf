//! Cues that a player must tell apart differ in two of pitch, timbre and rhythm.

use crate::assert_within;
use crate::character::{Character, pairs};
use crate::version::Version;

fn distances(version: Version, family: &str, within_secs: f32) -> Vec<(String, f32)> {
    pairs(&version.effects(family), |clip| Character::of(clip, within_secs), Character::distance)
}

fn assert_distinct(family: &str, within_secs: f32) {
    assert_within(&format!("distance among {family}"), 1.0..=f32::MAX, |version| {
        distances(version, family, within_secs)
    });
}

#[test]
fn the_same_sound_in_the_other_ear_is_not_distinct() {
    assert_within("distance between the ears", 0.0..=1.0_f32.next_down(), |version| {
        let pair = |name| distances(version, &format!("{name}_l {name}_r"), 0.2);
        ["side_wall", "side_open", "chime", "mob_step_heavy"].into_iter().flat_map(pair).collect()
    });
}

#[test]
fn wind_ups_and_growls_are_distinct_within_200_ms() {
    assert_distinct("tel_* growl_*", 0.2);
}

#[test]
fn the_sonar_and_the_receipts_are_distinct_within_200_ms() {
    assert_distinct("echo_* mat_* side_*_l ok invalid busy", 0.2);
}

#[test]
fn footsteps_are_distinct() {
    assert_distinct("step_* bump", 0.4);
    assert_distinct("mob_step_*_c snore_c glint_c chime_c fresh_c pit_c hollow_c stalker_c", 0.4);
}

#[test]
fn the_sounds_of_a_fight_are_distinct() {
    assert_distinct(
        "turn_* atk_* parry hurt dodge mark riposte stun ward edge heal lull shock",
        0.35,
    );
    assert_distinct("cry_*", 1.0);
    assert_distinct("foe_* growl_* vanish weak_l", 0.35);
}

/// This holds for all kinds, so for any that share a floor, under any rules. The game shifts a
/// call by up to 3 semitones, to tell two of one kind apart.
#[test]
fn calls_are_distinct_however_they_are_shifted() {
    let shifted = |one: &Character, other: &Character| one.distance_if_shifted(other, 6.0);
    assert_within("distance among calls", 1.0..=f32::MAX, |version| {
        pairs(&version.effects("call_*"), |clip| Character::of(clip, 0.25), shifted)
    });
}

#[test]
fn omens_are_distinct_from_each_other_and_from_a_step() {
    assert_distinct("loose_ground hush roof_creak step_own step_water event_warn", 0.5);
}

#[test]
fn the_sounds_of_each_work_are_distinct() {
    assert_distinct("stone_* work_place work_lift", 0.24);
    assert_distinct("sigil_* work_step", 0.24);
    assert_distinct("ink_* work_step", 0.3);
    assert_distinct("loom_* work_step", 0.2);
    assert_distinct("chamber ink_whistle glint_c chime_c hollow_c", 0.4);
}

#[test]
fn signatures_are_distinct() {
    assert_distinct("relic_*", 0.8);
    assert_distinct("covenant_*", 0.8);
    assert_distinct("event_*", 1.5);
}
