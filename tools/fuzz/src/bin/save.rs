//! The save and settings readers, and play from whatever they accept.
#![no_main]

use cavern_play::{Content, FixedDurations, Gesture, Input, Play, Save, Settings, Setup};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let content = Content::builtin();
    let (save, settings) = (Save::parse(input, &content), Settings::parse(input));
    if save.is_err() && settings.is_err() {
        return;
    }
    let (save, settings) = (save.unwrap_or_default(), settings.unwrap_or_default());
    let mut play = Play::new(Setup { save, settings, ..Setup::default() }, Box::new(FixedDurations));
    use Gesture::*;
    for (gesture, turn) in [Tap, Tap, Hold, Up, Tap, Left, Tap, Right, Down, Tap].into_iter().zip(0..) {
        play.input(turn * 4000, Input::Gesture(gesture));
        play.state();
        play.view();
    }
    Save::parse(play.save().to_json().as_bytes(), &content).expect("what is saved can be loaded");
});
