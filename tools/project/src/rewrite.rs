//! Changing the script on disk, as its author would by hand.

use std::collections::{BTreeMap, HashMap};

use crate::files::{self, Transaction, WriteGuard};
use crate::yaml::{self, Editor, scalar};
use crate::{Diagnostic, Line, Project, layout, script};

/// A pack's file as it would be with some lines changed.
#[derive(Debug)]
pub struct Rewrite {
    path: std::path::PathBuf,
    file: String,
    bytes: Vec<u8>,
}

impl Project {
    /// Prepares the packs that hold `lines`, each a new line or a live one with other words,
    /// direction or category. Comments, order, encoding and line endings are kept.
    pub fn rewrite(&self, lines: &[Line]) -> Result<Vec<Rewrite>, Diagnostic> {
        let mut packs: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for line in lines {
            packs.entry(&line.pack).or_default().push(line);
        }
        let prepare = |(pack, lines): (&String, Vec<&Line>)| {
            let file = layout::pack_file(pack);
            let path = self.root.join(&file);
            let bytes = yaml::rewrite(&self.root, &file, |source| self.edit(pack, source, &lines))?;
            Ok(Rewrite { path: path.canonicalize().unwrap_or(path), file, bytes })
        };
        packs.into_iter().map(prepare).collect()
    }

    fn edit(&self, pack: &str, source: &str, lines: &[&Line]) -> Result<String, Diagnostic> {
        let mut editor = Editor::new(source)?;
        let changed: HashMap<_, _> = lines.iter().map(|&line| (&line.id, line)).collect();
        let old = self.lines.iter().filter(|line| line.pack == pack);
        let mut expected: Vec<_> =
            old.map(|line| *changed.get(&line.id).unwrap_or(&line)).collect();
        for &line in lines {
            if let Some(old) = self.line(&line.id) {
                change(&mut editor, old, line);
            } else {
                editor.append(&self.written(line));
                expected.push(line);
            }
        }
        // Editing YAML as text can go wrong, so read the result back and compare.
        let faithful = |text: &String| {
            script::parse_pack(text).is_some_and(|read| {
                read.iter().map(content).eq(expected.iter().map(|line| content(line)))
            })
        };
        editor.finish().filter(faithful).ok_or_else(|| {
            Diagnostic::error("cannot-edit", "the changes cannot be made without disturbing others")
                .with_fix(
                    "write out the anchors and bracketed lists that they touch, or edit by hand",
                )
        })
    }

    fn written(&self, line: &Line) -> Vec<String> {
        let field = |name: &str, text: &str| format!("{name}: {}", scalar(text, false));
        let mut lines =
            vec![field("id", &line.id), field("category", line.category.name()), "text:".into()];
        let locales = self.manifest.locales.iter().filter(|locale| line.text.contains_key(*locale));
        lines.extend(locales.map(|locale| field(&format!("  {locale}"), line.text_in(locale))));
        lines.extend(line.direction.iter().map(|direction| field("direction", direction)));
        lines
    }
}

fn change(editor: &mut Editor, old: &Line, new: &Line) {
    for (locale, text) in new.text.iter().filter(|(key, text)| old.text.get(*key) != Some(text)) {
        editor.set(&new.id, &["text", locale], text);
    }
    match old.say.keys().filter(|locale| !new.say.contains_key(*locale)).collect::<Vec<_>>() {
        gone if gone.is_empty() => {}
        _ if new.say.is_empty() => _ = editor.set(&new.id, &["say"], ""),
        gone => gone.iter().for_each(|locale| _ = editor.set(&new.id, &["say", locale], "")),
    }
    if old.category != new.category {
        editor.set(&new.id, &["category"], new.category.name());
    }
    if old.direction != new.direction {
        editor.set(&new.id, &["direction"], new.direction.as_deref().unwrap_or_default());
    }
}

fn content(line: &Line) -> impl PartialEq {
    let say: Vec<_> = line.say.iter().filter(|(_, say)| !say.is_empty()).collect();
    (&line.id, line.category, &line.text, say, line.direction.as_deref().unwrap_or_default())
}

impl Rewrite {
    /// Adds the file to a change, which makes it with the others or not at all.
    pub fn stage(self, change: &mut Transaction) {
        change.write(&self.file, self.bytes);
    }

    /// Replaces the file in one step.
    pub fn write(&self, _guard: &WriteGuard) -> Result<(), Diagnostic> {
        files::write_atomic(&self.path, &self.bytes).map_err(|e| files::write_error(&self.file, &e))
    }
}
