//! Loops at a bearing.

use std::sync::Arc;

use cavern_bank::Sound;
use cavern_play::{Landmark, Output, Settings};
use cavern_sound::{BankId, Banks, JobState};

use crate::jobs::render;
use crate::measure::{assert_near, brightness, ears, level};
use crate::support::{PIECE, Recording, bank, click, mixer, only, peak, steady, tone};

pub fn looping(sound: Sound) -> Banks {
    only(BankId::Music, bank(PIECE.id(), "", Some(sound)))
}

pub fn at(bearing: f32) -> Output {
    Output::Landmarks(vec![Landmark::new(PIECE, bearing, 1.0)])
}

/// The response to a click, once the landmark has faded in.
pub fn response(bearing: f32, change: impl FnOnce(&mut Settings)) -> Vec<f32> {
    let mut recording = Recording::new(looping(click(10))).with(change);
    recording.play(&[at(bearing)], 450);
    recording.play(&[], 10)
}

#[test]
fn it_is_panned_at_one_loudness_and_darker_behind() {
    let [ahead, aslant, right, behind, left] =
        [0.0, 45.0, 90.0, 180.0, 270.0].map(|bearing| response(bearing, |_| {}));
    let rightward = |samples: &[f32]| level(&ears(samples)[1]) - level(&ears(samples)[0]);
    assert_eq!([&ahead, &behind].map(|samples| rightward(samples).round()), [0.0, 0.0]);
    assert_near(rightward(&aslant), 7.7, 0.1);
    assert!(rightward(&right) > 60.0 && rightward(&left) < -60.0);
    [aslant, right, left].iter().for_each(|other| assert_near(level(other), level(&ahead), 0.01));
    assert!(brightness(&ears(&behind)[0]) < brightness(&ears(&ahead)[0]) - 6.0);
}

#[test]
fn in_one_ear_the_sides_keep_their_level_and_behind_still_differs() {
    let [ahead, right, behind] =
        [0.0, 90.0, 180.0].map(|bearing| response(bearing, |settings| settings.mono = true));
    assert_near(level(&right), level(&ahead), 0.01);
    assert!(brightness(&ears(&behind)[0]) < brightness(&ears(&ahead)[0]) - 6.0);
}

#[test]
fn a_turn_glides_the_short_way_round_in_a_tenth_of_a_second() {
    let mut recording = Recording::new(looping(steady(&[0.25])));
    recording.play(&[at(0.0)], 500);
    let [left, right] = ears(&recording.play(&[at(270.0)], 110));
    assert!(right.windows(2).all(|pair| (-1e-6..1e-3).contains(&(pair[0] - pair[1]))));
    assert_near(right[51 * 48], 0.135, 0.01);
    assert_near(right[102 * 48], 0.0, 0.001);
    assert_near(left[102 * 48], 0.354, 0.001);
}

#[test]
fn a_turn_round_a_head_makes_no_click() {
    let mut recording = Recording::new(looping(tone())).with(|settings| settings.binaural = true);
    recording.play(&[at(90.0)], 500);
    for ear in ears(&recording.play(&[at(260.0)], 150)) {
        let bend = ear.windows(3).map(|three| three[0] - 2.0 * three[1] + three[2]);
        assert!(peak(&Vec::from_iter(bend)) < 0.001);
    }
}

#[test]
fn it_follows_its_gain_the_ambience_volume_and_the_ducking() {
    let settled = |gain, steps, is_ducked| {
        let mut recording = Recording::new(looping(tone())).with(|it| it.volumes.ambience = steps);
        recording.play(&[at(0.0)], 100);
        recording.play(
            &[Output::Landmarks(vec![Landmark::new(PIECE, 0.0, gain)]), Output::Duck(is_ducked)],
            500,
        );
        level(&recording.play(&[], 100))
    };
    let full = settled(1.0, 10, false);
    assert_near(full - settled(0.5, 10, false), 6.0, 0.1);
    assert_near(full - settled(1.0, 7, false), 9.0, 0.1);
    assert_near(full - settled(1.0, 10, true), 8.0, 0.1);
}

#[test]
fn it_fades_in_and_out_and_then_leaves_no_job() {
    let (mut mixer, mut renderer) = mixer(looping(steady(&[0.25])));
    drop(mixer.take_jobs());
    for _ in 0..200 {
        mixer.apply(&at(0.0)).unwrap();
        let mut job = mixer.take_jobs().pop().unwrap();
        job.step().unwrap();
        assert!((0.01..0.06).contains(&peak(&render(&mut renderer, 10))));
        mixer.apply(&Output::Landmarks(Vec::new())).unwrap();
        assert!(peak(&render(&mut renderer, 15)[2 * 5 * 48..]) > 0.01);
        assert_eq!((peak(&render(&mut renderer, 2)), job.supply(&[])), (0.0, JobState::Done));
    }
}

#[test]
fn it_starts_when_its_bank_comes() {
    let mut recording = Recording::new(Banks::default());
    assert!(peak(&recording.play(&[at(0.0)], 100)) < 1e-9);
    recording.mixer.set_banks(Arc::new(looping(tone())));
    assert!(peak(&recording.play(&[], 500)) > 0.24);
}

#[test]
fn a_bearing_that_is_no_number_does_no_lasting_harm() {
    let mut recording = Recording::new(looping(tone())).with(|settings| settings.binaural = true);
    for bearing in [f32::NAN, f32::INFINITY, -1e-9, 720.0] {
        assert!(recording.play(&[at(bearing)], 150).iter().all(|sample| sample.is_finite()));
    }
    assert!(peak(&recording.play(&[], 100)) > 0.2);
}
