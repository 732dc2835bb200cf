//! Rules on which effects get each fact and each caption.

use super::code_names;
use super::problems::Problems;
use crate::layout::{SOUNDS, TEXT};
use crate::selector::Partition;
use crate::yaml::FileProblems;
use crate::{Diagnostic, Project};

/// Finds what would make the generated code wrong. It runs as the project loads.
pub(crate) fn vet_facts(project: &mut Project) {
    let mut found = FileProblems::default();
    code_names::drop_bad_names(project, &mut found);
    if !project.unread.iter().any(|file| file == SOUNDS) {
        let facts = project.facts.declared.iter().map(|fact| fact.partition());
        for partition in facts.chain([project.shown_text.caption_partition()]) {
            partition.assign_and_report(&project.sounds.sfx, &mut found);
        }
    }
    project.problems.extend(found.into_list());
}

/// Finds the effects that lack what the project requires of all of them.
pub(super) fn check(project: &Project, problems: &mut Problems) {
    let mut require = |rule, what: &str, partition: Partition, fix: &str| {
        let effects = &project.sounds.sfx;
        for (effect, set) in effects.iter().zip(partition.assign(effects)) {
            if set.is_none() {
                let problem = Diagnostic::error(rule, format!("`{}` has no {what}", effect.id));
                problems.push(effect.locate(problem.with_fix(fix)));
            }
        }
    };
    for fact in project.facts.declared.iter().filter(|fact| fact.required) {
        let fix = format!("add it to one of the values of `{}`, under `facts`", fact.name);
        require("missing-fact", &format!("`{}`", fact.name), fact.partition(), &fix);
    }
    if project.shown_text.require_captions {
        let fix = format!("add it to `captions` in {TEXT}");
        require("missing-caption", "caption", project.shown_text.caption_partition(), &fix);
    }
}
