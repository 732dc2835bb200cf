//! A run as its origin and its resolved commands. No time is in it, so it plays alike under any
//! voice, language or speech rate.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::content::Content;
use crate::{Command, Ending, Legacy, Mode, Origin, Run};

const FORMAT: u32 = 1;
/// Changes whenever the same commands would give another run.
const RULES_VERSION: u32 = 1;
/// A whole run takes about a thousand. One that goes past this is no longer recorded.
const MAX_COMMANDS: usize = 500_000;
const MAX_BYTES: usize = 2 * MAX_COMMANDS;

/// The commands of a run so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    commands: String,
    /// Folds in the state after every command, so that a replay that strays is caught.
    trace: u32,
    assists: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replay {
    format: u32,
    rules: u32,
    pub seed: u32,
    pub mode: Mode,
    pub legacies: Vec<Legacy>,
    pub tier: u8,
    unlocked: usize,
    /// Assists that were on at any point. They change timing and sound, never the rules.
    pub assists: BTreeSet<String>,
    commands: String,
    trace: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    #[error("it is not a whole replay ({0}); copy it again from the `replays` folder")]
    Damaged(String),
    #[error("it was recorded by a newer version of the game; update the game to play it")]
    Newer,
    #[error(
        "it does not play out as recorded (seen by command {0}); it was edited, or recorded with another `--rules` file"
    )]
    Strayed(usize),
}

/// How a replay came out.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    pub commands: usize,
    pub run: Run,
}

impl fmt::Display for Summary {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Run { origin, floor, kills, gold, ending, .. } = &self.run;
        write!(out, "{} run, seed {}: ", origin.mode, origin.seed)?;
        match ending {
            Some(Ending::Won) => write!(out, "won")?,
            Some(Ending::Died { by, .. }) => write!(out, "killed by the {by} on floor {floor}")?,
            None => write!(out, "left on floor {floor}")?,
        }
        write!(out, ", {kills} kills, {gold} gold, {} commands", self.commands)
    }
}

impl Run {
    pub(crate) fn note(&mut self, command: Command) {
        self.record.take_if(|record| record.commands.len() >= MAX_COMMANDS);
        let foe = self.foe().map_or(0, |foe| foe.hp);
        let Some(record) = &mut self.record else { return };
        record.commands.push(command.symbol());
        for fact in [
            self.floor.into(),
            self.pos.x,
            self.pos.y,
            self.face as i32,
            self.hp,
            self.gold as i32,
            foe,
        ] {
            // FNV-1a, a word at a time.
            record.trace = (record.trace ^ fact as u32).wrapping_mul(16_777_619);
        }
    }

    pub fn note_assist(&mut self, name: &str) {
        if let Some(record) = self.record.as_mut().filter(|record| !record.assists.contains(name)) {
            record.assists.insert(name.to_owned());
        }
    }

    /// `None` for a run that did not start at its beginning.
    pub fn replay(&self) -> Option<Replay> {
        let Record { commands, trace, assists } = self.record.clone()?;
        let Origin { seed, mode, legacies, tier, unlocked } = self.origin.clone();
        Some(Replay {
            format: FORMAT,
            rules: RULES_VERSION,
            seed,
            mode,
            legacies,
            tier,
            unlocked,
            assists,
            commands,
            trace,
        })
    }
}

impl Replay {
    pub fn parse(bytes: &[u8]) -> Result<Replay, ReplayError> {
        let damaged = |cause: serde_json::Error| ReplayError::Damaged(cause.to_string());
        if bytes.len() > MAX_BYTES {
            return Err(ReplayError::Damaged(format!("it is over the limit of {MAX_BYTES} bytes")));
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let value: serde_json::Value = serde_json::from_slice(bytes).map_err(damaged)?;
        let newer =
            |field, known: u32| value[field].as_u64().is_some_and(|version| version > known.into());
        if newer("format", FORMAT) || newer("rules", RULES_VERSION) {
            return Err(ReplayError::Newer);
        }
        let replay: Replay = serde_json::from_value(value).map_err(damaged)?;
        match replay.commands.chars().find(|symbol| Command::from_symbol(*symbol).is_none()) {
            Some(symbol) => Err(ReplayError::Damaged(format!("{symbol:?} is not a command"))),
            None => Ok(replay),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a replay is plain data") + "\n"
    }

    /// The run before its first command.
    pub fn start(&self, content: &Content) -> Run {
        let origin = match self.mode {
            Mode::Classic => Origin::classic(self.seed, &self.legacies),
            Mode::Deep => Origin::deep(content, self.seed, self.tier, self.unlocked),
        };
        Run::new(content, origin)
    }

    pub fn commands(&self) -> impl Iterator<Item = Command> {
        self.commands.chars().filter_map(Command::from_symbol)
    }

    /// Plays every command, and checks that the run goes as it did when recorded.
    pub fn verify(&self, content: Arc<Content>) -> Result<Summary, ReplayError> {
        let mut run = self.start(&content);
        for (index, command) in self.commands().enumerate() {
            run.apply(&content, command).map_err(|_| ReplayError::Strayed(index + 1))?;
        }
        let commands = self.commands.len();
        let same = run.record.as_ref().is_some_and(|record| record.trace == self.trace);
        if same { Ok(Summary { commands, run }) } else { Err(ReplayError::Strayed(commands)) }
    }
}
