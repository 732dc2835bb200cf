//! A project's errors and warnings, up to a limit for each rule.

use std::borrow::Cow;
use std::collections::BTreeMap;

use crate::{Diagnostic, Severity};

/// The limit on each rule's errors, and separately on its warnings.
const MAX_LISTED: usize = 100_000;
/// A message may quote a text of any length.
const MAX_MESSAGE_BYTES: usize = 1_000;

#[derive(Default)]
pub(super) struct Problems {
    listed: Vec<Diagnostic>,
    counts: BTreeMap<(Cow<'static, str>, Severity), usize>,
}

impl Problems {
    pub fn push(&mut self, mut problem: Diagnostic) {
        let count = self.counts.entry((problem.rule.clone(), problem.severity)).or_default();
        *count += 1;
        if *count <= MAX_LISTED {
            if problem.message.len() > MAX_MESSAGE_BYTES {
                let end = problem.message.floor_char_boundary(MAX_MESSAGE_BYTES);
                problem.message = format!("{}…", &problem.message[..end]).into();
            }
            self.listed.push(problem);
        }
    }

    pub fn extend(&mut self, problems: impl IntoIterator<Item = Diagnostic>) {
        problems.into_iter().for_each(|problem| self.push(problem));
    }

    pub fn into_list(mut self) -> Vec<Diagnostic> {
        for ((rule, severity), count) in self.counts {
            if count > MAX_LISTED {
                let message = format!("{} more of `{rule}` are not listed", count - MAX_LISTED);
                let rest = Diagnostic::error("over-limit", message).with_fix("mend these first");
                self.listed.push(Diagnostic { severity, ..rest });
            }
        }
        self.listed
    }
}
