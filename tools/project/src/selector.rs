//! Naming cues by ID or by pattern, so that what a set of them shares is written once.

use std::collections::HashMap;

use crate::yaml::{FileProblems, Located};
use crate::{Diagnostic, Sound, words};

/// The most patterns in a file. Each one costs a pass over the cues.
const MAX_PATTERNS: usize = 1_000;

/// A cue's ID, or a pattern in which `*` stands for any run of characters.
pub(crate) type Selector = Located<String>;

pub(crate) fn is_pattern(selector: &Selector) -> bool {
    selector.value.contains('*')
}

/// Fails at the first pattern past the limit.
pub(crate) fn limit_patterns<'a>(
    file: &str,
    selectors: impl Iterator<Item = &'a Selector>,
) -> Result<(), Diagnostic> {
    selectors.filter(|selector| is_pattern(selector)).nth(MAX_PATTERNS).map_or(Ok(()), |extra| {
        let message = format!("the file has more than the limit of {MAX_PATTERNS} patterns");
        let problem = Diagnostic::error("over-limit", message).at(file, extra.line);
        Err(problem.with_fix("use wider patterns, or whole IDs"))
    })
}

/// Sets that share out the effects: the values of one fact, or the captions.
pub(crate) struct Partition<'a> {
    pub file: &'static str,
    /// What being in a set gives an effect, as messages call it.
    pub gives: String,
    pub sets: Vec<&'a [Selector]>,
}

impl Partition<'_> {
    /// For each effect, the index of the set that it is in.
    pub fn assign(&self, effects: &[Sound]) -> Vec<Option<usize>> {
        self.assign_and_report(effects, &mut FileProblems::default())
    }

    /// A whole ID wins over a pattern, so that a set may have exceptions. Any other overlap is an
    /// error, because otherwise the order of the file would decide it unseen.
    pub fn assign_and_report(
        &self,
        effects: &[Sound],
        found: &mut FileProblems,
    ) -> Vec<Option<usize>> {
        let ids = || effects.iter().map(|effect| effect.id.as_str());
        let index: HashMap<_, _> = ids().zip(0..).collect();
        let sets = self.sets.iter().enumerate();
        let mut selectors: Vec<_> =
            sets.flat_map(|(set, list)| list.iter().map(move |one| (set, one))).collect();
        selectors.sort_by_key(|(_, selector)| is_pattern(selector));

        let mut owners: Vec<Option<(usize, &Selector)>> = vec![None; effects.len()];
        for (set, selector) in selectors {
            let text = selector.value.as_str();
            let matched: Vec<usize> = if is_pattern(selector) {
                (0..effects.len())
                    .filter(|&n| words::matches_pattern(text, &effects[n].id))
                    .collect()
            } else {
                index.get(text).copied().into_iter().collect()
            };
            if matched.is_empty() && !found.overflowed() {
                let fix = words::suggest(text, ids(), "correct it or remove it");
                let message = format!("`{text:.80}` matches no effect");
                let problem = Diagnostic::error("unknown-sfx", message).with_fix(fix);
                found.push(problem.at(self.file, selector.line));
            }
            let mut overlap = None;
            for n in matched {
                let (first_set, first) = *owners[n].get_or_insert((set, selector));
                if first_set != set && is_pattern(first) == is_pattern(selector) {
                    overlap.get_or_insert_with(|| self.overlap(&effects[n].id, first, selector));
                }
            }
            overlap.into_iter().for_each(|problem| found.push(problem));
        }
        owners.into_iter().map(|owner| Some(owner?.0)).collect()
    }

    fn overlap(&self, id: &str, first: &Selector, second: &Selector) -> Diagnostic {
        let message = format!(
            "`{id}` gets {} twice: from `{:.80}`, and from `{:.80}` on line {}",
            self.gives, second.value, first.value, first.line
        );
        let fix = match is_pattern(second) {
            true => "narrow one pattern, or write the whole ID where it belongs",
            false => "keep one",
        };
        let problem = Diagnostic::error("ambiguous-sfx", message).with_id(id).with_fix(fix);
        problem.at(self.file, second.line)
    }
}
