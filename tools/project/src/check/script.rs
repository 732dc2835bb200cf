//! Rules on the live lines: their locales, their number and their length.

use std::fs;

use super::CheckOptions;
use super::problems::Problems;
use crate::layout::{self, MANIFEST};
use crate::{Chain, Diagnostic, Line, Project, words};

pub(super) fn check(project: &Project, options: CheckOptions, problems: &mut Problems) {
    for line in &project.lines {
        check_locales(project, line, options, problems);
    }
    check_line_counts(project, problems);
    if project.script_is_whole() {
        check_for_undeclared_packs(project, problems);
        for chain in &project.manifest.chains {
            problems.extend(
                check_chain(project, chain).err().map(|problem| problem.at(MANIFEST, chain.line)),
            );
        }
    }
}

/// The error for a locale that the manifest does not list.
pub(super) fn unknown_locale(project: &Project, locale: &str) -> Option<Diagnostic> {
    let known = &project.manifest.locales;
    (!known.is_empty() && !known.iter().any(|name| name == locale)).then(|| {
        let otherwise = format!("use one of {}, or add it to {MANIFEST}", known.join(", "));
        Diagnostic::error(
            "unknown-locale",
            format!("`{locale}` is not one of the project's locales"),
        )
        .with_fix(words::suggest(locale, known.iter().map(String::as_str), &otherwise))
    })
}

pub(super) fn missing_text(
    project: &Project,
    name: &str,
    locale: &str,
    options: CheckOptions,
) -> Diagnostic {
    Diagnostic::error("missing-text", format!("{name} has no {locale} text"))
        .error_if(!options.allow_missing || locale == project.manifest.source_locale())
        .with_fix(format!("add `{locale}:` under its `text`"))
}

fn check_locales(project: &Project, line: &Line, options: CheckOptions, problems: &mut Problems) {
    for locale in line.text.keys().chain(line.say.keys()).chain(line.pronounce.keys()) {
        problems.extend(
            unknown_locale(project, locale).map(|problem| line.locate_text(locale, problem)),
        );
    }
    for locale in project.manifest.locales.iter().filter(|locale| line.text_in(locale).is_empty()) {
        let problem = missing_text(project, &format!("`{}`", line.id), locale, options);
        problems.push(line.locate_text(locale, problem));
    }
}

fn check_line_counts(project: &Project, problems: &mut Problems) {
    for pack in &project.manifest.packs {
        let file = layout::pack_file(&pack.name);
        let count = project.lines.iter().filter(|line| line.pack == pack.name).count();
        let (bound, fix) = match (pack.min_lines, pack.max_lines) {
            _ if project.unread.contains(&file) => continue,
            (Some(least), _) if count < least => {
                (format!("at least {least}"), format!("add lines to {file}, or lower `min_lines`"))
            }
            (_, Some(most)) if count > most => (
                format!("at most {most}"),
                "move lines to another pack, or raise `max_lines`".into(),
            ),
            _ => continue,
        };
        let lines = if count == 1 { "line" } else { "lines" };
        let message = format!("pack `{}` has {count} {lines} and must have {bound}", pack.name);
        problems
            .push(Diagnostic::error("line-count", message).at(MANIFEST, pack.line).with_fix(fix));
    }
}

fn check_for_undeclared_packs(project: &Project, problems: &mut Problems) {
    for entry in fs::read_dir(project.root.join(layout::LINES)).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let file = format!("{}/{name}", layout::LINES);
        let declared =
            project.manifest.packs.iter().any(|pack| layout::pack_file(&pack.name) == file);
        if !declared
            && !name.starts_with('.')
            && (name.ends_with(".yaml") || name.ends_with(".yml"))
        {
            let problem = Diagnostic::error(
                "unknown-pack",
                "no pack has this file, so its lines are not read",
            );
            problems.push(
                problem
                    .in_file(file)
                    .with_fix(format!("name it <pack>.yaml, and list the pack in {MANIFEST}")),
            );
        }
    }
}

fn check_chain(project: &Project, chain: &Chain) -> Result<(), Diagnostic> {
    unknown_locale(project, &chain.locale).map_or(Ok(()), Err)?;
    let length = |line: &&Line| words::length(line.text_in(&chain.locale));
    let longest_of = |pattern: &String| {
        let lines = project.lines.iter().filter(|line| words::matches_pattern(pattern, &line.id));
        lines.max_by_key(length).ok_or_else(|| {
            Diagnostic::error(
                "bad-chain",
                format!("`{pattern}` in chain `{}` matches no line", chain.name),
            )
            .with_fix("correct the pattern or remove it")
        })
    };
    let mut longest = Vec::new();
    for part in &chain.parts {
        let candidates = part.iter().map(longest_of).collect::<Result<Vec<_>, _>>()?;
        longest.extend(candidates.into_iter().max_by_key(length));
    }
    let total: usize = longest.iter().map(length).sum();
    if total <= chain.max_chars {
        return Ok(());
    }
    let parts: Vec<_> =
        longest.iter().map(|line| format!("{} ({})", line.id, length(line))).collect();
    let Chain { name, locale, max_chars, .. } = chain;
    let message = format!(
        "chain `{name}` can reach {total} characters in {locale}, over its {max_chars}: {}",
        parts.join(" + ")
    );
    Err(Diagnostic::error("chain-length", message).with_fix("shorten one of these lines"))
}
