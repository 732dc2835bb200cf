//! A run as its origin and its resolved commands. No time is in it, so it plays alike under any
//! voice, language or speech rate.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::command::Command;
use crate::content::Content;
use crate::event::Ending;
use crate::ids::{Kit, Legacy, Mode};
use crate::origin::{Origin, Outfit};
use crate::record::{MAX_COMMANDS, Record};
use crate::run::Run;

const FORMAT: u32 = 1;
const MAX_BYTES: usize = 2 * MAX_COMMANDS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replay {
    format: u32,
    /// The version of the rules that it plays out under.
    rules: u32,
    pub seed: u32,
    pub mode: Mode,
    pub legacies: Vec<Legacy>,
    pub tier: u8,
    unlocked: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kit: Option<Kit>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    outfit: Option<Outfit>,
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
    #[error(
        "it was recorded by a newer version of the game or of its rules; update the game, or give the `--rules` file that it was played with"
    )]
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
    /// `None` for a run that did not start at its beginning.
    pub fn replay(&self) -> Option<Replay> {
        let Record { commands, trace, assists } = self.record.clone()?;
        let Origin { seed, mode, legacies, tier, unlocked, kit, outfit } = self.origin.clone();
        Some(Replay {
            format: FORMAT,
            rules: self.rules_version(),
            seed,
            mode,
            legacies,
            tier,
            unlocked,
            kit,
            outfit,
            assists,
            commands,
            trace,
        })
    }
}

impl Replay {
    /// Reads a replay of any version of the built-in rules.
    pub fn parse(bytes: &[u8]) -> Result<Replay, ReplayError> {
        Replay::parse_under(bytes, &Content::builtin())
    }

    /// Reads a replay of any version that `content` knows.
    pub fn parse_under(bytes: &[u8], content: &Content) -> Result<Replay, ReplayError> {
        let damaged = |cause: serde_json::Error| ReplayError::Damaged(cause.to_string());
        if bytes.len() > MAX_BYTES {
            return Err(ReplayError::Damaged(format!("it is over the limit of {MAX_BYTES} bytes")));
        }
        let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        let value: serde_json::Value = serde_json::from_slice(bytes).map_err(damaged)?;
        let newer =
            |field, known: u32| value[field].as_u64().is_some_and(|version| version > known.into());
        if newer("format", FORMAT) || newer("rules", content.newest_version()) {
            return Err(ReplayError::Newer);
        }
        let replay: Replay = serde_json::from_value(value).map_err(damaged)?;
        if !content.knows_version(replay.rules) {
            let cause = format!("there is no version {} of the rules", replay.rules);
            return Err(ReplayError::Damaged(cause));
        }
        match replay.commands.chars().find(|symbol| Command::from_symbol(*symbol).is_none()) {
            Some(symbol) => Err(ReplayError::Damaged(format!("{symbol:?} is not a command"))),
            None => Ok(replay),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a replay is plain data") + "\n"
    }

    pub fn rules_version(&self) -> u32 {
        self.rules
    }

    /// The run before its first command, under the replay's version of the rules.
    pub fn start(&self, content: &Content) -> Run {
        let rules = content.at_version(self.rules);
        let origin = match self.mode {
            Mode::Classic => Origin::classic(self.seed, &self.legacies),
            Mode::Deep => Origin::deep(rules, self.seed, self.tier, self.unlocked),
        };
        let origin = origin.with_kit(rules, self.kit);
        Run::new(
            rules,
            self.outfit.iter().cloned().fold(origin, |it, to| it.with_outfit(rules, to)),
        )
    }

    pub fn commands(&self) -> impl Iterator<Item = Command> {
        self.commands.chars().filter_map(Command::from_symbol)
    }

    /// Plays every command, and checks that the run goes as it did when recorded.
    pub fn verify(&self, content: Arc<Content>) -> Result<Summary, ReplayError> {
        if !content.knows_version(self.rules) {
            return Err(ReplayError::Newer);
        }
        let mut run = self.start(&content);
        for (index, command) in self.commands().enumerate() {
            run.apply(&content, command).map_err(|_| ReplayError::Strayed(index + 1))?;
        }
        let commands = self.commands.len();
        let same = run.record.as_ref().is_some_and(|record| record.trace == self.trace);
        if same { Ok(Summary { commands, run }) } else { Err(ReplayError::Strayed(commands)) }
    }
}
