//! What each output does to the samples.

use cavern_play::{Locale, Output, Settings, SoundId};
use cavern_sound::DELAY;

use crate::support::{LINE, PIECE, PULSE, Recording, banks, peak};

#[test]
fn a_sound_starts_after_the_limiters_delay() {
    let samples = Recording::new(banks()).play(&[Output::Speak(LINE)], 5);
    assert_eq!(samples.iter().position(|sample| *sample != 0.0), Some(2 * DELAY));
}

#[test]
fn a_cut_is_quick_but_not_a_click() {
    for (start, cut) in [(Output::Speak(LINE), Output::Hush), (PULSE, Output::Fade(SoundId(1)))] {
        let mut recording = Recording::new(banks());
        recording.play(&[start], 100);
        recording.play(&[cut], 2);
        assert!(peak(&recording.play(&[], 28)) > 0.1);
        assert_eq!(peak(&recording.play(&[], 100)), 0.0);
    }
}

#[test]
fn speech_ducks_the_music_by_eight_decibels() {
    let mut recording = Recording::new(banks());
    let mut settled = |output| {
        recording.play(&[output], 800);
        20.0 * peak(&recording.play(&[], 50)).log10()
    };
    let full = settled(Output::Music(PIECE));
    assert!((full - settled(Output::Duck(true)) - 8.0).abs() < 0.1);
    assert!((full - settled(Output::Duck(false))).abs() < 0.1);
}

#[test]
fn a_sided_effect_follows_the_ear_settings_and_keeps_its_power() {
    let heard = |swap_channels, mono| {
        let (mut recording, mut settings) = (Recording::new(banks()), Settings::default());
        (settings.swap_channels, settings.mono) = (swap_channels, mono);
        recording.mixer.configure(&settings, Locale::En);
        let frame = *recording.play(&[PULSE], 10).last_chunk::<2>().unwrap();
        frame.map(|sample| (sample * 1000.0).round())
    };
    assert_eq!(heard(false, false), [250.0, 0.0]);
    assert_eq!(heard(true, false), [0.0, 250.0]);
    assert_eq!(heard(false, true), [177.0, 177.0]);
}
