//! The cues in memory, found by the game's typed IDs.

use std::sync::Arc;

use cavern_bank::{Bank, Cue};
use cavern_play::{Durations, Locale, Millis, Voice};
use cues::{Line, Music, Sfx};

use crate::bank_id::BankId;

/// Stands for a cue that no bank has given yet.
static ABSENT: Cue = Cue { id: String::new(), caption: String::new(), sound: None };

/// Every cue that the game can name. The audio is still as the banks store it.
///
/// It starts empty. Until a bank gives it, a cue is silent, takes no time and has no caption.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Banks {
    /// Each bank's cues, in the order of their enum, each with its variations.
    loaded: Vec<(BankId, Vec<Vec<Cue>>)>,
}

impl Banks {
    /// The banks that were built into a program, each under its file's name. The error is the
    /// first that is missing, or was not built for these cues.
    pub fn embedded(files: &[(&str, &'static [u8])]) -> Result<Banks, BankId> {
        let mut banks = Banks::default();
        for id in BankId::all() {
            let (name, bytes) = files.iter().find(|(name, _)| *name == id.file_name()).ok_or(id)?;
            let bank = Bank::from_static(name, bytes).map_err(|_| id)?;
            if bank.id_hash() != cues::ID_HASH || !banks.overlay(id, &bank).is_empty() {
                return Err(id);
            }
        }
        Ok(banks)
    }

    /// Takes each cue that `bank` has, and returns the IDs of those that it lacks, which stay as
    /// they were. Cues are matched by name, so that a bank from another version keeps working.
    /// An effect that it has loses all its earlier variations.
    pub fn overlay(&mut self, id: BankId, bank: &Bank) -> Vec<&'static str> {
        let mut missing = Vec::new();
        for (name, cues) in id.cue_ids().into_iter().zip(self.cues_mut(id)) {
            match bank.get(name) {
                Some(_) if id == BankId::Sfx => *cues = bank.variations(name).cloned().collect(),
                Some(found) => *cues = vec![found.clone()],
                None => missing.push(name),
            }
        }
        missing
    }

    /// How many variations an effect has. It is at least 1, which is silent until its bank comes.
    pub fn variations(&self, cue: Sfx) -> usize {
        self.cues(BankId::Sfx, cue as usize).len().max(1)
    }

    /// Gives an effect this many variations, of which the new ones are silent. It is for a host
    /// that decodes elsewhere, and whose mixer therefore has no bank to count them in.
    pub fn expect_variations(&mut self, cue: Sfx, count: usize) {
        self.cues_mut(BankId::Sfx)[cue as usize].resize(count, ABSENT.clone());
    }

    /// The words of a line. The voices share them, so they come from the first that was loaded.
    pub fn caption(&self, locale: Locale, line: Line) -> &str {
        let cue = self.loaded.iter().find_map(|(id, cues)| match id {
            BankId::Voice(spoken, _) if *spoken == locale => cues[line as usize].first(),
            _ => None,
        });
        &cue.unwrap_or(&ABSENT).caption
    }

    /// The cues' lengths, by which the game times itself. An effect's is its first variation's.
    pub fn durations(self: &Arc<Self>) -> Box<dyn Durations> {
        Box::new(Lengths(self.clone()))
    }

    pub(crate) fn sfx(&self, cue: Sfx, variation: usize) -> &Cue {
        self.cues(BankId::Sfx, cue as usize).get(variation).unwrap_or(&ABSENT)
    }

    pub(crate) fn music(&self, piece: Music) -> &Cue {
        self.cues(BankId::Music, piece as usize).first().unwrap_or(&ABSENT)
    }

    pub(crate) fn line(&self, locale: Locale, voice: Voice, line: Line) -> &Cue {
        self.cues(BankId::Voice(locale, voice), line as usize).first().unwrap_or(&ABSENT)
    }

    fn cues(&self, wanted: BankId, index: usize) -> &[Cue] {
        let bank = self.loaded.iter().find(|(id, _)| *id == wanted);
        bank.map_or(&[], |(_, cues)| &cues[index])
    }

    fn cues_mut(&mut self, id: BankId) -> &mut [Vec<Cue>] {
        let index = self.loaded.iter().position(|(other, _)| *other == id).unwrap_or_else(|| {
            self.loaded.push((id, vec![Vec::new(); id.cue_ids().len()]));
            self.loaded.len() - 1
        });
        &mut self.loaded[index].1
    }
}

struct Lengths(Arc<Banks>);

impl Durations for Lengths {
    fn line(&self, locale: Locale, voice: Voice, line: Line) -> Millis {
        millis(self.0.line(locale, voice, line))
    }

    fn sfx(&self, cue: Sfx) -> Millis {
        millis(self.0.sfx(cue, 0))
    }
}

fn millis(cue: &Cue) -> Millis {
    cue.duration().as_micros().div_ceil(1000) as Millis
}
