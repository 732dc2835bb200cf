//! What the pipeline does to a cue, for people to read.

use std::collections::{HashMap, HashSet};
use std::fmt;

use cavern_audio::{Loudness, Reservation, Tape};
use cavern_bank::Sound;
use cavern_project::{AudioFile, Diagnostic};
use rayon::prelude::*;

use crate::cue_maker::CueMaker;
use crate::finding::Finding;
use crate::level::Levelled;
use crate::plan::{BankPlan, Source};
use crate::sound_store::SoundStore;
use crate::{Levels, Pipeline, Progress, Step, render};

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
        self.explain_each(id, progress, |explanation| explanation)
    }

    /// As [`explain`](Self::explain), but gives what `digest` makes of each explanation, so that
    /// only a few sounds are in memory at once. `digest` runs under a [`Reservation`].
    pub fn explain_each<'p, T: Send>(
        &'p self,
        id: Option<&str>,
        progress: &dyn Progress,
        digest: impl Fn(Explanation<'p>) -> T + Sync,
    ) -> (Vec<T>, Vec<Diagnostic>) {
        let maker = CueMaker::new(&self.cache, &());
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
            let store = SoundStore::default();
            let (mut cues, failed) =
                maker.make(bank, bank.sources().filter(needed).collect(), &store);
            errors.extend(failed);
            cues.retain(|cue| wanted(cue.source));
            let captions: HashMap<_, _> =
                bank.cues.iter().map(|cue| (cue.id, cue.caption)).collect();
            let explain = |cue: Levelled<'p>| {
                let _room = Reservation::wait_for(cue.sound.outline.size());
                let sound = store
                    .get(&cue.sound)
                    .map_err(|error| Finding::from(error).diagnostic(cue.source))?;
                let digested =
                    digest(Explanation::new(&bank.name, captions[cue.source.id], cue, sound));
                progress.advance();
                Ok(digested)
            };
            for result in cues.into_par_iter().map(explain).collect::<Vec<_>>() {
                match result {
                    Ok(digested) => explanations.push(digested),
                    Err(error) => errors.push(error),
                }
            }
        }
        (explanations, errors)
    }
}

impl<'a> Explanation<'a> {
    /// What the game hears, in little memory however long it is.
    pub fn heard(&self) -> Result<Tape, Diagnostic> {
        render::decode(&self.sound).map_err(|finding| finding.unplaced().in_file(&self.file.file))
    }

    fn new(bank: &'a str, caption: &'a str, cue: Levelled<'a>, sound: Sound) -> Self {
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
            sound,
        }
    }
}

impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} LUFS, {:.1} dBTP", self.lufs, self.true_peak)
    }
}
