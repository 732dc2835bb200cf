//! The loops: long, seamless, centred, each of its own kind, and out of the cues' way.

use crate::assert_within;
use crate::character::{Character, gap, levels, pairs};
use crate::clip::{Clip, centre, decibels, mean_square, moments, peak, percentile, spectrum};
use crate::version::Version;

const PIECES: &str = "menu explore* battle boss king";
const STEREO: &str = "menu explore* battle boss king amb_*";

fn each(patterns: &str, measure: impl Fn(&Clip) -> f32) -> impl Fn(Version) -> Vec<(String, f32)> {
    move |version| {
        version.loops(patterns).iter().map(|clip| (clip.id.clone(), measure(clip))).collect()
    }
}

/// The last `reach` samples and then the first, as a looping player joins them.
fn joint(samples: &[f32], reach: usize) -> Vec<f32> {
    [&samples[samples.len() - reach..], &samples[..reach]].concat()
}

/// The largest second difference, which a click raises far above the music's own.
fn sharpest(samples: &[f32]) -> f32 {
    peak(&samples.windows(3).map(|x| x[0] - 2.0 * x[1] + x[2]).collect::<Vec<_>>())
}

#[test]
fn music_lasts_at_least_45_seconds_and_an_ambience_20() {
    let seconds = |clip: &Clip| clip.millis() / 1000.0;
    assert_within("seconds of music", 45.0..=120.0, each(PIECES, seconds));
    assert_within("seconds of an ambience", 20.0..=120.0, each("amb_*", seconds));
}

#[test]
fn loops_join_without_a_click_or_a_hole() {
    let click = |clip: &Clip| {
        let ears = clip.channels.iter().map(|ear| sharpest(&joint(ear, 2)) / peak(ear));
        2.0 * decibels(ears.fold(0.0, f32::max))
    };
    assert_within("step at the seam, in dB from the peak", -200.0..=-40.0, each(PIECES, click));
    // A hiss bends that sharply all the time, so its seam is held to what lies around it.
    let stands_out = |clip: &Clip| {
        let ear = |ear: &Vec<f32>| {
            let around = sharpest(&ear[ear.len() - 2400..]).max(sharpest(&ear[..2400]));
            sharpest(&joint(ear, 2)) / around.max(0.01 * peak(ear))
        };
        2.0 * decibels(clip.channels.iter().map(ear).fold(0.0, f32::max))
    };
    let places = each("amb_* landmark_*", stands_out);
    assert_within("step at the seam, in dB from those around it", f32::MIN..=0.0, places);
    let level =
        |clip: &Clip| decibels(mean_square(&joint(&clip.mono, 2400)) / mean_square(&clip.mono));
    assert_within(
        "100 ms around the seam, in dB from the average",
        -10.0..=6.0,
        each(STEREO, level),
    );
}

#[test]
fn loops_lean_to_neither_ear() {
    let lean =
        |clip: &Clip| decibels(mean_square(&clip.channels[0]) / mean_square(&clip.channels[1]));
    assert_within("left over right in dB", -1.5..=1.5, each(STEREO, lean));
}

#[test]
fn loops_leave_room_for_the_footsteps_and_the_pulse() {
    for (low, high) in [(100.0, 300.0), (700.0, 2000.0)] {
        let share = each(STEREO, move |clip| clip.percent_between(low, high));
        assert_within(&format!("% in {low}-{high} Hz"), 0.0..=20.0, share);
    }
}

#[test]
fn the_music_darkens_on_the_way_down() {
    assert_within("semitones under the piece above", 2.0..=24.0, |version| {
        let pitches = each("explore*", |clip| centre(&spectrum(&clip.mono)))(version);
        pitches.windows(2).map(|pair| (pair[1].0.clone(), pair[0].1 - pair[1].1)).collect()
    });
}

#[test]
fn no_two_ambiences_or_landmarks_have_one_colour() {
    let colour = |clip: &Clip| levels(percentile(&moments(&clip.mono), 0.95).to_vec());
    for (family, least) in [("amb_*", 6.0), ("landmark_*", 4.0)] {
        assert_within(&format!("dB among {family}"), least..=f32::MAX, |version| {
            pairs(&version.loops(family), colour, |one, other| gap(one, other))
        });
    }
}

/// Such a start would pass for a cue or a drip, and give the loop away.
#[test]
fn nothing_in_an_ambience_starts_at_once() {
    let steepest = |clip: &Clip| {
        let treble = |bands: &[f32; 20]| bands[5..].iter().sum::<f32>();
        let powers: Vec<f32> = moments(&clip.mono).iter().map(treble).collect();
        let rise = |run: &[f32]| decibels(run[24] / (run[..20].iter().sum::<f32>() / 20.0));
        powers.windows(25).map(rise).fold(0.0, f32::max)
    };
    assert_within("dB over the half second before", 0.0..=8.0, each("amb_*", steepest));
}

#[test]
fn landmarks_are_mono_and_wide_enough_in_band_to_be_placed() {
    assert_within("channels", 1.0..=1.0, each("landmark_*", |clip| clip.channels.len() as f32));
    for (low, high) in [(500.0, 2000.0), (2000.0, 4000.0), (4000.0, 8000.0)] {
        let share = each("landmark_*", move |clip| clip.percent_between(low, high));
        assert_within(&format!("% of a landmark in {low}-{high} Hz"), 5.0..=80.0, share);
    }
}

#[test]
fn no_stretch_of_a_landmark_passes_for_an_answer_to_the_pulse() {
    assert_within("distance from a landmark", 1.0..=f32::MAX, |version| {
        let answers = version.effects("echo_* mat_* side_*_l fresh_c");
        let answers: Vec<_> = answers.iter().map(|it| (&it.id, Character::of(it, 0.3))).collect();
        let mut distances = Vec::new();
        for landmark in version.loops("landmark_*") {
            let stretches = landmark.mono.windows(14_400).step_by(2400);
            let least = 0.1 * peak(&landmark.mono);
            for stretch in stretches.filter(|stretch| peak(stretch) > least) {
                let heard = Character::of(&Clip::new("", vec![stretch.to_vec()]), 0.3);
                distances.extend(
                    answers.iter().map(|(id, answer)| {
                        (format!("{}/{id}", landmark.id), heard.distance(answer))
                    }),
                );
            }
        }
        distances
    });
}
