//! `dist`: an archive of the project's game, for players.

mod archive;
mod cargo;
mod guide;
mod licences;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context as _, ensure};
use cavern_project::layout::DIST;
use cavern_project::{files, outputs};
use serde::Deserialize;

use crate::context::{Context, Outcome, Usage};
use crate::output::{self, size};
use crate::overwrite::Overwrite;
use crate::{build, check};
use archive::Entry;
use cargo::Cargo;

const NO_RECIPE: &str = "`dist` needs a Cargo.toml in the project with [workspace.metadata.dist], \
    which gives `program`, the game's binary, and `files`, a table from names in the archive to \
    files in the project";

#[derive(clap::Args)]
pub struct Args {
    /// The platform, such as x86_64-pc-windows-gnu [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
    /// Require every take to be current, approved and an actor's
    #[arg(long)]
    release: bool,
    /// With --release, let current scratch takes pass without approval
    #[arg(long)]
    allow_scratch: bool,
    #[command(flatten)]
    overwrite: Overwrite,
}

/// `[workspace.metadata.dist]` in the project's Cargo.toml.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Recipe {
    program: String,
    /// From each name in the archive to its source.
    #[serde(default)]
    files: BTreeMap<String, String>,
}

pub fn run(args: &Args, context: &Context) -> anyhow::Result<Outcome> {
    let root = context.root()?;
    ensure!(root.join("Cargo.toml").is_file(), Usage(NO_RECIPE.into()));
    let strictness = check::Args {
        release: args.release,
        allow_scratch: args.allow_scratch,
        allow_missing: false,
    };
    let banks = build::build(
        &root,
        &build::Args { strictness, report: false, profile: None, overwrite: args.overwrite },
    );
    if banks.failed() {
        return crate::diagnostics::report(&banks.diagnostics, context);
    }

    let cargo = Cargo::open(&root, args.target.as_deref())?;
    let recipe = cargo.workspace_metadata("dist").ok_or_else(|| Usage(NO_RECIPE.into()))?;
    let recipe = Recipe::deserialize(recipe).context("[workspace.metadata.dist] in Cargo.toml")?;
    let package = cargo.package_of(&recipe.program)?;
    let mut entries = documents(&root, &recipe)?;
    let notices = licences::notices(&cargo.libraries_in(package)?)?;
    entries.push(Entry::document(licences::FILE, notices.into()));
    entries.push(Entry::program(&cargo.build(package, &recipe.program)?)?);

    let folder = format!("{}-{}-{}", recipe.program, package.version, cargo.platform);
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

fn documents(root: &Path, recipe: &Recipe) -> anyhow::Result<Vec<Entry>> {
    let document = |(name, source): (&String, &String)| {
        for path in [name, source] {
            ensure!(
                files::stays_inside(path),
                "Cargo.toml lists `{path}` for `dist`; give a relative path without `..`"
            );
        }
        let mut bytes = std::fs::read(root.join(source))
            .with_context(|| format!("cannot read {source}, which Cargo.toml lists for `dist`"))?;
        if source.ends_with(".md") && name.ends_with(".html") {
            bytes = guide::html(name, &String::from_utf8_lossy(&bytes), &recipe.files).into();
        }
        Ok(Entry::document(name, bytes))
    };
    recipe.files.iter().map(document).collect()
}
