//! The game's own content project.

use std::path::{Path, PathBuf};
use std::{env, fs};

use cavern_pipeline::Pipeline;
use cavern_project::{Project, layout};
use serde::Deserialize;

#[derive(Deserialize)]
pub struct List {
    pub sfx: Vec<Entry>,
    pub music: Vec<Entry>,
}

#[derive(Deserialize)]
pub struct Entry {
    pub id: String,
    pub side: Option<String>,
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn list() -> List {
    serde_yaml::from_str(&fs::read_to_string(root().join(layout::SOUNDS)).unwrap()).unwrap()
}

pub fn open() -> Project {
    Project::open(&root()).unwrap()
}

pub fn default_pipeline<'a>(project: &'a Project, scratch: &Path) -> Pipeline<'a> {
    Pipeline::sharing(project, scratch, &rendered_cues(scratch))
}

pub fn web_pipeline<'a>(project: &'a Project, scratch: &Path) -> Pipeline<'a> {
    let web = project.profile("web").unwrap();
    Pipeline::of_profile(project, web, scratch, &rendered_cues(scratch))
}

/// The checkout's cache, which the tools and the game's build script have often filled.
fn rendered_cues(scratch: &Path) -> PathBuf {
    env::var_os("CAVERN_CACHE_DIR").map_or_else(|| scratch.into(), |folder| root().join(folder))
}
