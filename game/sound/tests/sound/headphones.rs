//! Sounds round a head, against the measurements that the mixer's table comes from.

use std::f32::consts::TAU;

use cavern_bank::Sound;
use cavern_play::{Output, Settings, Side};
use cavern_sound::{BankId, Banks, DELAY, SAMPLE_RATE};
use cues::Sfx;

use crate::landmarks::{at, looping, response};
use crate::measure::{assert_near, brightness, component, ears, level, octave};
use crate::support::{Recording, bank_of, click, effect, effect_from, only, peak, tone};

const OCTAVES: [f32; 5] = [500.0, 1000.0, 2000.0, 4000.0, 8000.0];

/// Each bearing, the microseconds by which the left ear is later, and the decibels by which it is
/// quieter in each octave.
fn measured() -> impl Iterator<Item = [f32; 7]> {
    let rows = include_str!("kemar.csv").lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| Vec::from_iter(row.split(',').map(|x| x.parse().unwrap())).try_into().unwrap())
}

/// In microseconds, from the phases between 200 and 1,500 Hz.
fn left_lag([left, right]: &[Vec<f32>; 2]) -> f32 {
    let phase = |hertz| (hertz, component(left, hertz).1 - component(right, hertz).1);
    let phases: Vec<_> = (4..=30).map(|n| phase(50.0 * n as f32)).collect();
    let likeness = |micros: &f32| -> f32 {
        phases.iter().map(|(hertz, phase)| (phase + TAU * hertz * micros / 1e6).cos()).sum()
    };
    let lags = (-200..=200).map(|n| 5.0 * n as f32);
    lags.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).unwrap()
}

/// The error in time, and the largest in level.
fn errors(samples: &[f32], [_, lag, levels @ ..]: [f32; 7]) -> [f32; 2] {
    let ears = ears(samples);
    let error =
        |(centre, level): (f32, f32)| octave(&ears[1], centre) - octave(&ears[0], centre) - level;
    [
        (left_lag(&ears) - lag).abs(),
        peak(&Vec::from_iter(OCTAVES.into_iter().zip(levels).map(error))),
    ]
}

/// Clicks: with no side, and from each side as the game's cues are made.
fn clicks() -> Banks {
    let one_sided = |ear: usize| {
        let mut channels = [vec![0.0; 480], vec![0.0; 480]];
        channels[ear][0] = 0.25;
        Sound::pcm(SAMPLE_RATE, &channels)
    };
    let centred = ["coin", "glint_b", "glint_c"].map(|id| (id, click(10)));
    let sided = [("glint_l", 0), ("glint_r", 1), ("headphone_l", 0), ("headphone_r", 1)];
    only(
        BankId::Sfx,
        bank_of(centred.into_iter().chain(sided.map(|(id, ear)| (id, one_sided(ear))))),
    )
}

fn heard(output: &Output, change: impl FnOnce(&mut Settings)) -> Vec<f32> {
    Recording::new(clicks()).with(change).play(std::slice::from_ref(output), 10)
}

fn binaural(settings: &mut Settings) {
    settings.binaural = true;
}

/// Each side's own cue, and one that the mixer gives that side, with their bearing.
fn sided() -> impl Iterator<Item = (Output, f32)> {
    let cues = [Sfx::GlintC, Sfx::GlintR, Sfx::GlintB, Sfx::GlintL].into_iter().zip(Side::ALL);
    cues.zip([0.0, 90.0, 180.0, 270.0]).flat_map(|((cue, side), bearing)| {
        [(effect(cue), bearing), (effect_from(Sfx::Coin, side), bearing)]
    })
}

#[test]
fn a_sided_cue_differs_between_the_ears_as_was_measured() {
    for (output, bearing) in sided() {
        let row = measured().find(|row| row[0] == bearing).unwrap();
        let [micros, decibels] = errors(&heard(&output, binaural), row);
        println!("{bearing}°: {micros} µs, {decibels:.1} dB");
        assert!(micros <= 20.0 && decibels <= 1.0, "{output:?}: {micros} µs, {decibels} dB");
    }
}

#[test]
fn so_does_a_landmark_all_the_way_round() {
    assert_eq!(measured().count(), 72);
    for row in measured() {
        let [micros, decibels] = errors(&response(row[0], binaural), row);
        println!("{}°: {micros} µs, {decibels:.1} dB", row[0]);
        assert!(micros <= 20.0 && decibels <= 2.0, "{}°: {micros} µs, {decibels} dB", row[0]);
    }
}

#[test]
fn a_cue_keeps_its_onset_and_its_level_in_each_octave() {
    let both = |samples: &[f32], centre| {
        let power = |ear: &Vec<f32>| 10f32.powf(octave(ear, centre) / 10.0);
        10.0 * ears(samples).iter().map(power).sum::<f32>().log10()
    };
    for (output, _) in sided() {
        let (plain, round) = (heard(&output, |_| {}), heard(&output, binaural));
        for centre in [125.0, 250.0, 500.0, 1000.0, 2000.0, 4000.0] {
            assert_near(both(&round, centre), both(&plain, centre), 1.5);
        }
        let onset = round.iter().position(|sample| sample.abs() > peak(&round) / 4.0).unwrap();
        assert!((DELAY..DELAY + 4).contains(&(onset / 2)), "{output:?}: {onset}");
    }
}

#[test]
fn behind_is_still_darker_than_ahead() {
    let [ahead, behind] =
        [0.0, 180.0].map(|bearing| brightness(&ears(&response(bearing, binaural))[0]));
    assert!(behind < ahead - 6.0, "{behind} and {ahead}");
}

#[test]
fn the_headphone_check_and_cues_with_no_side_are_untouched() {
    for output in [Sfx::HeadphoneL, Sfx::HeadphoneR, Sfx::Coin].map(effect) {
        let round = heard(&output, binaural);
        assert!(peak(&round) > 0.2 && round == heard(&output, |_| {}));
    }
}

#[test]
fn one_ear_overrides_it_and_swapping_still_swaps() {
    for (output, _) in sided() {
        let both = heard(&output, |it| (it.binaural, it.mono) = (true, true));
        assert_eq!(both, heard(&output, |it| it.mono = true));
        let [left, right] =
            ears(&heard(&output, |it| (it.binaural, it.swap_channels) = (true, true)));
        assert_eq!([right, left], ears(&heard(&output, binaural)));
    }
}

#[test]
fn a_landmark_that_is_sounding_follows_the_setting_at_once() {
    let mut recording = Recording::new(looping(tone()));
    recording.play(&[at(90.0)], 500);
    assert!(peak(&ears(&recording.play(&[], 20))[0]) < 0.001);
    let mut recording = recording.with(binaural);
    recording.play(&[], 10);
    let [left, right] = ears(&recording.play(&[], 20));
    assert_near(level(&right) - level(&left), 3.0, 1.5);
}
