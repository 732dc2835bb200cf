//! Gets cues from the cache, or else from their sources.

use std::collections::HashSet;
use std::sync::Mutex;

use cavern_project::Diagnostic;
use rayon::iter::Either;
use rayon::prelude::*;

use crate::cache::{Cache, Key};
use crate::finding::Finding;
use crate::level::{Levelled, Unlevelled, level};
use crate::plan::{BankPlan, Source};
use crate::progress::Progress;
use crate::render::render;
use crate::sound_store::SoundStore;

/// Makes the cues of one build, and notes which of them had to be rendered.
pub(crate) struct CueMaker<'a> {
    cache: &'a Cache,
    progress: &'a dyn Progress,
    made: Mutex<HashSet<Key>>,
}

impl<'a> CueMaker<'a> {
    pub fn new(cache: &'a Cache, progress: &'a dyn Progress) -> Self {
        Self { cache, progress, made: Mutex::default() }
    }

    /// The cues that could be made, at their final levels, and the errors of the others.
    pub fn make<'s>(
        &self,
        bank: &BankPlan,
        sources: Vec<&'s Source<'s>>,
        store: &SoundStore,
    ) -> (Vec<Levelled<'s>>, Vec<Diagnostic>) {
        let obtain = |source: &'s Source| {
            let cue = self.obtain(source, store);
            self.progress.advance();
            cue.map_or_else(|finding| Either::Right(finding.diagnostic(source)), Either::Left)
        };
        // Cues differ in length a hundredfold, so threads take them one at a time.
        let (cues, errors) = sources.into_par_iter().with_max_len(1).partition_map(obtain);
        (level(cues, bank.settings.lufs), errors)
    }

    /// The keys that were not in the cache.
    pub fn into_rendered_keys(self) -> HashSet<Key> {
        self.made.into_inner().expect("no holder panics")
    }

    fn obtain<'s>(
        &self,
        source: &'s Source,
        store: &SoundStore,
    ) -> Result<Unlevelled<'s>, Finding> {
        let rendered = match self.cache.load(source.key) {
            Some(rendered) => rendered,
            None => {
                self.made.lock().expect("no holder panics").insert(source.key);
                render(source).inspect(|rendered| self.cache.store(source.key, rendered))?
            }
        };
        Ok(Unlevelled { source, sound: store.put(&rendered.sound)?, record: rendered.record })
    }
}
