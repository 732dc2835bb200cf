//! Building the banks that are out of date.

use std::collections::BTreeMap;
use std::path::Path;

use cavern_project::{CheckOptions, Diagnostic, Hash, codegen, layout};
use serde::Serialize;

use crate::cache::Built;
use crate::cue_maker::CueMaker;
use crate::level::Levelled;
use crate::plan::BankPlan;
use crate::progress::Progress;
use crate::sound_store::SoundStore;
use crate::staging::Staging;
use crate::{Pipeline, dropped, sorted};

/// What a build did. With any error among the diagnostics, it left the banks as they were.
#[derive(Debug, Default, Serialize)]
pub struct Build {
    /// Cues made from their sources.
    pub processed: usize,
    /// Cues that the cache already had.
    pub cached: usize,
    /// By file and line.
    pub diagnostics: Vec<Diagnostic>,
    /// Every bank of the project, unless the build failed.
    pub banks: Vec<BankSummary>,
}

impl Build {
    /// Whether an error stopped the build.
    pub fn failed(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

/// One bank after a build.
#[derive(Debug, Serialize)]
pub struct BankSummary {
    /// The file's name.
    pub name: String,
    /// With placeholders.
    pub cues: usize,
    /// Cues that have only a caption.
    pub placeholders: usize,
    /// The file's size.
    pub bytes: usize,
    /// False where the file was already right.
    pub written: bool,
}

impl Pipeline<'_> {
    /// Checks the project and, if it has no errors, brings the banks in `out` up to date.
    pub fn build(&mut self, options: CheckOptions, out: &Path, progress: &dyn Progress) -> Build {
        let mut build = Build { diagnostics: self.project.check(options), ..Build::default() };
        if build.failed() {
            build.diagnostics.extend(self.inspect_all());
        } else if let Err(error) = self.update_banks(out, progress, &mut build) {
            build.diagnostics.push(error);
        }
        if build.failed() {
            build.banks.clear();
        }
        self.save_cache();
        Build { diagnostics: sorted(build.diagnostics), ..build }
    }

    fn update_banks(
        &mut self,
        out: &Path,
        progress: &dyn Progress,
        build: &mut Build,
    ) -> Result<(), Diagnostic> {
        let id_hash = codegen::id_hash(self.project);
        let current = self.current_banks(out, id_hash);
        let stale = self.banks.iter().zip(&current).filter(|(_, built)| built.is_none());
        progress.start(stale.map(|(bank, _)| bank.sources().count()).sum());

        let maker = CueMaker::new(&self.cache, progress);
        let mut staging = Staging::new(out, &self.project.root);
        let (mut findings, mut results) = (Vec::new(), Vec::new());
        for (bank, current) in self.banks.iter().zip(current) {
            let written = current.is_none();
            let built = match current {
                Some(built) => built,
                None => {
                    let store = SoundStore::default();
                    let (cues, errors) = maker.make(bank, bank.sources().collect(), &store);
                    findings.extend(
                        cues.iter().map(|cue| (cue.source.key, cue.record.findings.clone())),
                    );
                    let staging = Some(&mut staging).filter(|_| !build.failed());
                    pack(bank, &cues, &store, errors, id_hash, staging)?
                }
            };
            let (name, cues) = (bank.name.clone(), bank.cues.len());
            let placeholders = cues - bank.sources().count();
            build.banks.push(BankSummary { name, cues, placeholders, bytes: built.bytes, written });
            build.diagnostics.extend(built.diagnostics.iter().cloned());
            results.push((bank.name.clone(), built));
        }

        let made = maker.into_rendered_keys();
        let keys = || self.banks.iter().flat_map(BankPlan::sources).map(|source| source.key);
        build.processed = keys().filter(|key| made.contains(key)).count();
        build.cached = keys().count() - build.processed;
        self.cache.index.findings.extend(findings);
        if !made.is_empty() {
            self.cache.prune(&keys().collect());
        }
        if !build.failed() {
            staging.commit()?;
            let before =
                std::mem::replace(&mut self.cache.index.banks, results.into_iter().collect());
            dropped::remove(out, &self.cache.index.banks, &before);
        }
        Ok(())
    }

    /// For each bank, its last build, if that is what the project asks for and what the file holds.
    fn current_banks(&mut self, out: &Path, id_hash: u64) -> Vec<Option<Built>> {
        let index = &mut self.cache.index;
        let paths: Vec<_> =
            self.banks.iter().map(|bank| (&*bank.name, out.join(&bank.name))).collect();
        let files: Vec<_> = paths.iter().map(|(name, path)| (*name, path.as_path())).collect();
        let hashes = index.outputs.hash_all(&files);
        let current = |(bank, hash): (&BankPlan, Option<Hash>)| {
            let built = index.banks.get(&bank.name)?;
            (built.key == bank.key(id_hash) && hash == Some(Hash(built.hash)))
                .then(|| built.clone())
        };
        self.banks.iter().zip(hashes).map(current).collect()
    }
}

/// Judges a bank and, if it has no error, hands it to `staging`.
fn pack<'a>(
    bank: &'a BankPlan,
    made: &[Levelled],
    store: &SoundStore,
    mut diagnostics: Vec<Diagnostic>,
    id_hash: u64,
    staging: Option<&mut Staging<'a>>,
) -> Result<Built, Diagnostic> {
    let sounds: BTreeMap<_, _> = made.iter().map(|cue| (cue.source.id, &cue.sound)).collect();
    let outline = |id| sounds.get(id).map(|sound| &sound.outline);
    let entries = bank.cues.iter().map(|cue| (cue.id, cue.caption, outline(cue.id)));
    let index = cavern_bank::write_index(id_hash, entries.collect())
        .map_err(|problem| Diagnostic::error("over-limit", format!("{}: {problem}", bank.name)))?;
    let bytes = index.len() + sounds.values().map(|sound| sound.outline.size()).sum::<usize>();
    diagnostics.extend(made.iter().flat_map(Levelled::diagnostics));
    diagnostics.extend(over_budget(bank, made, bytes));

    let mut built = Built { key: bank.key(id_hash), hash: [0; 16], bytes, diagnostics };
    if let Some(staging) = staging.filter(|_| !built.diagnostics.iter().any(Diagnostic::is_error)) {
        Hash(built.hash) = staging.add(&bank.name, |out| {
            out.write_all(&index)?;
            sounds.values().try_for_each(|sound| store.copy_to(sound, out))
        })?;
    }
    Ok(built)
}

fn over_budget(bank: &BankPlan, cues: &[Levelled], bytes: usize) -> Option<Diagnostic> {
    let megabytes = |bytes: usize| bytes as f64 / 1e6;
    let budget = bank.settings.budget_mb.filter(|budget| megabytes(bytes) > *budget)?;
    let mut message =
        format!("{} is {:.3} MB, over its budget of {budget} MB", bank.name, megabytes(bytes));
    if let Some(cue) = cues.iter().max_by_key(|cue| cue.sound.outline.size()) {
        message += &format!(
            "; its largest cue is `{}`, {:.3} MB",
            cue.source.id,
            megabytes(cue.sound.outline.size())
        );
    }
    let fix =
        "lower the bank's `quality` or `sample_rate`, use `codec: vorbis`, or raise `budget_mb`";
    Some(Diagnostic::error("over-budget", message).in_file(layout::SOUNDS).with_fix(fix))
}
