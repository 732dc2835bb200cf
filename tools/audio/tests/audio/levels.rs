//! The meters, against EBU Tech 3341 and against each other.

use std::f64::consts::TAU;

use cavern_audio::{Audio, Loudness, db_to_gain, integrated_loudness, loudness, true_peak};

use crate::{assert_near, sine};

fn stereo(samples: Vec<f32>) -> Audio {
    Audio { sample_rate: 48_000, channels: vec![samples; 2] }
}

#[test]
fn integrated_loudness_meets_cases_1_to_5() {
    let cases: [(&[(f64, f64)], f64); 5] = [
        (&[(20.0, -23.0)], -23.0),
        (&[(20.0, -33.0)], -33.0),
        (&[(10.0, -36.0), (60.0, -23.0), (10.0, -36.0)], -23.0),
        (&[(10.0, -72.0), (10.0, -36.0), (60.0, -23.0), (10.0, -36.0), (10.0, -72.0)], -23.0),
        (&[(20.0, -26.0), (20.1, -20.0), (20.0, -26.0)], -23.0),
    ];
    for (parts, lufs) in cases {
        let part = |&(seconds, db): &(f64, f64)| {
            sine(48_000, 1000.0, db_to_gain(db), 0.1).channels[0].repeat((seconds * 10.0) as usize)
        };
        let audio = stereo(parts.iter().map(part).collect::<Vec<_>>().concat());
        assert_near(integrated_loudness(&audio).unwrap(), lufs, 0.1);
    }
}

#[test]
fn true_peak_meets_cases_15_to_19() {
    let cases = [(4, 0.5, 0.0), (4, 0.5, 45.0), (6, 0.5, 60.0), (8, 0.5, 67.5), (4, 1.41, 45.0)];
    for (period, peak, degrees) in cases {
        let sample = |frame: i32| {
            let fade = f64::from(frame.min(4800 - frame).min(480)) / 480.0;
            let turns = f64::from(frame) / f64::from(period) + degrees / 360.0;
            (peak * fade * (TAU * turns).sin()) as f32
        };
        let audio = stereo((0..4800).map(sample).collect());
        assert_near(true_peak(&audio), 20.0 * f64::log10(peak), 0.05);
    }
}

#[test]
fn a_bank_hears_mono_in_both_ears() {
    let mono = sine(48_000, 1000.0, 0.1, 1.0);
    assert_near(integrated_loudness(&mono).unwrap(), -23.0, 0.05);
    for measure in [Loudness::Integrated, Loudness::Loudest100Ms] {
        assert_near(loudness(&mono, measure), -20.0, 0.05);
        assert_near(loudness(&stereo(mono.channels[0].clone()), measure), -20.0, 0.05);
    }
}

#[test]
fn the_last_channels_of_7_1_count_as_surrounds() {
    let mut audio = sine(48_000, 1000.0, 0.1, 1.0);
    audio.channels.splice(0..0, vec![vec![0.0; 48_000]; 7]);
    assert_near(integrated_loudness(&audio).unwrap(), -21.5, 0.05);
}

#[test]
fn our_k_weighting_is_the_meters_at_any_rate() {
    for rate in [16_000, 24_000, 44_100, 96_000] {
        for hertz in [60.0, 200.0, 1000.0, 2500.0, 7000.0] {
            let tone = sine(rate, hertz, 0.1, 1.0);
            let [ours, meters] =
                [Loudness::Loudest100Ms, Loudness::Integrated].map(|way| loudness(&tone, way));
            assert_near(ours, meters, 0.05);
        }
    }
}

#[test]
fn short_sounds_have_a_level_though_no_integrated_loudness() {
    let blip = sine(48_000, 1000.0, 0.1, 0.05);
    assert_eq!(integrated_loudness(&blip), None);
    assert_near(loudness(&blip, Loudness::Integrated), -20.0, 0.05);
    assert_near(loudness(&blip, Loudness::Loudest100Ms), -23.0, 0.05);
    assert_eq!(integrated_loudness(&sine(48_000, 1000.0, 0.0, 1.0)), None);
}
