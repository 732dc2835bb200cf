//! Any bytes as an edited sheet: changes or a refusal, never a panic.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;

use cavern_desk::sheet::{ImportOptions, preview};
use cavern_project::Project;

static PROJECT: LazyLock<Project> = LazyLock::new(|| {
    Project::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")).expect("the script loads")
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let options = ImportOptions { add: bytes.len() % 2 == 0, ..Default::default() };
    _ = preview(&PROJECT, "sheet", bytes, &options);
});
