//! Resampling, trimming and limiting.

use cavern_audio::{Limiter, Resampler, audible_range, resample, resample_loop, true_peak};

use crate::{assert_near, largest_difference, sine};

#[test]
fn resampling_adds_no_delay_between_any_rates() {
    let rates = [8000, 22_050, 24_000, 44_100, 47_952, 48_000, 96_000];
    for (from, to) in rates.iter().flat_map(|from| rates.map(|to| (*from, to))) {
        let resampled = resample(sine(from, 1000.0, 0.5, 0.5), to);
        let exact = sine(to, 1000.0, 0.5, 0.5);
        assert_eq!(resampled.frames(), exact.frames());
        let middle = exact.frames() / 4..exact.frames() * 3 / 4;
        let [found, wanted] = [resampled, exact].map(|audio| audio.slice(middle.clone()));
        let error = largest_difference(&found.channels[0], &wanted.channels[0]);
        assert!(error < 1e-4, "{from} to {to}: {error}");
    }
}

#[test]
fn resampling_keeps_the_band_and_folds_nothing_into_it() {
    let level =
        |hertz| true_peak(&resample(sine(48_000, hertz, 1.0, 0.5), 24_000).slice(3000..9000));
    assert!(level(10_500.0) > -0.1);
    assert!(level(12_100.0) < -90.0, "{}", level(12_100.0));
}

#[test]
fn a_stream_resamples_as_the_whole_does() {
    let tone = sine(24_000, 1000.0, 0.5, 0.5);
    let (mut resampler, mut streamed) = (Resampler::new(24_000, 44_100, 1), [Vec::new()]);
    for block in tone.channels[0].chunks(333) {
        resampler.process(&[block.to_vec()], &mut streamed);
    }
    assert!(streamed[0].len() > 21_000);
    assert!(resample(tone, 44_100).channels[0].starts_with(&streamed[0]));
}

#[test]
fn a_resampled_loop_is_still_whole_cycles() {
    for (from, to) in [(44_100, 48_000), (48_000, 44_100), (96_000, 24_000)] {
        let frames = 10_007;
        let seconds = f64::from(frames) / f64::from(from);
        let (audio, points) =
            resample_loop(sine(from, 50.0 / seconds, 0.5, seconds), 0..frames as usize, to);
        assert_eq!(points, 0..(seconds * f64::from(to)).round() as usize);
        // A sine obeys x[n - 1] + x[n + 1] = 2 cos(w) x[n], across the seam too.
        let cosine = (std::f32::consts::TAU * 50.0 / points.len() as f32).cos();
        for x in audio.channels[0].repeat(2).windows(3) {
            assert!((x[0] + x[2] - 2.0 * cosine * x[1]).abs() < 1e-4, "{from} to {to}");
        }
    }
}

#[test]
fn trimming_follows_the_takes_own_level_and_noise() {
    for (peak, hum) in [(0.5, 0.0), (0.005, 0.0), (0.5, 0.005)] {
        let mut take = sine(48_000, 100.0, hum, 2.0);
        let word = sine(48_000, 440.0, peak, 0.5);
        take.channels[0][24_000..48_000].copy_from_slice(&word.channels[0]);
        assert_eq!(audible_range(&take), 24_000 - 960..48_000 + 2400);
    }
    assert_eq!(audible_range(&sine(48_000, 440.0, 0.5, 1.0)), 0..48_000);
}

#[test]
fn the_limiter_holds_true_peaks_and_leaves_the_rest_alone() {
    let mut audio = sine(24_000, 5000.0, 0.2, 2.0);
    audio.channels[0][12_000..12_240].iter_mut().for_each(|sample| *sample *= 4.0);
    let (limited, reduction_db) = Limiter::new(&audio, 0.4).limit(0.4);
    assert_near(true_peak(&limited), 20.0 * 0.4f64.log10(), 0.05);
    assert_near(reduction_db, true_peak(&audio) - true_peak(&limited), 0.05);
    for untouched in [0..11_900, 30_000..48_000] {
        assert!(limited.slice(untouched.clone()) == audio.slice(untouched));
    }
}
