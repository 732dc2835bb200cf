//! The commands of `echo-cavern headless`, and the game that they drive.
#![no_main]

#[path = "../../../../game/src/headless/command.rs"]
mod command;

use cavern_play::{Content, FixedDurations, Input, Mode, Play, Save, Setup};
use command::{Command, parse, read_line};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The first byte stands for the flags.
    let Some((&flags, mut script)) = input.split_first() else { return };
    let mode = Some(if flags & 1 == 0 { Mode::Classic } else { Mode::Deep });
    let (seed, skip_tutorial) = (Some(flags.into()), flags & 2 == 0);
    let setup = Setup { seed, mode, skip_tutorial, ..Setup::default() };
    let (mut play, mut now) = (Play::new(setup, Box::new(FixedDurations)), 0);
    while let Some(line) = read_line(&mut script).expect("bytes in memory can be read") {
        match parse(&line) {
            Ok(Some(Command::Gesture(gesture))) => play.input(now, Input::Gesture(gesture)),
            // Longer waits would only slow the search.
            Ok(Some(Command::Wait(span))) => now += span.min(60_000),
            Ok(Some(Command::State)) => _ = play.state(),
            Ok(None) | Err(_) => {}
        }
        play.advance(now);
        play.drain();
    }
    let saved = play.save().to_json();
    Save::parse(saved.as_bytes(), &Content::builtin()).expect("what is saved can be loaded");
});
