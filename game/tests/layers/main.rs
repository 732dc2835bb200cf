//! The modules of the game's crates import in one direction.

mod imports;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use imports::{Module, imports_of_crate};

type Graph = BTreeMap<Module, BTreeSet<Module>>;

/// Each import as one between the two parts of the nearest module that holds both ends. So a folder
/// is one node for its siblings, and its own file is one more node among its children.
fn between_siblings(source: &Path) -> Graph {
    let mut graph = Graph::new();
    for (from, to) in imports_of_crate(source) {
        let shared = from.iter().zip(&to).take_while(|(a, b)| a == b).count();
        let [from, to] = [from, to].map(|module| {
            let part = module.get(shared).map_or("(own file)", String::as_str);
            [&module[..shared], &[part.to_owned()]].concat()
        });
        graph.entry(from).or_default().insert(to);
    }
    graph
}

/// The modules that are left when those that import nothing, or that nothing imports, are taken
/// away again and again.
fn in_cycles(mut graph: Graph) -> Vec<String> {
    loop {
        let before = graph.clone();
        graph.values_mut().for_each(|used| used.retain(|module| before.contains_key(module)));
        let is_used = |module: &Module| before.values().any(|used| used.contains(module));
        graph.retain(|module, used| !used.is_empty() && is_used(module));
        if graph == before {
            return graph.keys().map(|module| module.join("::")).collect();
        }
    }
}

#[test]
fn no_crate_of_the_game_has_a_cycle_among_its_modules() {
    let game = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = fs::read_dir(game).unwrap().map(|entry| entry.unwrap().path());
    let crates: Vec<_> =
        folders.chain([game.into()]).filter(|folder| folder.join("Cargo.toml").exists()).collect();
    assert!(crates.len() >= 6, "{crates:?}");
    for folder in crates {
        assert_eq!(in_cycles(between_siblings(&folder.join("src"))), [""; 0], "in {folder:?}");
    }
}

#[test]
fn no_screen_imports_another() {
    let graph = between_siblings(&Path::new(env!("CARGO_MANIFEST_DIR")).join("play/src"));
    assert!(graph[&vec!["screens".to_owned()]].contains(&vec!["route".to_owned()]));
    let is_screen = |module: &&Module| matches!(&module[..], [folder, _] if folder == "screens");
    assert_eq!(graph.keys().find(is_screen), None);
}

#[test]
fn a_cycle_is_found_however_it_is_written() {
    let a_uses_b = "use crate::b::B; pub struct A;";
    for (b, cycle) in [
        ("pub struct B;", &[][..]),
        ("pub struct B; #[cfg(test)] mod tests { use crate::a::A; }", &[]),
        ("use crate::a::A; pub struct B;", &["a", "b"]),
        ("use crate::{A as Other}; pub struct B;", &["a", "b"]),
        ("pub struct B(super::a::A);", &["a", "b"]),
        ("pub struct B; fn f() { println!(\"{:?}\", (crate::A)); }", &["a", "b"]),
        ("use crate::c; pub struct B(c::C);", &["a", "b", "c"]),
        ("pub struct B(crate::Root);", &["(own file)", "a", "b"]),
    ] {
        let source = tempfile::tempdir().unwrap();
        fs::create_dir(source.path().join("c")).unwrap();
        for (file, text) in [
            ("lib.rs", "mod a; mod b; mod c; pub use a::A; struct Root(A);"),
            ("a.rs", a_uses_b),
            ("b.rs", b),
            ("c/mod.rs", "mod inner; pub use inner::*;"),
            ("c/inner.rs", "pub struct C(crate::A);"),
        ] {
            fs::write(source.path().join(file), text).unwrap();
        }
        assert_eq!(in_cycles(between_siblings(source.path())), cycle, "{b}");
    }
}
