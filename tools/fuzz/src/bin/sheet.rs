//! Any bytes as an edited sheet or a game's table: changes or a refusal, never a panic.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use cavern_desk::sheet::{ImportOptions, preview};
use cavern_project::Project;

/// One with genders, and one with a cast and keys.
static PROJECTS: LazyLock<[Project; 2]> = LazyLock::new(|| {
    let game = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    [game, fuzz::lighthouse()].map(|root| Project::open(&root).expect("the script loads"))
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = ImportOptions { add: bytes.len().is_multiple_of(2), ..Default::default() };
    for project in &*PROJECTS {
        _ = preview(project, "sheet", bytes, &options);
    }
});
