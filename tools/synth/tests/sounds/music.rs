//! The loops: long, seamless, centred and out of the cues' way.

use crate::assert_within;
use crate::clip::{Clip, decibels, mean_square, peak};
use crate::version::Version;

fn each(measure: impl Fn(&Clip) -> f32) -> impl Fn(Version) -> Vec<(String, f32)> {
    move |version| version.loops().iter().map(|clip| (clip.id.clone(), measure(clip))).collect()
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
fn loops_last_at_least_45_seconds() {
    assert_within("seconds", 45.0..=120.0, each(|clip| clip.millis() / 1000.0));
}

#[test]
fn loops_join_without_a_click_or_a_hole() {
    let click = |clip: &Clip| {
        let ears = clip.channels.iter().map(|ear| sharpest(&joint(ear, 2)) / peak(ear));
        2.0 * decibels(ears.fold(0.0, f32::max))
    };
    assert_within("step at the seam, in dB from the peak", -200.0..=-40.0, each(click));
    let level =
        |clip: &Clip| decibels(mean_square(&joint(&clip.mono, 2400)) / mean_square(&clip.mono));
    assert_within("100 ms around the seam, in dB from the average", -10.0..=6.0, each(level));
}

#[test]
fn loops_lean_to_neither_ear() {
    let lean =
        |clip: &Clip| decibels(mean_square(&clip.channels[0]) / mean_square(&clip.channels[1]));
    assert_within("left over right in dB", -1.5..=1.5, each(lean));
}

#[test]
fn loops_leave_room_for_the_footsteps_and_the_pulse() {
    assert_within("% in 100-300 Hz", 0.0..=20.0, each(|clip| clip.percent_between(100.0, 300.0)));
    assert_within("% in 700-2000 Hz", 0.0..=20.0, each(|clip| clip.percent_between(700.0, 2000.0)));
}
