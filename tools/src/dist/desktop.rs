//! `dist` for a desktop: one archive.

use std::path::Path;

use cavern_project::layout::DIST;
use cavern_project::{files, outputs};

use super::archive::{self, Entry};
use super::args::Args;
use super::cargo::Cargo;
use super::documents;
use super::recipe::Recipe;
use crate::build;
use crate::context::{Context, Outcome};
use crate::output::{self, size};

pub fn run(root: &Path, args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    // Only the game holds the project's sound.
    let banks = args.program.is_none().then(|| build::build(root, &args.for_banks()));
    if let Some(banks) = banks.as_ref().filter(|banks| banks.failed()) {
        return crate::diagnostics::report(&banks.diagnostics, context);
    }
    let diagnostics = banks.map(|banks| banks.diagnostics).unwrap_or_default();

    let cargo = Cargo::open(root, args.target.as_deref())?;
    let (program, sources) = Recipe::of(&cargo)?.archive(args.program.as_deref())?;
    let package = cargo.package_of(&program)?;
    let documents = documents::gather(root, &sources, &cargo.libraries_in(package)?)?;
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
            "archive": file, "bytes": bytes.len(), "files": names, "diagnostics": diagnostics,
        }))?;
    } else {
        crate::diagnostics::print(&diagnostics);
        say!("Wrote {file}, {}", size(bytes.len()));
    }
    Ok(Outcome::Fine)
}
