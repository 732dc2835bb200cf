//! The tone that a live host adds to the mix.

use cavern_play::Settings;
use cavern_sound::KeepAwake;

use crate::measure::{assert_near, ears};
use crate::support::peak;

#[test]
fn no_frame_is_silent_in_sixteen_bits_even_at_a_tenth_of_the_level() {
    let (mut tone, mut samples) = (KeepAwake::default(), vec![0.0; 20_000]);
    samples.chunks_mut(2 * 37).for_each(|block| tone.add_to(block));
    assert!(samples.chunks(2).all(|frame| (peak(frame) * 3276.8) as i16 != 0));
    assert_near(20.0 * peak(&samples).log10(), -66.2, 0.1);
    // Nothing at this level moves so slowly unless it is at 20 Hz or under.
    let steepest = 1.01 * KeepAwake::PEAK * std::f32::consts::TAU * 20.0 / 48_000.0;
    for ear in ears(&samples) {
        assert!(ear.windows(2).all(|pair| (pair[1] - pair[0]).abs() < steepest));
    }
}

#[test]
fn only_a_player_with_a_wireless_delay_waits_for_the_first_word() {
    let lead_ins = [0, 60, 180].map(|latency_ms| {
        let mut settings = Settings::default();
        settings.latency_ms = latency_ms;
        KeepAwake::lead_in(&settings)
    });
    assert_eq!(lead_ins, [0, 0, KeepAwake::WAKING]);
}
