//! The save and settings readers, and play from whatever they accept.
#![no_main]

use cavern_play::{Content, FixedDurations, Play, Save, Settings, Setup};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (save, settings) = (Save::parse(input, &Content::builtin()), Settings::parse(input));
    if save.is_err() && settings.is_err() {
        return;
    }
    let (save, settings) = (save.unwrap_or_default(), settings.unwrap_or_default());
    let setup = Setup { save, settings, ..Setup::default() };
    fuzz::play_a_little(Play::new(setup, Box::new(FixedDurations)));
});
