//! What each effect must be on its own: prompt, short, in its band and on its side.

use crate::assert_within;
use crate::clip::{Clip, centre, decibels, peak, spectrum};
use crate::project::list;
use crate::version::Version;

fn measure(
    patterns: &str,
    measure: impl Fn(&Clip) -> f32,
) -> impl Fn(Version) -> Vec<(String, f32)> {
    move |version| {
        version.effects(patterns).iter().map(|clip| (clip.id.clone(), measure(clip))).collect()
    }
}

fn pitch(clip: &Clip) -> f32 {
    centre(&spectrum(&clip.mono))
}

/// Semitones from the sibling that ends in `to` up to each effect that ends in `from`.
fn intervals(from: &str, to: &str) -> impl Fn(Version) -> Vec<(String, f32)> {
    move |version| {
        let siblings = version.effects(&format!("*{to}"));
        let sibling = |clip: &Clip| {
            let name = format!("{}{to}", clip.name().strip_suffix(from).unwrap());
            let id = clip.id.replace(clip.name(), &name);
            siblings.iter().find(|other| other.id == id).unwrap()
        };
        measure(&format!("*{from}"), |clip| pitch(clip) - pitch(sibling(clip)))(version)
    }
}

#[test]
fn timing_cues_start_within_two_milliseconds() {
    let cues = "pulse* echo_* mat_* side_* tel_* step_* bump turn_* atk_* parry hurt metronome ok invalid busy";
    assert_within("onset in ms", 0.0..=2.0, measure(cues, Clip::onset_millis));
}

#[test]
fn growls_swell_in_so_that_none_passes_for_a_wind_up() {
    let opening = |clip: &Clip| 2.0 * decibels(peak(&clip.mono[..1440]) / peak(&clip.mono));
    assert_within(
        "a growl's first 30 ms, in dB from its peak",
        -120.0..=-20.0,
        measure("growl_*", opening),
    );
    assert_within(
        "a wind-up's first 30 ms, in dB from its peak",
        -6.0..=0.0,
        measure("tel_*", opening),
    );
}

#[test]
fn effects_end_before_the_next_one_is_due() {
    for (cues, limit) in [
        ("mat_* ok invalid busy", 229.0),
        ("pulse", 249.0),
        ("echo_* mark riposte stun ward edge heal lull shock", 349.0),
        ("call_*", 250.0),
        ("mob_step_*", 399.0),
        ("growl_*", 600.0),
        ("tel_* relic_* covenant_*", 799.0),
        ("event_*", 1500.0),
    ] {
        assert_within(&format!("ms of {cues}"), 50.0..=limit, measure(cues, Clip::millis));
    }
    assert_within("seconds held in memory", 0.0..=175.0, |version| {
        let millis: f32 = version.effects("*").iter().map(Clip::millis).sum();
        vec![("all effects".into(), millis / 1000.0)]
    });
}

#[test]
fn effects_neither_clip_nor_end_on_a_click() {
    assert_within("peak", 0.1..=0.99, measure("*", |clip| peak(&clip.mono)));
    let ending = |clip: &Clip| peak(&clip.mono[clip.mono.len() - 48..]);
    assert_within("peak of the last millisecond", 0.0..=0.002, measure("*", ending));
}

#[test]
fn footsteps_are_low_yet_survive_a_small_speaker() {
    let steps = "step_* mob_step_*";
    assert_within(
        "% in 100-300 Hz",
        50.0..=100.0,
        measure(steps, |clip| clip.percent_between(100.0, 300.0)),
    );
    let treble = |clip: &Clip| clip.percent_between(500.0, 20_000.0);
    assert_within("% over 500 Hz", 15.0..=50.0, measure(steps, treble));
}

#[test]
fn what_is_behind_keeps_the_band_that_carries_over_talk() {
    let presence = |clip: &Clip| clip.percent_between(1000.0, 4000.0);
    let behind = "mob_step_*_b snore_b stalker_b glint_b chime_b fresh_b";
    assert_within("% in 1-4 kHz", 10.0..=100.0, measure(behind, presence));
}

#[test]
fn calls_keep_out_of_the_footsteps_band() {
    let weight = |clip: &Clip| clip.percent_between(0.0, 300.0);
    assert_within("% of a call under 300 Hz", 0.0..=5.0, measure("call_*", weight));
}

#[test]
fn warnings_survive_a_small_speaker() {
    let treble = |clip: &Clip| clip.percent_between(330.0, 20_000.0);
    let warnings = "heartbeat invalid busy danger hurt event_warn tel_* growl_*";
    assert_within("% over 330 Hz", 15.0..=100.0, measure(warnings, treble));
}

#[test]
fn the_pulse_is_mid_band() {
    assert_within(
        "% in 700-2000 Hz",
        90.0..=100.0,
        measure("pulse", |clip| clip.percent_between(700.0, 2000.0)),
    );
}

#[test]
fn each_echo_is_darker_than_the_nearer_one() {
    assert_within("semitones under the nearer echo", 4.0..=12.0, |version| {
        let echoes = measure("echo_*", pitch)(version);
        echoes.windows(2).map(|pair| (pair[1].0.clone(), pair[0].1 - pair[1].1)).collect()
    });
}

/// The game finds these by a channel that is exactly zero, so the codec must add nothing to it.
#[test]
fn sided_effects_sound_in_one_ear_and_the_rest_are_mono() {
    let listed = list().sfx;
    for (entry, version) in listed.iter().flat_map(|entry| Version::ALL.map(|v| (entry, v))) {
        let (side, expected) = match entry.id.rsplit('_').next() {
            Some("l") => (Some("left"), vec![true, false]),
            Some("r") => (Some("right"), vec![false, true]),
            Some("c") => (Some("front"), vec![true]),
            Some("b") => (Some("behind"), vec![true]),
            _ => (None, vec![true]),
        };
        assert_eq!(entry.side.as_deref(), side, "{}", entry.id);
        for clip in version.variations(&entry.id) {
            let sounding: Vec<_> = clip.channels.iter().map(|ear| peak(ear) > 0.0).collect();
            assert_eq!(sounding, expected, "{} ({version:?})", clip.id);
        }
    }
}

#[test]
fn right_is_a_little_higher_than_left_and_behind_is_darker_than_ahead() {
    assert_within("semitones from left to right", 1.0..=3.0, intervals("_r", "_l"));
    assert_within("semitones from ahead to behind", -24.0..=-3.0, intervals("_b", "_c"));
}
