//! What to ship: `[workspace.metadata.dist]` in the project's Cargo.toml.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};
use cavern_project::files;
use serde::Deserialize;

use super::cargo::Cargo;
use crate::context::Usage;

pub const NO_PROGRAM: &str = "`dist` needs a Cargo.toml in the project with \
    [workspace.metadata.dist], which gives `program`, the game's binary, and `files`, a table from \
    names in the archive to files in the project";
pub const NO_WEB: &str = "`dist --web` needs a Cargo.toml in the project with \
    [workspace.metadata.dist.web], which gives `package`, the game as a cdylib, `page`, the folder \
    of its index.html, and `profile`, the profile of sounds.yaml for its banks";

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    pub program: Option<String>,
    /// From each name in the archive or the site to its source.
    #[serde(default)]
    pub files: BTreeMap<String, String>,
    pub web: Option<WebRecipe>,
    /// Other binaries of the workspace, each with the `files` of an archive of its own.
    #[serde(default)]
    others: BTreeMap<String, BTreeMap<String, String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WebRecipe {
    pub package: String,
    pub page: String,
    pub profile: String,
}

impl Recipe {
    /// Empty if the workspace has none.
    pub fn of(cargo: &Cargo) -> anyhow::Result<Self> {
        let Some(table) = cargo.workspace_metadata("dist") else { return Ok(Self::default()) };
        let recipe = Self::deserialize(table).context("[workspace.metadata.dist] in Cargo.toml")?;
        let documents = recipe.files.iter().chain(recipe.others.values().flatten());
        let documents = documents.flat_map(|(name, source)| [name, source]);
        for path in documents.chain(recipe.web.iter().map(|web| &web.page)) {
            ensure!(
                files::stays_inside(path),
                "Cargo.toml lists `{path}` for `dist`; give a relative path without `..`"
            );
        }
        Ok(recipe)
    }

    /// The program to pack, which is the game unless `other` names one, and its files.
    pub fn archive(
        mut self,
        other: Option<&str>,
    ) -> Result<(String, BTreeMap<String, String>), Usage> {
        let Some(other) = other else {
            return Ok((self.program.ok_or_else(|| Usage(NO_PROGRAM.into()))?, self.files));
        };
        self.others.remove_entry(other).ok_or_else(|| {
            let known = Vec::from_iter(self.others.into_keys()).join(", ");
            Usage(format!(
                "Cargo.toml has no [workspace.metadata.dist.others.{other}], the table of that \
                 program's files; add it, or leave out --program to pack the game. Other programs \
                 that it lists: {}",
                if known.is_empty() { "none" } else { &known }
            ))
        })
    }
}
