//! Which lines were asked for, started and finished, and which effects were played.

use std::collections::{BTreeMap, BTreeSet};

use cavern_play::{Output, Timed};
use cues::{Line, Sfx};

#[derive(Clone, Debug, Default)]
pub struct Heard {
    /// Asked, started, finished.
    lines: BTreeMap<Line, [u64; 3]>,
    effects: BTreeSet<Sfx>,
}

impl Heard {
    pub fn note(&mut self, timed: &Timed) {
        let (line, count) = match timed.output {
            Output::Prepare(line) => (line, 0),
            Output::Speak(line) => (line, 1),
            Output::Spoken(line) => (line, 2),
            Output::Sfx { cue, .. } | Output::SfxFrom { cue, .. } => {
                return self.effects.extend([cue]);
            }
            _ => return,
        };
        self.lines.entry(line).or_default()[count] += 1;
    }

    pub fn merge(&mut self, other: Heard) {
        self.effects.extend(other.effects);
        for (line, counts) in other.lines {
            let totals = self.lines.entry(line).or_default();
            totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        }
    }

    pub fn has_finished(&self, line: Line) -> bool {
        self.lines.get(&line).is_some_and(|[.., finished]| *finished > 0)
    }

    pub fn has_played(&self, cue: Sfx) -> bool {
        self.effects.contains(&cue)
    }

    /// The record that `cavern-tools coverage --heard` reads.
    pub fn to_json(&self) -> String {
        let entry = |line: &Line| {
            let [asked, started, finished] = self.lines.get(line).copied().unwrap_or_default();
            let counts =
                serde_json::json!({ "asked": asked, "started": started, "finished": finished });
            (line.id().to_owned(), counts)
        };
        let lines: serde_json::Map<_, _> = Line::ALL.iter().map(entry).collect();
        format!("{:#}\n", serde_json::json!({ "schema": 1, "lines": lines }))
    }
}
