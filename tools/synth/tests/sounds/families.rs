//! Cues that a player must tell apart differ in two of pitch, timbre and rhythm.

use crate::assert_within;
use crate::clip::{BIN_HZ, Clip, RATE, centre, decibels, mean_square, spectrum};
use crate::version::Version;

/// The least difference that counts in pitch (semitones), timbre (dB) and rhythm (dB).
const ENOUGH: [f32; 3] = [4.0, 4.0, 4.0];
/// Whatever is this far under a sound's strongest part is taken as unheard.
const FLOOR_DB: f32 = -30.0;

/// Three descriptions of a sound, none of which depends on its level or its side.
struct Character {
    pitch: f32,
    /// Third-octave levels around the sound's own centre, so that transposing changes nothing.
    timbre: Vec<f32>,
    /// The level of each 10 ms.
    rhythm: Vec<f32>,
}

impl Character {
    fn of(clip: &Clip, secs: f32) -> Self {
        let mut samples = clip.mono.clone();
        samples.resize((secs * RATE) as usize, 0.0);
        let power = spectrum(&samples);
        let pitch = centre(&power);
        let band = |third: i8| {
            let middle = pitch + 4.0 * f32::from(third);
            // Overlapping triangles, so that a partial does not jump from one band to the next.
            let weight = |i: usize| {
                (1.0 - (12.0 * (i as f32 * BIN_HZ).log2() - middle).abs() / 4.0).max(0.0)
            };
            power.iter().enumerate().skip(1).map(|(i, p)| p * weight(i)).sum()
        };
        Self {
            pitch,
            timbre: levels((-9..=9).map(band).collect()),
            rhythm: levels(samples.chunks(480).map(mean_square).collect()),
        }
    }

    /// The second largest of the three differences, as a multiple of [`ENOUGH`].
    fn distance(&self, other: &Self) -> f32 {
        let differences = [
            (self.pitch - other.pitch).abs(),
            gap(&self.timbre, &other.timbre),
            gap(&self.rhythm, &other.rhythm),
        ];
        let mut multiples: [f32; 3] = std::array::from_fn(|i| differences[i] / ENOUGH[i]);
        multiples.sort_by(f32::total_cmp);
        multiples[1]
    }
}

fn levels(powers: Vec<f32>) -> Vec<f32> {
    let strongest = powers.iter().copied().fold(0.0, f32::max);
    powers.iter().map(|power| decibels(power / strongest).max(FLOOR_DB)).collect()
}

/// The root-mean-square difference, over the places where either sound is heard.
fn gap(a: &[f32], b: &[f32]) -> f32 {
    let heard: Vec<f32> =
        a.iter().zip(b).filter(|(a, b)| a.max(**b) > FLOOR_DB).map(|(a, b)| a - b).collect();
    mean_square(&heard).sqrt()
}

fn distances(version: Version, family: &str, within_secs: f32) -> Vec<(String, f32)> {
    let members: Vec<_> = version
        .effects(family)
        .iter()
        .map(|clip| (clip.id.clone(), Character::of(clip, within_secs)))
        .collect();
    let pairs = members.iter().enumerate().flat_map(|(i, (id, one))| {
        members[..i]
            .iter()
            .map(move |(other_id, other)| (format!("{other_id}/{id}"), one.distance(other)))
    });
    pairs.collect()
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

#[test]
fn omens_are_distinct_from_each_other_and_from_a_step() {
    assert_distinct("loose_ground hush roof_creak step_own step_water event_warn", 0.5);
}

#[test]
fn signatures_are_distinct() {
    assert_distinct("relic_*", 0.8);
    assert_distinct("covenant_*", 0.8);
    assert_distinct("event_*", 1.5);
}
