//! Cues as frames at the mixer's rate.

use cavern_bank::Sound;
use cavern_play::{Locale, Voice};
use cavern_sound::{BankId, Clip, Decoder, Diction, Frame, SAMPLE_RATE};

use crate::support::{LINE, PIECE, bank, banks, only};

fn slices_of_line(speech_rate: u16) -> Vec<Vec<Frame>> {
    let clip = Clip::Line(LINE, Diction::new(Locale::En, Voice::Female, speech_rate));
    Decoder::new(&banks(), clip).map(Result::unwrap).collect()
}

#[test]
fn a_loop_plays_its_opening_once_and_then_repeats_without_a_gap() {
    let mut sound = Sound::pcm(SAMPLE_RATE, &[(0..8).map(|n| n as f32 / 8.0).collect()]);
    sound.loop_points = Some(2..5);
    let banks = only(BankId::Music, bank(PIECE.id(), "", Some(sound)));
    let frames = Decoder::new(&banks, Clip::Music(PIECE)).flat_map(Result::unwrap);
    let played: Vec<f32> = frames.take(10).map(|frame| frame.left * 8.0).collect();
    assert_eq!(played, [0.0, 1.0, 2.0, 3.0, 4.0, 2.0, 3.0, 4.0, 2.0, 3.0]);
}

#[test]
fn faster_speech_is_shorter_at_the_same_pitch() {
    for percent in [80, 100, 150, 250] {
        let frames = slices_of_line(percent).concat();
        let seconds = frames.len() as f32 / SAMPLE_RATE as f32;
        assert!((seconds - 100.0 / f32::from(percent)).abs() < 0.025, "{percent}%: {seconds} s");
        let quarter_second = frames[2400..14_400].windows(2);
        let cycles =
            quarter_second.filter(|pair| pair[0].left < 0.0 && pair[1].left >= 0.0).count();
        assert!((49..=51).contains(&cycles), "{percent}%: {cycles} cycles");
    }
}

#[test]
fn no_slice_holds_much_of_a_line() {
    for percent in [80, 100, 250] {
        let longest = slices_of_line(percent).iter().map(Vec::len).max().unwrap();
        assert!(longest < SAMPLE_RATE as usize / 5, "{percent}%: {longest} frames");
    }
}
