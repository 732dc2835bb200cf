//! What a run notes as it goes, from which its replay is made.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::command::Command;
use crate::hero::Hero;

/// A whole run takes about a thousand. One that goes past this is no longer recorded.
pub(crate) const MAX_COMMANDS: usize = 500_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub commands: String,
    /// Folds in the state after every command, so that a replay that strays is caught.
    pub trace: u32,
    pub assists: BTreeSet<String>,
}

impl Record {
    pub fn is_full(&self) -> bool {
        self.commands.len() >= MAX_COMMANDS
    }

    /// Adds a command, and the state that it left. `foe_hp` is 0 outside a fight.
    pub fn push(&mut self, command: Command, floor: u8, hero: &Hero, foe_hp: i32) {
        self.commands.push(command.symbol());
        let Hero { pos, face, hp, gold, .. } = *hero;
        for fact in [floor.into(), pos.x, pos.y, face as i32, hp, gold as i32, foe_hp] {
            // FNV-1a, a word at a time.
            self.trace = (self.trace ^ fact as u32).wrapping_mul(16_777_619);
        }
    }
}
