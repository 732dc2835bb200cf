//! Building the banks that are out of date.

use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Mutex;

use cavern_bank::Cue;
use cavern_project::{CheckOptions, Diagnostic, Hash, codegen, layout};
use rayon::prelude::*;
use serde::Serialize;

use crate::cache::{Built, Cache, Key};
use crate::level::{Levelled, level};
use crate::plan::{BankPlan, Source};
use crate::render::render;
use crate::staging::Staging;
use crate::{Pipeline, sorted};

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

/// Hears how a build advances, from any thread. `()` ignores it.
pub trait Progress: Sync {
    /// This many cues are to be packed.
    fn start(&self, _cues: usize) {}
    /// One more is ready.
    fn advance(&self) {}
}

impl Progress for () {}

/// Gets cues from the cache, or else from their sources.
pub(crate) struct Workshop<'a> {
    cache: &'a Cache,
    progress: &'a dyn Progress,
    /// The keys that were not in the cache.
    made: Mutex<HashSet<Key>>,
}

impl<'a> Workshop<'a> {
    pub fn new(cache: &'a Cache, progress: &'a dyn Progress) -> Self {
        Self { cache, progress, made: Mutex::default() }
    }

    /// The cues that could be made, at their final levels, and the errors of the others.
    pub fn make<'s>(
        &self,
        bank: &BankPlan,
        sources: Vec<&'s Source<'s>>,
    ) -> (Vec<Levelled<'s>>, Vec<Diagnostic>) {
        let obtain = |source: &'s Source| {
            let rendered = self.cache.load(source.key).map_or_else(
                || {
                    self.made.lock().expect("no holder panics").insert(source.key);
                    render(source).inspect(|rendered| self.cache.store(source.key, rendered))
                },
                Ok,
            );
            self.progress.advance();
            match rendered {
                Ok(rendered) => rayon::iter::Either::Left((source, rendered)),
                Err(finding) => rayon::iter::Either::Right(finding.diagnostic(source)),
            }
        };
        // Cues differ in length a hundredfold, so threads take them one at a time.
        let (cues, errors) = sources.into_par_iter().with_max_len(1).partition_map(obtain);
        (level(cues, bank.settings.lufs), errors)
    }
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

        let workshop = Workshop::new(&self.cache, progress);
        let mut staging = Staging::new(out, &self.project.root);
        let (mut findings, mut results) = (Vec::new(), Vec::new());
        for (bank, current) in self.banks.iter().zip(current) {
            let written = current.is_none();
            let built = match current {
                Some(built) => built,
                None => {
                    let (cues, errors) = workshop.make(bank, bank.sources().collect());
                    findings.extend(
                        cues.iter().map(|cue| (cue.source.key, cue.record.findings.clone())),
                    );
                    let (bytes, built) = pack(bank, &cues, errors, id_hash)?;
                    if !build.failed() && !built.diagnostics.iter().any(Diagnostic::is_error) {
                        staging.add(&bank.name, &bytes)?;
                    }
                    built
                }
            };
            let (name, cues) = (bank.name.clone(), bank.cues.len());
            let placeholders = cues - bank.sources().count();
            build.banks.push(BankSummary { name, cues, placeholders, bytes: built.bytes, written });
            build.diagnostics.extend(built.diagnostics.iter().cloned());
            results.push((bank.name.clone(), built));
        }

        let made = workshop.made.into_inner().expect("no holder panics");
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
            remove_dropped_banks(
                out,
                before.into_iter().filter(|(name, _)| !self.cache.index.banks.contains_key(name)),
            );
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

fn pack(
    bank: &BankPlan,
    made: &[Levelled],
    mut diagnostics: Vec<Diagnostic>,
    id_hash: u64,
) -> Result<(Vec<u8>, Built), Diagnostic> {
    let sounds: HashMap<_, _> = made.iter().map(|cue| (cue.source.id, &cue.sound)).collect();
    let cues = bank.cues.iter().map(|cue| Cue {
        id: cue.id.into(),
        caption: cue.caption.into(),
        sound: sounds.get(cue.id).copied().cloned(),
    });
    let bytes = cavern_bank::write(id_hash, &cues.collect::<Vec<_>>())
        .map_err(|problem| Diagnostic::error("over-limit", format!("{}: {problem}", bank.name)))?;
    diagnostics.extend(made.iter().flat_map(Levelled::diagnostics));
    diagnostics.extend(over_budget(bank, made, bytes.len()));
    let built =
        Built { key: bank.key(id_hash), hash: Hash::of(&bytes).0, bytes: bytes.len(), diagnostics };
    Ok((bytes, built))
}

fn over_budget(bank: &BankPlan, cues: &[Levelled], bytes: usize) -> Option<Diagnostic> {
    let megabytes = |bytes: usize| bytes as f64 / 1e6;
    let budget = bank.settings.budget_mb.filter(|budget| megabytes(bytes) > *budget)?;
    let mut message =
        format!("{} is {:.3} MB, over its budget of {budget} MB", bank.name, megabytes(bytes));
    if let Some(cue) = cues.iter().max_by_key(|cue| cue.sound.size()) {
        message += &format!(
            "; its largest cue is `{}`, {:.3} MB",
            cue.source.id,
            megabytes(cue.sound.size())
        );
    }
    let fix =
        "lower the bank's `quality` or `sample_rate`, use `codec: vorbis`, or raise `budget_mb`";
    Some(Diagnostic::error("over-budget", message).in_file(layout::SOUNDS).with_fix(fix))
}

/// Removes the banks of voices that have left the manifest, if they are still as they were built.
fn remove_dropped_banks(out: &Path, dropped: impl Iterator<Item = (String, Built)>) {
    for (name, built) in dropped {
        let Some(path) = Path::new(&name).file_name().map(|name| out.join(name)) else { continue };
        if Hash::of_file(&path).is_ok_and(|hash| hash.0 == built.hash) {
            let _ = std::fs::remove_file(path);
        }
    }
}
