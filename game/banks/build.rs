//! Builds the banks into `OUT_DIR`, so that `cargo run` and `cargo install` need no other step.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

use cavern_pipeline::Pipeline;
use cavern_project::{CheckOptions, Diagnostic, Project, codegen, layout};

/// Names a cache that outlives `cargo clean` and serves every profile. In the checkout,
/// `.cargo/config.toml` points it at the one that `cavern-tools` uses.
const CACHE_VARIABLE: &str = "CAVERN_CACHE_DIR";

fn main() -> Result<(), Box<dyn Error>> {
    cavern_pipeline::fit_threads_to_memory();
    let root = Project::find(Path::new(&env::var_os("CARGO_MANIFEST_DIR").ok_or("run by cargo")?))?;
    let out = PathBuf::from(env::var_os("OUT_DIR").ok_or("run by cargo")?);
    for input in ["voice-manifest", "raw-audio", layout::CUES] {
        println!("cargo::rerun-if-changed={}", root.join(input).display());
    }

    let project = match Project::open(&root) {
        Ok(project) => project,
        Err(problems) => return report(&problems),
    };
    if let Err(stale) = codegen::verify(&project) {
        return report(&[stale]);
    }
    let cache = out.join("cache");
    let shared = env::var_os(CACHE_VARIABLE).map_or_else(|| cache.clone(), |dir| root.join(dir));
    let options = CheckOptions { allow_missing: true, ..CheckOptions::default() };
    let build = Pipeline::sharing(&project, &cache, &shared).build(options, &out, &());
    let banks: Vec<_> = build.banks.iter().map(|bank| format!("embed!({:?})", bank.name)).collect();
    fs::write(out.join("banks.rs"), format!("&[{}]", banks.join(", ")))?;
    report(&build.diagnostics)
}

/// Errors fail the build, each in full. Warnings get one line between them.
fn report(diagnostics: &[Diagnostic]) -> Result<(), Box<dyn Error>> {
    let (errors, warnings): (Vec<_>, Vec<_>) =
        diagnostics.iter().partition(|found| found.is_error());
    for error in errors {
        error.to_string().lines().for_each(|line| println!("cargo::error={line}"));
    }
    let mut rules: Vec<_> = warnings.iter().map(|warning| &*warning.rule).collect();
    rules.sort_unstable();
    let counts = rules.chunk_by(|a, b| a == b).map(|same| format!("{} {}", same.len(), same[0]));
    if !rules.is_empty() {
        let counts = counts.collect::<Vec<_>>().join(", ");
        println!("cargo::warning={counts}: `cargo tools build --allow-missing` lists them");
    }
    Ok(())
}
