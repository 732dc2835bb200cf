//! The YAML and lock files of a project with a cast, and the checks of whatever they give.
#![no_main]

use std::fs;
use std::path::Path;

use cavern_desk::sheet::{ImportOptions, preview};
use cavern_project::{CheckOptions, Project, Sent, layout};

/// The input's first byte chooses the one that the rest of it replaces.
const FILES: [&str; 10] = [
    layout::MANIFEST,
    "voice-manifest/lines/core.yaml",
    layout::SOUNDS,
    layout::TEXT,
    layout::DEPRECATED,
    layout::LOCK,
    layout::TABLES,
    layout::SENT,
    "voice-manifest/reads.lock",
    "voice-manifest/translations.lock",
];

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&choice, bytes)) = input.split_first() else { return };
    let folder = tempfile::tempdir().expect("there is room");
    let (root, sample) = (folder.path(), fuzz::lighthouse());
    for name in FILES {
        write(&root.join(name), fs::read(sample.join(name)).ok().as_deref());
    }
    write(&root.join(FILES[usize::from(choice) % FILES.len()]), Some(bytes));

    Project::load(root).check(CheckOptions::default());
    _ = Sent::read(root);
    if let Ok(project) = Project::open(root) {
        let table = fs::read(sample.join("tables/en.csv")).expect("the sample has it");
        _ = preview(&project, "en.csv", &table, &ImportOptions::default());
    }
});

fn write(path: &Path, bytes: Option<&[u8]>) {
    let (Some(folder), Some(bytes)) = (path.parent(), bytes) else { return };
    fs::create_dir_all(folder).and_then(|()| fs::write(path, bytes)).expect("there is room");
}
