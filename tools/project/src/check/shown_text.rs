//! Rules on the words of labels and captions.

use super::CheckOptions;
use super::problems::Problems;
use super::script::{missing_text, unknown_locale};
use crate::layout::TEXT;
use crate::shown_text::Translations;
use crate::yaml::Located;
use crate::{Diagnostic, Project};

/// At four bytes each, this stays under the longest string that C99 promises.
const MAX_CHARS: usize = 1_000;
/// Where the game puts a value.
const PLACEHOLDER: &str = "{}";

pub(super) fn check(project: &Project, options: CheckOptions, problems: &mut Problems) {
    let labels = project.shown_text.labels.iter();
    let labels =
        labels.map(|label| ("the label", label.id.value.as_str(), label.id.line, &label.text));
    let captions = project.shown_text.captions.iter().map(|caption| {
        let first = caption.sfx.value.first().map_or("", |selector| &selector.value);
        ("the caption of", first, caption.sfx.line, &caption.text)
    });
    for (kind, id, line, text) in labels.chain(captions) {
        let id = format!("{id:.80}");
        let name = format!("{kind} `{id}`");
        let mut report =
            |problem: Diagnostic, line| problems.push(problem.at(TEXT, line).with_id(&id));
        for Located { value: locale, line } in text.locales() {
            let problem = unknown_locale(project, locale);
            if let Some(problem) = problem.or_else(|| bad_words(project, &name, text, locale)) {
                report(problem, *line);
            }
        }
        for locale in project.manifest.locales.iter().filter(|locale| text.get(locale).is_none()) {
            report(missing_text(project, &name, locale, options), line);
        }
    }
}

fn bad_words(
    project: &Project,
    name: &str,
    text: &Translations,
    locale: &str,
) -> Option<Diagnostic> {
    let words = text.get(locale)?;
    if words.chars().count() > MAX_CHARS {
        let message =
            format!("{name} has more than the limit of {MAX_CHARS} characters in {locale}");
        return Some(Diagnostic::error("over-limit", message).with_fix("shorten it or split it"));
    }
    if words.contains(|c: char| c.is_control() && !matches!(c, '\n' | '\t')) {
        let message = format!("{name} has a control character in {locale}");
        let fix = "remove it; inside double quotes, write a backslash twice";
        return Some(Diagnostic::error("bad-value", message).with_fix(fix));
    }
    let source = project.manifest.source_locale();
    let [found, wanted] =
        [words, text.get(source)?].map(|words| words.matches(PLACEHOLDER).count());
    (found != wanted).then(|| {
        let message = format!("{name} has {found} `{{}}` in {locale}, and {wanted} in {source}");
        Diagnostic::error("bad-placeholder", message)
            .with_fix("write `{}` in every locale, once for each value that the game fills in")
    })
}
