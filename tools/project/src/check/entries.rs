//! Rules on `takes.lock`: each entry is under the name of a take that the manifest calls for.

use std::collections::{BTreeMap, HashMap};

use super::problems::Problems;
use crate::{Diagnostic, Hash, LockEntry, Project, TakeKey, layout};

/// A dropped pack leaves many orphans, which must not bury the other problems.
const MAX_WARNINGS: usize = 20;
const FORGET: &str = "`cavern-tools voice tidy --forget-orphans`";

pub(super) fn check(project: &Project, problems: &mut Problems) {
    problems.extend(project.orphan_warnings());
    let is_unrecorded = |entry: &LockEntry, file: Option<Hash>| {
        Some(entry.audio) != file && !project.samples.is_locked(entry.audio)
    };
    let converted = project.takes().filter(|take| {
        take.entry().is_some_and(|entry| is_unrecorded(entry, take.audio.and_then(|a| a.hash())))
    });
    if let count @ 1.. = converted.count() {
        let message =
            format!("only the cache knows that {count} converted takes are the same audio");
        let problem = Diagnostic::warning("converted-take", message).in_file(layout::LOCK);
        problems.push(problem.with_fix("run `cavern-tools voice tidy`, and commit the file"));
    }
}

impl Project {
    /// A warning for each line or voice that has entries in `takes.lock` and is not in the manifest.
    pub fn orphan_warnings(&self) -> Vec<Diagnostic> {
        if !self.script_is_whole() {
            return Vec::new();
        }
        let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
        // A retired line's entries are expected to stay.
        let orphans =
            self.orphaned_entries().filter(|(key, _)| self.retired_line(&key.id).is_none());
        for (key, entry) in orphans {
            groups.entry(self.what_is_gone(key)).or_default().push((key, entry));
        }
        if groups.is_empty() {
            return Vec::new();
        }
        let owners: HashMap<_, _> =
            self.takes().filter_map(|take| Some((take.audio?.hash()?, take.key()))).collect();
        let warn = |message, fix| {
            Diagnostic::warning("orphan-entry", message).in_file(layout::LOCK).with_fix(fix)
        };
        let warning = |(gone, entries): (&String, &Vec<(&TakeKey, &LockEntry)>)| {
            let moved =
                entries.iter().find_map(|(old, entry)| Some((old, owners.get(&entry.audio)?)));
            let fix = match moved {
                Some((old, new)) if old.id != new.id => {
                    format!("run `cavern-tools voice rename {} {}`", old.id, new.id)
                }
                Some((_, new)) => {
                    format!("the audio is now at {new}: run `cavern-tools voice tidy`")
                }
                None => {
                    format!("if it was renamed, see `voice rename`; if it is gone, run {FORGET}")
                }
            };
            warn(format!("{gone} is not in the manifest, but its takes have entries here"), fix)
        };
        let mut warnings: Vec<_> = groups.iter().take(MAX_WARNINGS).map(warning).collect();
        if let more @ 1.. = groups.len() - warnings.len() {
            warnings.push(warn(format!("the same goes for {more} more"), format!("run {FORGET}")));
        }
        warnings
    }

    fn what_is_gone(&self, key: &TakeKey) -> String {
        if !self.manifest.locales.contains(&key.locale) {
            format!("the locale `{}`", key.locale)
        } else if !self.manifest.genders.contains(&key.gender) {
            format!("the gender `{}`", key.gender)
        } else {
            format!("the line `{}`", key.id)
        }
    }
}
