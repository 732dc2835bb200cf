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
    /// Each bank's cues, in the order of their enum.
    loaded: Vec<(BankId, Vec<Option<Cue>>)>,
}

impl Banks {
    /// Takes each cue that `bank` has, and returns the IDs of those that it lacks, which stay as
    /// they were. Cues are matched by name, so that a bank from another version keeps working.
    pub fn overlay(&mut self, id: BankId, bank: &Bank) -> Vec<&'static str> {
        let names = id.cue_ids();
        let index = self.loaded.iter().position(|(other, _)| *other == id).unwrap_or_else(|| {
            self.loaded.push((id, vec![None; names.len()]));
            self.loaded.len() - 1
        });
        let mut missing = Vec::new();
        for (name, cue) in names.into_iter().zip(&mut self.loaded[index].1) {
            match bank.get(name) {
                Some(found) => *cue = Some(found.clone()),
                None => missing.push(name),
            }
        }
        missing
    }

    /// The words of a line. The voices share them, so they come from the first that was loaded.
    pub fn caption(&self, locale: Locale, line: Line) -> &str {
        let cue = self.loaded.iter().find_map(|(id, cues)| match id {
            BankId::Voice(spoken, _) if *spoken == locale => cues[line as usize].as_ref(),
            _ => None,
        });
        &cue.unwrap_or(&ABSENT).caption
    }

    /// The cues' lengths, by which the game times itself.
    pub fn durations(self: &Arc<Self>) -> Box<dyn Durations> {
        Box::new(Lengths(self.clone()))
    }

    pub(crate) fn sfx(&self, cue: Sfx) -> &Cue {
        self.cue(BankId::Sfx, cue as usize)
    }

    pub(crate) fn music(&self, piece: Music) -> &Cue {
        self.cue(BankId::Music, piece as usize)
    }

    pub(crate) fn line(&self, locale: Locale, voice: Voice, line: Line) -> &Cue {
        self.cue(BankId::Voice(locale, voice), line as usize)
    }

    fn cue(&self, wanted: BankId, index: usize) -> &Cue {
        let bank = self.loaded.iter().find(|(id, _)| *id == wanted);
        bank.and_then(|(_, cues)| cues[index].as_ref()).unwrap_or(&ABSENT)
    }
}

struct Lengths(Arc<Banks>);

impl Durations for Lengths {
    fn line(&self, locale: Locale, voice: Voice, line: Line) -> Millis {
        millis(self.0.line(locale, voice, line))
    }

    fn sfx(&self, cue: Sfx) -> Millis {
        millis(self.0.sfx(cue))
    }
}

fn millis(cue: &Cue) -> Millis {
    cue.duration().as_micros().div_ceil(1000) as Millis
}
