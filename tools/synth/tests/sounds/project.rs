//! The game's own content project.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

use cavern_pipeline::Pipeline;
use cavern_project::words::matches_pattern;
use cavern_project::{Project, SoundKind, layout};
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

/// The IDs that match any of the space-separated patterns, in which `*` is a wildcard.
pub fn matching(listed: &[Entry], patterns: &str) -> Vec<String> {
    let ids = |pattern: &str| {
        let ids = listed.iter().map(|entry| entry.id.clone());
        let ids: Vec<_> = ids.filter(|id| matches_pattern(pattern, id)).collect();
        assert!(!ids.is_empty(), "no sound matches {pattern}");
        ids
    };
    patterns.split_whitespace().flat_map(ids).collect()
}

static SHIPPED: LazyLock<Project> = LazyLock::new(open);

/// An effect's one file, or the files of its variations.
pub fn effect_files(id: &str) -> Vec<PathBuf> {
    SHIPPED.sound_files(SoundKind::Sfx, id).iter().map(|file| file.path.clone()).collect()
}

pub fn music_file(id: &str) -> PathBuf {
    SHIPPED.sound_file(SoundKind::Music, id).unwrap().path.clone()
}

/// The voices are not measured here, and take the longest to encode.
pub fn without_voices() -> Project {
    let mut project = open();
    project.lines.clear();
    project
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
