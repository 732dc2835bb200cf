//! `dist` for a desktop: one archive.

use std::path::Path;

use cavern_project::layout::DIST;
use cavern_project::{files, outputs};

use super::archive::{self, Entry};
use super::args::Args;
use super::cargo::Cargo;
use super::documents;
use super::recipe::{NO_PROGRAM, Recipe};
use crate::build;
use crate::context::{Context, Outcome, Usage};
use crate::output::{self, size};

pub fn run(root: &Path, args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let banks = build::build(root, &args.for_banks());
    if banks.failed() {
        return crate::diagnostics::report(&banks.diagnostics, context);
    }

    let cargo = Cargo::open(root, args.target.as_deref())?;
    let recipe = Recipe::of(&cargo)?;
    let program = recipe.program.ok_or_else(|| Usage(NO_PROGRAM.into()))?;
    let package = cargo.package_of(&program)?;
    let documents = documents::gather(root, &recipe.files, &cargo.libraries_in(package)?)?;
    let mut entries: Vec<_> =
        documents.into_iter().map(|(name, bytes)| Entry::document(&name, bytes)).collect();
    entries.push(Entry::program(&cargo.build(package, &program)?)?);

    let folder = format!("{program}-{}-{}", package.version, cargo.platform);
    let (file, bytes) = if cargo.platform.contains("windows") {
        (format!("{DIST}/{folder}.zip"), archive::zip(&folder, &entries)?)
    } else {
        (format!("{DIST}/{folder}.tar.gz"), archive::tar_gz(&folder, &entries)?)
    };
    // An archive of version 1 has no seal, and is known by its name and its format.
    let check =
        || outputs::may_replace_sealed(&root.join(&file), |old| old.starts_with(&bytes[..2]));
    if let Err(refusal) = args.overwrite.or_check(check) {
        return crate::diagnostics::report(&[refusal.in_file(file)], context);
    }
    outputs::write_sealed(&root.join(&file), |out| out.write_all(&bytes))
        .map_err(|e| files::write_error(&file, &e))?;

    if context.json {
        let names: Vec<_> = entries.iter().map(|entry| &entry.name).collect();
        output::json(&serde_json::json!({
            "archive": file, "bytes": bytes.len(), "files": names, "diagnostics": banks.diagnostics,
        }))?;
    } else {
        crate::diagnostics::print(&banks.diagnostics);
        say!("Wrote {file}, {}", size(bytes.len()));
    }
    Ok(Outcome::Fine)
}
