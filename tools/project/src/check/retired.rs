//! Rules that keep retired IDs and wording out of the script.

use super::problems::Problems;
use super::script::unknown_locale;
use crate::words::{self, Wording};
use crate::{Diagnostic, Project, Retired};

/// The longest chain of replacements that is followed.
pub(crate) const MAX_REPLACEMENTS: usize = 64;

pub(super) fn check(project: &Project, problems: &mut Problems) {
    for retired in &project.retired {
        if let Some(line) = project.line(&retired.id) {
            let message = format!("{}: {}", project.retirement(retired), retired.reason);
            let fix = "remove the line, or give it a new ID";
            problems.push(line.locate(Diagnostic::error("deprecated-id", message).with_fix(fix)));
        }
        let locales = retired.phrases.keys().filter_map(|locale| unknown_locale(project, locale));
        problems.extend(
            locales.chain(bad_replacement(project, retired)).map(|problem| retired.locate(problem)),
        );
    }
    for locale in &project.manifest.locales {
        check_wording(project, locale, problems);
    }
}

fn bad_replacement(project: &Project, retired: &Retired) -> Option<Diagnostic> {
    let mut chain = vec![retired.id.as_str()];
    let mut next = retired.replaced_by.as_deref()?;
    let mut fix =
        "name a live line in `replaced_by`, or leave it out to withdraw the line".to_owned();
    let fault = loop {
        let cycle = chain.contains(&next);
        chain.push(next);
        match project.retired_line(next) {
            _ if cycle => break "is a cycle",
            _ if project.line(next).is_some() => return None,
            _ if chain.len() > MAX_REPLACEMENTS => break "is too long a chain",
            Some(Retired { replaced_by: Some(id), .. }) => next = id,
            Some(_) => break "ends at a withdrawn line",
            None if !project.script_is_whole() => return None,
            None => {
                fix = words::suggest(next, project.lines.iter().map(|line| line.id.as_str()), &fix);
                break "ends at no line";
            }
        }
    };
    let message = format!("the replacement {} {fault}", chain.join(" -> "));
    Some(Diagnostic::error("bad-replacement", message).with_fix(fix))
}

fn check_wording(project: &Project, locale: &str, problems: &mut Problems) {
    let phrases = project.retired_phrases(locale);
    if phrases.is_empty() {
        return;
    }
    for line in &project.lines {
        let texts: Vec<_> = [&line.text, &line.say]
            .iter()
            .filter_map(|texts| texts.get(locale))
            .map(|text| Wording::new(text))
            .collect();
        for (retired, phrase, wording) in &phrases {
            if texts.iter().any(|text| text.contains(wording)) {
                let message = format!(
                    "`{}` says \"{phrase}\", which was retired with `{:.80}`: {:.500}",
                    line.id, retired.id, retired.reason
                );
                let problem =
                    Diagnostic::error("deprecated-text", message).with_fix("reword the line");
                problems.push(line.locate_text(locale, problem));
            }
        }
    }
}

impl Project {
    /// The wording that nothing may say in a locale, each with the line that it was retired with.
    pub fn retired_phrases(&self, locale: &str) -> Vec<(&Retired, &str, Wording)> {
        let mut found = Vec::new();
        for retired in &self.retired {
            let phrases = retired.phrases.get(locale).into_iter().flatten();
            found.extend(phrases.map(|phrase| (retired, phrase.as_str(), Wording::new(phrase))));
        }
        found
    }
}
