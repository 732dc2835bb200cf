//! `demo` and `replay`: runs that are listened to, aloud or in a recording.

use std::io::{self, Write};
use std::path::Path;

use cavern_bots::{Bot, Skill};
use cavern_play::{Input, Millis, Output, Timed};

use crate::cli::Options;
use crate::error::{Error, Result};
use crate::offline::Offline;
use crate::performer::Performer;
use crate::startup::Role;
use crate::{flags, front_end};

pub fn demo(options: &Options, wav: Option<&Path>, seconds: u32) -> Result<()> {
    let bot = Box::new(Bot::new(Skill::Expert, options.seed.unwrap_or_default()));
    perform(options, Role::Bot, Performer::Bot { bot, until: Millis::from(seconds) * 1000 }, wav)
}

pub fn replay(options: &Options, file: &Path, wav: Option<&Path>, check: bool) -> Result<()> {
    let (_, content) = flags::newest_content(options)?;
    let replay = flags::read_replay(file, &content)?;
    let summary = replay.verify(content.clone()).map_err(|cause| Error::file(file, cause))?;
    if check {
        return writeln!(io::stdout(), "{summary}").map_err(Error::Streams);
    }
    perform(options, Role::Replay(Box::new(replay), content), Performer::Replay, wav)
}

fn perform(
    options: &Options,
    role: Role,
    mut performer: Performer,
    wav: Option<&Path>,
) -> Result<()> {
    if wav.is_none() {
        return front_end::run(options, role, performer);
    }
    let mut game = Offline::new(options, role, wav)?;
    let mut outputs = game.advance(0)?;
    loop {
        print_lines(&game, &outputs);
        performer.hear(&outputs);
        if game.has_quit() || performer.is_done(game.now()) {
            break;
        }
        if let Some(gesture) = performer.act(game.now()) {
            outputs = game.input(Input::Gesture(gesture))?;
            continue;
        }
        let Some(next) = game.driver.play.next_deadline().into_iter().chain(performer.wake()).min()
        else {
            break;
        };
        outputs = game.advance(next.max(game.now() + 1))?;
    }
    game.finish()
}

/// Prints what was said, with its place in the recording. The recording goes on if nobody reads.
fn print_lines(game: &Offline, outputs: &[Timed]) {
    for Timed { t, output } in outputs {
        if let Output::Speak(line) = output {
            let caption = game.driver.banks().caption(game.driver.play.locale(), *line);
            let _ = writeln!(
                io::stdout(),
                "{:3}:{:02}.{:03}  {caption}",
                t / 60_000,
                t / 1000 % 60,
                t % 1000
            );
        }
    }
}
