//! Changing a line's ID in the YAML files, which keep their comments and layout.

use serde_yaml::Value;

use crate::files::Transaction;
use crate::profile::ListedPack;
use crate::selector::{Selector, is_pattern};
use crate::yaml::{self, Editor};
use crate::{Diagnostic, Line, Project, codegen, layout, manifest, script, words};

impl Project {
    /// Renames a line here, and adds to `change` the files that name it: its pack, the retired
    /// lines that it replaces, the manifest's chains and the profiles' packs. Returns those files,
    /// and a warning for each chain or pack whose patterns the new ID does not fit as the old did.
    pub fn rename_line(
        &mut self,
        old: &str,
        new: &str,
        change: &mut Transaction,
    ) -> Result<(Vec<String>, Vec<Diagnostic>), Diagnostic> {
        let mut edits = Vec::new();
        let mut edit = |file: &str, edit: &dyn Fn(&str) -> Option<String>| {
            let bytes =
                yaml::rewrite(&self.root, file, |source| edit(source).ok_or_else(cannot_edit))?;
            edits.push((file.to_owned(), bytes));
            Ok::<_, Diagnostic>(())
        };
        if let Some(line) = self.line(old) {
            self.check_new_id(line, new)?;
            edit(&layout::pack_file(&line.pack), &|source| in_pack(source, old, new))?;
        }
        let replaced = self.retired.iter().filter(|line| line.replaced_by.as_deref() == Some(old));
        let replaced: Vec<_> = replaced.map(|line| line.id.as_str()).collect();
        if !replaced.is_empty() {
            edit(layout::DEPRECATED, &|source| in_retired(source, &replaced, new))?;
        }
        if self.manifest.chains.iter().flat_map(|chain| chain.parts.concat()).any(|id| id == old) {
            edit(layout::MANIFEST, &|source| in_lists(source, parts_of_chains, old, new))?;
        }
        let packs = self.profiles.iter().flat_map(|profile| &profile.packs);
        if packs.flat_map(|pack| &pack.voice).any(|selector| selector.value == old) {
            edit(layout::SOUNDS, &|source| in_lists(source, lines_of_packs, old, new))?;
        }
        let files = edits.iter().map(|(file, _)| file.clone()).collect();
        edits.into_iter().for_each(|(file, bytes)| change.write(&file, bytes));
        self.lines.iter_mut().filter(|line| line.id == old).for_each(|line| line.id = new.into());
        self.index_lines();
        Ok((files, [self.chain_warnings(old, new), self.pack_warnings(old, new)].concat()))
    }

    fn check_new_id(&self, line: &Line, new: &str) -> Result<(), Diagnostic> {
        Line::new(new, &line.pack)?;
        let variant = codegen::variant(new);
        let mut others = self.lines.iter().filter(|other| other.id != line.id);
        others.find(|other| codegen::variant(&other.id) == variant).map_or(Ok(()), |other| {
            let message =
                format!("`{new}` collides with `{}`: both are `{variant}` in Rust", other.id);
            Err(other
                .locate(Diagnostic::error("duplicate-id", message).with_fix("choose another ID")))
        })
    }

    fn chain_warnings(&self, old: &str, new: &str) -> Vec<Diagnostic> {
        let fits = words::matches_pattern;
        let warning = |chain: &manifest::Chain| {
            let mut patterns = chain.parts.iter().flatten().filter(|pattern| pattern.contains('*'));
            let pattern = patterns.find(|pattern| fits(pattern, old) != fits(pattern, new))?;
            let message = format!(
                "`{pattern}` in chain `{}` fits only one of `{old}` and `{new}`",
                chain.name
            );
            let problem =
                Diagnostic::warning("bad-chain", message).at(layout::MANIFEST, chain.line);
            Some(problem.with_fix("check the chain's patterns"))
        };
        self.manifest.chains.iter().filter_map(warning).collect()
    }

    fn pack_warnings(&self, old: &str, new: &str) -> Vec<Diagnostic> {
        let fits = |pattern: &Selector, id| words::matches_pattern(&pattern.value, id);
        let warning = |pack: &ListedPack| {
            let mut patterns = pack.voice.iter().filter(|selector| is_pattern(selector));
            let pattern = patterns.find(|pattern| fits(pattern, old) != fits(pattern, new))?;
            let message = format!(
                "`{}` in pack `{}` fits only one of `{old}` and `{new}`",
                pattern.value, pack.name.value
            );
            let problem =
                Diagnostic::warning("moved-line", message).at(layout::SOUNDS, pattern.line);
            Some(problem.with_fix("check the pack's patterns"))
        };
        self.profiles.iter().flat_map(|profile| &profile.packs).filter_map(warning).collect()
    }
}

fn cannot_edit() -> Diagnostic {
    Diagnostic::error("cannot-edit", "the ID cannot be changed without disturbing other values")
        .with_fix("change it by hand in the YAML files, and run this command again for the takes")
}

// Editing YAML as text can go wrong, so each function below reads its result back and compares.

fn in_pack(source: &str, old: &str, new: &str) -> Option<String> {
    let mut editor = Editor::new(source).ok()?;
    editor.set(old, &["id"], new)?;
    let content = |source: &str, renamed: &str| {
        let line = |line: Line| {
            let id = if line.id == renamed { new.into() } else { line.id };
            (id, line.category, line.text, line.say, line.direction)
        };
        Some(script::parse_pack(source)?.into_iter().map(line).collect::<Vec<_>>())
    };
    let expected = content(source, old)?;
    editor.finish().filter(|edited| content(edited, new) == Some(expected))
}

fn in_retired(source: &str, replaced: &[&str], new: &str) -> Option<String> {
    let mut editor = Editor::new(source).ok()?;
    replaced.iter().try_for_each(|id| editor.set(id, &["replaced_by"], new))?;
    let read = |source: &str| serde_yaml::from_str::<Vec<Value>>(source).ok();
    let mut expected = read(source)?;
    for entry in &mut expected {
        if entry["id"].as_str().is_some_and(|id| replaced.contains(&id)) {
            entry["replaced_by"] = new.into();
        }
    }
    editor.finish().filter(|edited| read(edited) == Some(expected))
}

/// The lists of line IDs in a file, or `None` if it has no place for any.
type Lists = fn(&mut Value) -> Option<Vec<&mut Value>>;

fn parts_of_chains(manifest: &mut Value) -> Option<Vec<&mut Value>> {
    let chains = manifest.get_mut("chains")?.as_sequence_mut()?.iter_mut();
    Some(chains.filter_map(|chain| chain.get_mut("parts")?.as_sequence_mut()).flatten().collect())
}

fn lines_of_packs(sounds: &mut Value) -> Option<Vec<&mut Value>> {
    let profiles = sounds.get_mut("profiles")?.as_mapping_mut()?.values_mut();
    let packs = profiles.filter_map(|profile| profile.get_mut("packs")?.as_sequence_mut());
    Some(packs.flatten().filter_map(|pack| pack.get_mut("voice")).collect())
}

/// Tries each place where `old` is written, and keeps the changes that rename it in one of `lists`.
fn in_lists(source: &str, lists: Lists, old: &str, new: &str) -> Option<String> {
    let read = |source: &str| {
        let mut file: Value = serde_yaml::from_str(source).ok()?;
        let ids = lists(&mut file)?.into_iter().filter_map(Value::as_sequence_mut).flatten();
        let left = ids.filter(|id| id.as_str() == Some(old)).map(|id| *id = new.into()).count();
        Some((file, left))
    };
    let ((expected, mut left), mut text) = (read(source)?, source.to_owned());
    for (at, _) in source.rmatch_indices(old) {
        let tried = format!("{}{new}{}", &text[..at], &text[at + old.len()..]);
        if let Some((_, fewer)) = read(&tried).filter(|found| found.0 == expected && found.1 < left)
        {
            (text, left) = (tried, fewer);
        }
    }
    (left == 0).then_some(text)
}
