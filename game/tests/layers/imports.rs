//! Finds which file of a crate uses an item of which other, through any re-exports.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{UseTree, Visibility};

/// The path of a file's module from the root of its crate.
pub type Module = Vec<String>;
/// A path as the source has it.
type Written = Vec<String>;

#[derive(Default)]
struct File {
    /// What each name that a `use` brings in stands for.
    names: BTreeMap<String, Written>,
    globs: Vec<Written>,
    /// Every path in the file, other than those that it only re-exports.
    used: Vec<Written>,
}

impl File {
    fn add_use(&mut self, mut path: Written, tree: &UseTree, is_reexport: bool) {
        let (original, name) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree, is_reexport);
            }
            UseTree::Group(group) => {
                let add = |tree| self.add_use(path.clone(), tree, is_reexport);
                return group.items.iter().for_each(add);
            }
            UseTree::Glob(_) => {
                self.used.extend((!is_reexport).then(|| path.clone()));
                return self.globs.push(path);
            }
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        path.extend((original != "self").then(|| original.to_string()));
        self.used.extend((!is_reexport).then(|| path.clone()));
        self.names.insert(name.unwrap_or_else(|| path[path.len() - 1].clone()), path);
    }

    /// The arguments of a macro are not parsed, so every `a::b` in them counts.
    fn add_tokens(&mut self, tokens: TokenStream) {
        let mut colons = 0;
        for token in tokens {
            let after_colons = std::mem::take(&mut colons);
            match token {
                TokenTree::Punct(sign) if sign.as_char() == ':' => colons = after_colons + 1,
                TokenTree::Ident(name) => match self.used.last_mut() {
                    Some(path) if after_colons == 2 => path.push(name.to_string()),
                    _ => self.used.push(vec![name.to_string()]),
                },
                TokenTree::Group(group) => self.add_tokens(group.stream()),
                _ => {}
            }
        }
    }
}

impl Visit<'_> for File {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree, !matches!(item.vis, Visibility::Inherited));
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        assert!(item.content.is_none() || item.ident == "tests", "give `{}` a file", item.ident);
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        self.used.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(call.tokens.clone());
    }
}

fn read(folder: &Path, module: &[String], files: &mut BTreeMap<Module, File>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let is_own_file = ["lib", "main", "mod"].contains(&name.as_str());
        let inner = if is_own_file { module.into() } else { [module, &[name]].concat() };
        if path.is_dir() {
            read(&path, &inner, files);
        } else if path.extension().is_some_and(|end| end == "rs") {
            let parsed = syn::parse_file(&fs::read_to_string(&path).unwrap()).unwrap();
            files.entry(inner).or_default().visit_file(&parsed);
        }
    }
}

/// The file that defines the item which `path` names in `module`. `None` is a bare module, or an
/// item of another crate.
fn resolve(files: &BTreeMap<Module, File>, module: &[String], path: &[String]) -> Option<Module> {
    let ((first, rest), file) = (path.split_first()?, files.get(module)?);
    let child = [module, std::slice::from_ref(first)].concat();
    match first.as_str() {
        "crate" => resolve(files, &[], rest),
        "self" => resolve(files, module, rest),
        "super" => resolve(files, module.split_last()?.1, rest),
        _ if !rest.is_empty() && files.contains_key(&child) => resolve(files, &child, rest),
        _ => match file.names.get(first).filter(|target| target[0] != *first || target.len() > 1) {
            Some(target) => resolve(files, module, &[target, rest].concat()),
            None if files.contains_key(&child) => None,
            None => {
                let own = |glob: &&Written| files.contains_key(&[module, &glob[..1]].concat());
                match file.globs.iter().find(own) {
                    Some(glob) => resolve(files, module, &[glob, path].concat()),
                    None => Some(module.into()),
                }
            }
        },
    }
}

/// Each pair of a file and another file whose item it uses.
pub fn imports_of_crate(source: &Path) -> BTreeSet<(Module, Module)> {
    let mut files = BTreeMap::new();
    read(source, &[], &mut files);
    let mut imports = BTreeSet::new();
    for (module, file) in &files {
        let used = file.used.iter().filter_map(|path| resolve(&files, module, path));
        imports.extend(used.filter(|other| other != module).map(|other| (module.clone(), other)));
    }
    imports
}
