//! Offsets, opposed channels and empty rooms.

use cavern_audio::{Audio, Tape};

use crate::{assert_near, largest_difference, sine};

fn tape(channels: Vec<Vec<f32>>) -> Tape {
    Tape::of(&Audio { sample_rate: 48_000, channels }).unwrap()
}

fn tone(hertz: f64, peak: f64) -> Vec<f32> {
    sine(48_000, hertz, peak, 1.0).channels.remove(0)
}

#[test]
fn an_offset_is_taken_out_and_padding_stays_silent() {
    let padded = |offset: f32| {
        let sound = tone(200.0, 0.01).into_iter().map(|sample| sample + offset);
        [vec![0.0; 30_000], sound.collect(), vec![0.0; 30_000]].concat()
    };
    let mut take = tape(vec![padded(0.0), padded(-0.03)]);
    assert_near(take.remove_offset().unwrap().unwrap().into(), -0.03, 1e-5);
    for channel in take.read(0..take.frames()).unwrap().channels {
        assert!(largest_difference(&channel, &padded(0.0)) < 1e-5);
    }
}

#[test]
fn a_thump_a_low_tone_and_a_trace_are_no_offset() {
    let thump = (0..9600).map(|frame| (-frame as f32 / 2000.0).exp()).collect();
    let trace = tone(200.0, 0.5).iter().map(|sample| sample + 0.001).collect();
    for samples in [thump, tone(3.5, 0.5), trace] {
        assert_eq!(tape(vec![samples]).remove_offset().unwrap(), None);
    }
}

#[test]
fn the_loss_in_mono_follows_the_channels_agreement() {
    for (right, db) in
        [(tone(200.0, 0.5), 0.0), (tone(300.0, 0.5), 3.01), (tone(200.0, -0.25), 10.0)]
    {
        assert_near(tape(vec![tone(200.0, 0.5), right]).mono_loss_db().unwrap(), db, 0.01);
    }
}

#[test]
fn room_tone_is_quiet_and_steady_though_it_may_click() {
    let mut room = tone(50.0, 0.002).repeat(10);
    room[1000] = 0.5;
    assert_near(tape(vec![room.clone()]).room_tone().unwrap().unwrap(), -57.0, 0.5);
    assert_eq!(tape(vec![tone(50.0, 0.2)]).room_tone().unwrap(), None);
    // One whispered word.
    room[96_000..][..9600].copy_from_slice(&tone(300.0, 0.012)[..9600]);
    assert_eq!(tape(vec![room]).room_tone().unwrap(), None);
}
