//! The commands that a script sends.

use std::io::{self, BufRead, Read};

use cavern_play::{Gesture, Millis};

const MAX_LINE_BYTES: usize = 1024;
const MAX_WAIT: Millis = 60 * 60 * 1000;
const COMMANDS: &str = "tap, double, hold, up, down, left, right, menu, wait MS and state";

#[derive(Debug, PartialEq)]
pub enum Command {
    Gesture(Gesture),
    Wait(Millis),
    State,
}

/// Reads a line, keeping no more of an overlong one than it takes to refuse it.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Vec<u8>>> {
    let mut line = Vec::new();
    if input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
        return Ok(None);
    }
    if line.pop_if(|last| *last == b'\n').is_none() && line.len() > MAX_LINE_BYTES {
        input.skip_until(b'\n')?;
    }
    Ok(Some(line))
}

/// Blank lines and comments are no commands, and get no answer.
pub fn parse(line: &[u8]) -> Result<Option<Command>, String> {
    if line.len() > MAX_LINE_BYTES {
        return Err(format!("the line is over the limit of {MAX_LINE_BYTES} bytes"));
    }
    let text = String::from_utf8_lossy(line).to_ascii_lowercase();
    let text = text.trim_start_matches('\u{feff}').split('#').next().unwrap_or_default().trim();
    let words: Vec<&str> = text.split_whitespace().collect();
    Ok(Some(match words[..] {
        [] => return Ok(None),
        ["tap"] => Command::Gesture(Gesture::Tap),
        ["double"] => Command::Gesture(Gesture::Double),
        ["hold"] => Command::Gesture(Gesture::Hold),
        ["up"] => Command::Gesture(Gesture::Up),
        ["down"] => Command::Gesture(Gesture::Down),
        ["left"] => Command::Gesture(Gesture::Left),
        ["right"] => Command::Gesture(Gesture::Right),
        ["menu"] => Command::Gesture(Gesture::TwoFingers),
        ["state"] => Command::State,
        ["wait", span] if let Ok(span @ ..=MAX_WAIT) = span.parse() => Command::Wait(span),
        ["wait", ..] => {
            return Err(format!(
                "`{text}`: wait takes a whole number of milliseconds, 0 to {MAX_WAIT}"
            ));
        }
        _ if text.contains('\0') => return Err("the input looks like UTF-16; send UTF-8".into()),
        _ => return Err(format!("`{text}` is not a command; the commands are {COMMANDS}")),
    }))
}
