//! `headless`: one command a line in, one line of JSON out.

mod command;

use std::io::{self, BufRead, Write};

use cavern_front::{Heard, HeardPlace};
use cavern_play::{Input, Millis, State};
use serde::Serialize;

use crate::error::{Error, Result};
use crate::offline::Offline;
use command::{Command, parse, read_line};

#[derive(Serialize)]
struct Answer {
    t: Millis,
    sounds: Vec<Heard>,
    #[serde(flatten)]
    place: HeardPlace,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<State>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

/// Serves standard input until it ends or the game quits, then saves.
pub fn run(mut game: Offline) -> Result<()> {
    let served = serve(&mut game, &mut io::stdin().lock(), &mut io::stdout().lock());
    served.and(game.finish())
}

fn serve(game: &mut Offline, input: &mut impl BufRead, output: &mut impl Write) -> Result<()> {
    while !game.has_quit()
        && let Some(line) = read_line(input).map_err(Error::Streams)?
    {
        let Some(command) = parse(&line).transpose() else { continue };
        game.reload_banks();
        let outputs = match command {
            Ok(Command::Gesture(gesture)) => game.input(Input::Gesture(gesture))?,
            Ok(Command::Wait(span)) => game.advance(game.now() + span)?,
            Ok(Command::State) | Err(_) => game.advance(game.now())?,
        };
        let answer = Answer {
            t: game.now(),
            sounds: outputs.iter().filter_map(Heard::of).collect(),
            place: HeardPlace::of(&outputs),
            state: (command == Ok(Command::State)).then(|| game.driver.play.state()),
            error: command.err(),
        };
        let json = serde_json::to_string(&answer).expect("an answer is plain data");
        writeln!(output, "{json}").and_then(|()| output.flush()).map_err(Error::Streams)?;
    }
    Ok(())
}
