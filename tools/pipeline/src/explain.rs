//! What the pipeline does to a cue, for people to read.

use std::collections::HashSet;
use std::fmt;

use cavern_audio::Loudness;
use cavern_bank::Sound;
use cavern_project::{AudioFile, Diagnostic};

use crate::banks::Workshop;
use crate::inspect::name;
use crate::level::Levelled;
use crate::plan::{BankPlan, Source};
use crate::{Levels, Pipeline, Progress, Step};

/// One cue of one bank, from its source to its final gain.
pub struct Explanation<'a> {
    /// The bank's file name.
    pub bank: &'a str,
    /// The cue's ID.
    pub id: &'a str,
    /// The words of a line.
    pub caption: &'a str,
    /// The source.
    pub file: &'a AudioFile,
    /// How its bank measures loudness.
    pub measure: Loudness,
    /// The bank's target with the cue's `trim_db`, and the ceiling.
    pub target: Levels,
    /// The group that shares its gain.
    pub group: Option<&'a str>,
    /// In order.
    pub steps: Vec<Step>,
    /// After trimming and resampling, before the limiter and any gain.
    pub measured: Levels,
    /// From the source to the decoded bank, not counting the limiter.
    pub gain_db: f64,
    /// How far the ceiling holds it under the target.
    pub shortfall: f64,
    /// Of the decoded bank.
    pub result: Levels,
    /// As the bank holds it.
    pub sound: Sound,
    /// Its warnings.
    pub diagnostics: Vec<Diagnostic>,
}

impl Pipeline<'_> {
    /// Explains the cue `id` in each bank that has audio for it, or every cue. Writes no bank.
    /// Also gives the errors of the cues that cannot be made.
    pub fn explain(
        &self,
        id: Option<&str>,
        progress: &dyn Progress,
    ) -> (Vec<Explanation<'_>>, Vec<Diagnostic>) {
        let workshop = Workshop::new(&self.cache, progress);
        let wanted = |source: &Source| id.is_none_or(|id| id == source.id);
        let (mut explanations, mut errors) = (Vec::new(), Vec::new());
        if id.is_none() {
            progress.start(self.banks.iter().flat_map(BankPlan::sources).count());
        }
        for bank in &self.banks {
            let groups: HashSet<_> =
                bank.sources().filter(|s| wanted(s)).filter_map(|s| s.group).collect();
            let needed = |source: &&Source| {
                wanted(source) || source.group.is_some_and(|g| groups.contains(g))
            };
            let (cues, failed) = workshop.make(bank, bank.sources().filter(needed).collect());
            errors.extend(failed);
            // Both lists are in the bank's order.
            let mut planned = bank.cues.iter();
            for cue in cues.into_iter().filter(|cue| wanted(cue.source)) {
                let caption =
                    planned.find(|plan| plan.id == cue.source.id).map_or("", |plan| plan.caption);
                explanations.push(Explanation::new(&bank.name, caption, cue));
            }
        }
        (explanations, errors)
    }
}

impl<'a> Explanation<'a> {
    fn new(bank: &'a str, caption: &'a str, cue: Levelled<'a>) -> Self {
        let Source { id, file, recipe, group, .. } = cue.source;
        Self {
            bank,
            id,
            caption,
            file,
            measure: recipe.measure(),
            target: Levels { lufs: recipe.target, true_peak: recipe.ceiling },
            group: *group,
            diagnostics: cue.diagnostics().collect(),
            steps: cue.record.steps,
            measured: cue.record.measured,
            gain_db: cue.gain_db,
            shortfall: cue.shortfall,
            result: cue.levels,
            sound: cue.sound,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FoldToMono => write!(f, "folded two equal channels to mono"),
            Self::Centre { from } => write!(f, "centred the {} channel", name(*from)),
            Self::Trim { lead, tail } => {
                write!(f, "trimmed {lead:.3} s from the start and {tail:.3} s from the end")
            }
            Self::Resample { from, to } => write!(f, "resampled from {from} to {to} Hz"),
            Self::Limit { reduction_db, allowed_db } => {
                write!(f, "limited peaks by {reduction_db:.1} dB, of {allowed_db} dB allowed")
            }
            Self::Pcm => write!(f, "stored as 16-bit PCM"),
            Self::Vorbis { quality } => write!(f, "encoded as Vorbis, quality {quality}"),
        }
    }
}

impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} LUFS, {:.1} dBTP", self.lufs, self.true_peak)
    }
}
